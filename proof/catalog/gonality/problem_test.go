package gonality

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/openchess.git/proof/claim"
)

// These values come from a separate program of this project, not from print.
func TestGonalities(t *testing.T) {
	for b, want := range map[board]uint64{
		{king, 2, 2}: 3, {king, 2, 3}: 4, {king, 2, 8}: 4, {king, 3, 3}: 5, {king, 3, 4}: 7, {king, 3, 5}: 7,
		{knight, 3, 4}: 2, {knight, 3, 5}: 4, {knight, 3, 6}: 4, {knight, 4, 4}: 4, {knight, 4, 5}: 6,
		{rook, 2, 3}: 3, {rook, 3, 3}: 6, {queen, 2, 4}: 6, {queen, 3, 3}: 7,
	} {
		if got, err := gonalityByBurning(t.Context(), b.graph()); got != want || err != nil {
			t.Errorf("%v: burning gives %d (%v), want %d", b, got, err, want)
		}
		if len(b.cells()) > 9 {
			continue
		}
		if got, err := gonalityByFiring(t.Context(), b.graph()); got != want || err != nil {
			t.Errorf("%v: search gives %d (%v), want %d", b, got, err, want)
		}
	}
}

func TestTheQueensTheoremIsFalseOfKings(t *testing.T) {
	claim.Test(t, claim.Claim{ID: "kings", KnownFalse: true, Checks: []claim.Check{theorem(king, cellsLessMostInPeace)}})
}

func TestATheoremIsTestedOnSquareBoardsToo(t *testing.T) {
	wrongOnSquares := func(_ context.Context, b board) (int, error) {
		return (b.rows - 1) * max(b.columns, b.rows+1), nil
	}
	claim.Test(t, claim.Claim{ID: "rooks", KnownFalse: true, Checks: []claim.Check{theorem(rook, wrongOnSquares)}})
}

func TestTheKingsBoundIsFalseOfQueens(t *testing.T) {
	if err := firstColumnIsEnough(t.Context(), board{queen, 2, 3}); err == nil || !strings.Contains(err.Error(), "takes 6 chips") {
		t.Errorf("got %v", err)
	}
}

func TestTheNeighboursOfACorner(t *testing.T) {
	for p, want := range map[piece]int{king: 3, knight: 2, rook: 5, queen: 7} {
		if got := len(board{p, 3, 4}.graph()[0]); got != want {
			t.Errorf("%v: got %d, want %d", p, got, want)
		}
	}
}

func TestSearchesStopWithTheirContext(t *testing.T) {
	for _, gonality := range []func(context.Context, graph) (uint64, error){gonalityByFiring, gonalityByBurning} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := gonality(ctx, board{queen, 3, 6}.graph()); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		cancel()
	}
}
