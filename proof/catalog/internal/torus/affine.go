package torus

import (
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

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
