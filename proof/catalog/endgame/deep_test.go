//go:build deep

package endgame

import (
	"slices"
	"testing"
)

func TestDeepThePlainSolverConfirmsTheCounterexample(t *testing.T) {
	b := newBoard(8, 10)
	solved, err := solveForwards(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	var tooDeep []position
	for p := range b.whiteToMove {
		if solved.depth(p) > 18 {
			tooDeep = append(tooDeep, p)
		}
	}
	example := position{b, cell{0, 0}, cell{3, 2}, cell{4, 3}}
	if solved.longest() != 19 || len(tooDeep) != 8 || !slices.Contains(tooDeep, example) || solved.deepest() != tooDeep[0] {
		t.Errorf("the longest mate takes %d moves, and these take over 18: %v", solved.longest(), tooDeep)
	}
}
