// Package torus holds the queen's move on a square board whose opposite edges are
// joined, and the affine maps of that board.
package torus

import (
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/reports"
)

// A Board is a torus, given by its side N, 1 <= N < 2^15. Coordinates run from 0 to N-1.
type Board int

// Side returns N.
func (b Board) Side() int { return int(b) }

// IsCoprimeToSix reports whether neither 2 nor 3 divides N.
func (b Board) IsCoprimeToSix() bool { return b%2 != 0 && b%3 != 0 }

// IsPrime reports whether N is prime.
func (b Board) IsPrime() bool { return b > 1 && len(b.Units()) == b.Side()-1 }

// Wrap returns v modulo N, in 0..N-1.
func (b Board) Wrap(v int) int {
	if v %= b.Side(); v < 0 {
		return v + b.Side()
	}
	return v
}

// Cells returns all N*N cells, in the order of [grid.Compare].
func (b Board) Cells() []grid.Cell { return grid.Square(b.Side()).Cells() }

// Covers reports whether the cells are the same, or share a row, a column or a diagonal
// that wraps round.
func (b Board) Covers(p, q grid.Cell) bool {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	return dx == 0 || dy == 0 || dx == dy || dx+dy == b.Side()
}

// IsFree reports whether none of the queens covers the cell.
func (b Board) IsFree(cell grid.Cell, queens []grid.Cell) bool {
	return !slices.ContainsFunc(queens, func(q grid.Cell) bool { return b.Covers(q, cell) })
}

// IsSolution reports whether there are N queens, all at peace.
func (b Board) IsSolution(queens []grid.Cell) bool {
	return len(queens) == b.Side() && subsets.Peaceful(queens, b.Covers)
}

// Line returns the cells with y = slope*x + height, in the order of [grid.Compare].
func (b Board) Line(slope, height int) []grid.Cell {
	cells := make([]grid.Cell, b)
	for x := range cells {
		cells[x] = grid.Cell{X: x, Y: b.Wrap(slope*x + height)}
	}
	return cells
}

// Figure draws the queens on the board.
func (b Board) Figure(queens []grid.Cell) reports.Board {
	return grid.Square(b.Side()).Figure('Q', queens)
}
