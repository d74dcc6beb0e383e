// Package torus holds the queen's move on a square board whose opposite edges are
// joined, and the affine maps of that board.
package torus

import (
	"slices"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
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

// A Matrix takes (x, y) to (A*x + B*y, C*x + D*y). Its entries are at most N in size,
// so that 2N^2 < 2^31 bounds every sum.
type Matrix struct{ A, B, C, D int }

// Units returns the numbers in 0..N-1 that are coprime to N. For N = 1 that is 0.
func (b Board) Units() []int {
	var units []int
	for f := range b.Side() {
		if factor.GCD(uint64(f), uint64(b)) == 1 {
			units = append(units, f)
		}
	}
	return units
}

// Scale returns f times the matrix, with entries in 0..N-1.
func (b Board) Scale(f int, m Matrix) Matrix {
	return Matrix{b.Wrap(f * m.A), b.Wrap(f * m.B), b.Wrap(f * m.C), b.Wrap(f * m.D)}
}

// Apply returns the matrix times the cell.
func (b Board) Apply(m Matrix, c grid.Cell) grid.Cell {
	return grid.Cell{X: b.Wrap(m.A*c.X + m.B*c.Y), Y: b.Wrap(m.C*c.X + m.D*c.Y)}
}

// Add returns the sum of two cells.
func (b Board) Add(p, q grid.Cell) grid.Cell {
	return grid.Cell{X: b.Wrap(p.X + q.X), Y: b.Wrap(p.Y + q.Y)}
}

// Linear returns the map v -> m*v.
func (b Board) Linear(m Matrix) orbit.Map { return b.Affine(m, grid.Cell{}) }

// Affine returns the map v -> m*v + shift. It permutes the cells if the determinant of
// m is a unit.
func (b Board) Affine(m Matrix, shift grid.Cell) orbit.Map {
	return func(c grid.Cell) grid.Cell { return b.Add(b.Apply(m, c), shift) }
}

// Cycle returns start, m(start), m(m(start)), ... up to the first repeat.
func Cycle(m orbit.Map, start grid.Cell) []grid.Cell {
	cycle := []grid.Cell{start}
	for c := m(start); c != start; c = m(c) {
		cycle = append(cycle, c)
	}
	return cycle
}
