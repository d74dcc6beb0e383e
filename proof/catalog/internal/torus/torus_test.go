package torus

import (
	"slices"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

func TestCoversAndLinesFollowTheQueensRays(t *testing.T) {
	for b := Board(1); b <= 8; b++ {
		for _, from := range b.Cells() {
			var reached []grid.Cell
			for _, step := range []grid.Cell{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
				reached = append(reached, Cycle(b.Affine(Matrix{A: 1, D: 1}, step), from)...)
			}
			for _, to := range b.Cells() {
				shareLine := slices.ContainsFunc(b.Lines(from), func(line int) bool { return slices.Contains(b.Lines(to), line) })
				if want := slices.Contains(reached, to); b.Covers(from, to) != want || shareLine != want {
					t.Fatalf("side %d, %v to %v: Covers %t, Lines %t; want %t", b, from, to, b.Covers(from, to), shareLine, want)
				}
			}
		}
	}
}

func TestIsSolution(t *testing.T) {
	b := Board(5)
	if !b.IsSolution(b.Line(2, 1)) {
		t.Error("the knight's line was rejected")
	}
	if b.IsSolution(b.Line(2, 1)[1:]) {
		t.Error("four queens were accepted")
	}
	if Board(4).IsSolution(grid.Cells([]int{1, 3, 0, 2})) {
		t.Error("a solution of the flat board alone was accepted")
	}
}

func TestFixedByKeepsJustTheUnchangedSolutions(t *testing.T) {
	b := Board(13)
	solutions := func(m orbit.Map) [][]grid.Cell {
		all, err := b.SolutionsFixedBy(t.Context(), "", m)
		if err != nil {
			t.Fatal(err)
		}
		slices.SortFunc(all, grid.CompareSets)
		return all
	}
	quarterTurn := b.Affine(Matrix{B: -1, C: 1}, grid.Cell{X: 3})
	want := slices.DeleteFunc(solutions(orbit.Identity), func(queens []grid.Cell) bool {
		return !b.IsSolution(queens) || !slices.Equal(quarterTurn.Image(queens), queens)
	})
	if got := solutions(quarterTurn); len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUnits(t *testing.T) {
	for b, want := range map[Board][]int{1: {0}, 5: {1, 2, 3, 4}, 12: {1, 5, 7, 11}} {
		if got := b.Units(); !slices.Equal(got, want) {
			t.Errorf("side %d: got %v, want %v", b, got, want)
		}
	}
}
