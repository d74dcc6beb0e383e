package endgame

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/openchess.git/proof/claim"
)

func TestBlacksMoves(t *testing.T) {
	b := newBoard(8, 8)
	for name, c := range map[string]struct {
		king, rook, black cell
		check             bool
		to                []cell
	}{
		"mate":                    {cell{0, 2}, cell{7, 0}, cell{0, 0}, true, nil},
		"stalemate":               {cell{2, 2}, cell{1, 1}, cell{0, 0}, false, nil},
		"capture":                 {cell{7, 7}, cell{1, 1}, cell{0, 0}, false, []cell{{1, 1}}},
		"no retreat along a line": {cell{3, 2}, cell{7, 0}, cell{3, 0}, true, nil},
		"king blocks a row":       {cell{3, 0}, cell{7, 0}, cell{0, 0}, false, []cell{{1, 0}, {0, 1}, {1, 1}}},
		"king blocks a column":    {cell{0, 2}, cell{0, 7}, cell{0, 0}, false, []cell{{1, 0}}},
	} {
		p := position{b, c.king, c.rook, c.black}
		var to []cell
		for next := range p.blackMoves {
			to = append(to, next.black)
		}
		if p.inCheck() != c.check || !slices.Equal(to, c.to) {
			t.Errorf("%s: check is %v, and Black can go to %v", name, p.inCheck(), to)
		}
	}
}

func TestLegalPositionsOfTheChessboard(t *testing.T) {
	legal := 0
	for range newBoard(8, 8).whiteToMove {
		legal++
	}
	if legal != 175168 {
		t.Errorf("%d positions are legal for White", legal)
	}
}

// These values come from a separate program of this project, not from print.
func TestLongestMatesOnRectangles(t *testing.T) {
	for b, want := range map[board]int{{3, 4}: 5, {4, 5}: 9, {5, 4}: 9, {4, 9}: 13, {6, 7}: 13} {
		if got, err := solveBackwards(t.Context(), b); err != nil || got.longest() != want {
			t.Errorf("%v: got %d (%v), want %d", b, got.longest(), err, want)
		}
	}
}

func TestThreeRowsStartAtFiveColumns(t *testing.T) {
	if refutation, _ := errors.AsType[*claim.Refutation](takesTwoMoreThanColumns(t.Context(), 4)); refutation == nil {
		t.Error("3 x 4 was said to take 6 moves")
	}
}

func TestSolversStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, solve := range []solver{solveForwards, solveBackwards} {
		if _, err := solve(ctx, newBoard(8, 8)); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
