package torus

import (
	"slices"

	"example.com/openchess.git/proof/catalog/internal/exactcover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

// Lines returns the four lines through each cell. The 4N lines are numbered from 0:
// columns, rows, falling diagonals, rising diagonals.
func (b Board) Lines(cells ...grid.Cell) []int {
	n := b.Side()
	lines := make([]int, 0, 4*len(cells))
	for _, c := range cells {
		lines = append(lines, c.X, n+c.Y, 2*n+b.Wrap(c.X+c.Y), 3*n+b.Wrap(c.X-c.Y))
	}
	return lines
}

// A Tiling is the problem of covering each of the 4N lines once with pieces, which are
// sets of cells. Its covers are the solutions that are made of whole pieces.
type Tiling struct {
	exactcover.Problem
	pieces [][]grid.Cell // one for each option
}

// Solutions returns the tiling by single cells.
func (b Board) Solutions() Tiling {
	return b.FixedBy(func(c grid.Cell) grid.Cell { return c })
}

// FixedBy returns the tiling by the cycles of m: the solutions that m leaves unchanged.
func (b Board) FixedBy(m orbit.Map) Tiling {
	n := b.Side()
	tiling := Tiling{Problem: exactcover.Problem{Items: 4 * n}}
	seen := make([]bool, n*n)
	for _, start := range b.Cells() {
		if seen[start.X*n+start.Y] {
			continue
		}
		cycle := Cycle(m, start)
		for _, c := range cycle {
			seen[c.X*n+c.Y] = true
		}
		// A cycle that attacks itself lists a line twice, and so is in no cover.
		tiling.pieces = append(tiling.pieces, cycle)
		tiling.Options = append(tiling.Options, b.Lines(cycle...))
	}
	return tiling
}

// Queens returns the solution that a cover stands for, in the order of [grid.Compare].
func (t Tiling) Queens(cover exactcover.Cover) []grid.Cell {
	var queens []grid.Cell
	for _, option := range cover {
		queens = append(queens, t.pieces[option]...)
	}
	slices.SortFunc(queens, grid.Compare)
	return queens
}
