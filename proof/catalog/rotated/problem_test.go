package rotated

import (
	"slices"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/exactcover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// The wanted values in this file are computed, not published.

func TestBothRootsFixTheSameFourSolutionsOnSide17(t *testing.T) {
	least, _ := newTurn(2)
	b := least.board
	bent := grid.Cells([]int{0, 4, 8, 5, 16, 14, 10, 6, 15, 2, 11, 7, 3, 1, 12, 9, 13})
	want := [][]grid.Cell{b.Line(4, 0), b.Line(13, 0), bent, least.mirror().Image(bent)}
	for _, h := range []int{least.h, b.Wrap(-least.h)} {
		got, err := turn{n: 2, board: b, h: h}.fixedSolutions(t.Context())
		if err != nil || len(got) != len(want) {
			t.Fatalf("h = %d: got %v, %v; want %v", h, got, err, want)
		}
		for _, solution := range want {
			if !slices.ContainsFunc(got, func(s []grid.Cell) bool { return slices.Equal(s, solution) }) {
				t.Errorf("h = %d: %v is missing", h, solution)
			}
		}
	}
}

func TestTwoTurnsMakeAQuarterTurn(t *testing.T) {
	for n := range 14 {
		r, exists := newTurn(n)
		if want := slices.Contains([]int{0, 2, 5, 6, 9, 11, 12}, n); exists != want {
			t.Fatalf("n = %d: a turn exists: got %t, want %t", n, exists, want)
		}
		if !exists {
			continue
		}
		rotate, quarterTurn := r.rotation(), r.board.Linear(torus.Matrix{B: -1, C: 1})
		for _, cell := range r.board.Cells() {
			if got := rotate(rotate(cell)); got != quarterTurn(cell) {
				t.Fatalf("n = %d: %v goes to %v", n, cell, got)
			}
		}
	}
}

func TestOtherSidesWithARootHaveNoFixedSolution(t *testing.T) {
	for b, h := range map[torus.Board]int{7: 2, 23: 9, 31: 4, 47: 20} {
		if b.Wrap(2*h*h) != 1 {
			t.Fatalf("side %d: h = %d makes no turn", b, h)
		}
		if got, err := (turn{board: b, h: h}).countByCycles(t.Context()); err != nil || got != 0 {
			t.Errorf("side %d: got %d, %v", b, got, err)
		}
	}
}

func TestNumbersOfBlocks(t *testing.T) {
	for n, want := range map[int]int{2: 10, 5: 85, 6: 126, 9: 297, 11: 451, 12: 540} {
		if r, _ := newTurn(n); len(r.blocks()) != want {
			t.Errorf("n = %d: got %d, want %d", n, len(r.blocks()), want)
		}
	}
}

func TestWeightingByMultiplesLosesNoPartition(t *testing.T) {
	for _, n := range []int{2, 5, 6, 9} {
		r, _ := newTurn(n)
		plain := exactcover.Problem{Items: 4 * n}
		for _, b := range r.blocks() {
			plain.Options = append(plain.Options, b.items())
		}
		want, err := plain.Count(t.Context(), "")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := r.countPartitions(t.Context()); err != nil || got != want {
			t.Errorf("n = %d: got %d, %v; want %d", n, got, err, want)
		}
	}
}
