package toruspuzzle

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"example.com/openchess.git/proof/claim"
)

// The expected values in this file come from a separate program of this project, not from print.

func TestArrangementsAtEachDistance(t *testing.T) {
	for p, want := range map[puzzle][]int{
		{rows: 2, columns: 2}: {1, 4, 10, 8, 1},
		{rows: 3, columns: 2}: {1, 7, 31, 115, 274, 253, 36, 3},
		{rows: 2, columns: 4}: {1, 8, 44, 208, 854, 2936, 8468, 15144, 10789, 1864, 4},
		{rows: 3, columns: 3}: {1, 12, 96, 736, 5208, 28674, 89497, 54741, 2475},
	} {
		table, err := tabulate(t.Context(), p)
		got := make([]int, len(table.layers))
		for distance, layer := range table.layers {
			got[distance] = layer.Len()
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%v: got %v (%v), want %v", p, got, err, want)
		}
	}
}

func TestDragsAreShorterOnLongRows(t *testing.T) {
	if got, err := worstByRanks(t.Context(), puzzle{rows: 2, columns: 4, drags: true}); got != 8 || err != nil {
		t.Errorf("got %d (%v), want 8", got, err)
	}
}

func TestBothEndsNeverMeetFromAnOddPermutation(t *testing.T) {
	got, err := distanceFromBothEnds(t.Context(), puzzle{rows: 1, columns: 5}, arrange([]int{2, 1}))
	if got != unreachable || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

// The table of a puzzle is replaced by one that has lost its last layers.
func TestAWrongTableIsRefuted(t *testing.T) {
	for _, p := range []puzzle{{rows: 2, columns: 4}, {rows: 2, columns: 4, drags: true}} {
		var known tables
		wrong, err := tabulate(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		wrong.layers = wrong.layers[:2]
		known.byPuzzle.Store(p, wrong)
		claim.Test(t, claim.Claim{ID: "distances", KnownFalse: true, Checks: []claim.Check{known.randomArrangements()}})
	}
	var known tables
	p := puzzle{rows: 2, columns: 4}
	wrong, _ := known.of(t.Context(), p)
	known.byPuzzle.Store(p, table{cells: wrong.cells, layers: wrong.layers[:len(wrong.layers)-1]})
	if _, isRefuted := errors.AsType[*claim.Refutation](known.parityDecides(t.Context(), p)); !isRefuted {
		t.Error("the four hardest arrangements are not missed")
	}
}

func TestSearchesStopWithTheirContext(t *testing.T) {
	for _, worst := range []func(context.Context, puzzle) (uint64, error){worstBySearch, worstByRanks} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		if _, err := worst(ctx, puzzle{rows: 2, columns: 5}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		cancel()
	}
}
