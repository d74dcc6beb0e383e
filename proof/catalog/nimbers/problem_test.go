package nimbers

import (
	"context"
	"errors"
	"testing"

	"example.com/openchess.git/proof/claim"
)

// These values come from a separate program of this project, not from print.
func TestPatternsOfHigherValues(t *testing.T) {
	for want, p := range map[uint64]pattern{2: {0, 0, 0, 1}, 3: {0, 0, 0, 1, 0, 1}, 4: {0, 0, 0, 1, 0, 0, 1, 0, 1}} {
		if got, err := valueBySearch(t.Context(), newBoard(p)); got != want || err != nil || !p.atLeast(want) || p.atLeast(want+1) {
			t.Errorf("%v: got %d (%v), want %d", p, got, err, want)
		}
	}
}

func TestAStopNeverFollowsAnother(t *testing.T) {
	if got := newBoard(pattern{1, 1, 1, 0, 1, 1}).String(); got != "101010" {
		t.Errorf("got %s", got)
	}
}

func TestWrongLengthsAreRefuted(t *testing.T) {
	for _, files := range []int{5, 7} {
		claim.Test(t, claim.Claim{ID: "three", KnownFalse: true, Checks: []claim.Check{firstOccurrence(3, files)}})
	}
}

func TestAWrongValuationIsRefuted(t *testing.T) {
	byStops := valuation(func(_ context.Context, b board) (uint64, error) { return uint64(b.stopped), nil })
	for _, err := range []error{
		byStops.isKeptByReversal(t.Context(), pattern{1, 0}), byStops.addsByXOR(t.Context(), pair{pattern{1}, pattern{1}}),
	} {
		if _, isRefuted := errors.AsType[*claim.Refutation](err); !isRefuted {
			t.Errorf("got %v", err)
		}
	}
}

func TestSearchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := valueBySearch(ctx, newBoard(make(pattern, mostFiles))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
