// Package queen holds the queen's move, and two ways to place n queens in peace on a flat board or a
// torus: by plain search, and with bit masks.
package queen

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

// Covers reports whether the cells are the same, or share a row, column or diagonal of a flat board.
func Covers(a, b grid.Cell) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx == 0 || dy == 0 || dx == dy || dx == -dy
}

// A Search puts a queen in each column straight from the definition, so that none covers another.
// It uses no masks.
type Search struct {
	Side   int
	Covers func(a, b grid.Cell) bool

	// FixedBy leaves each solution unchanged. So a solution is made of whole cycles of this map.
	FixedBy orbit.Map
}

// Count returns the number of solutions, and shows progress under the label.
func (s Search) Count(ctx context.Context, label string) (uint64, error) {
	early := min(s.Side, 3)
	var starts [][]grid.Cell
	s.fill(nil, 0, early, func(placed []grid.Cell) { starts = append(starts, slices.Clone(placed)) })
	return parallel.Sum(ctx, label, starts, func(start []grid.Cell) (solutions uint64) {
		s.fill(slices.Grow(start, s.Side), early, s.Side, func([]grid.Cell) { solutions++ })
		return solutions
	})
}

// fill visits each peaceful way to give the columns x..end-1 a queen, if they have none yet.
func (s *Search) fill(placed []grid.Cell, x, end int, visit func([]grid.Cell)) {
	switch {
	case x == end:
		visit(placed)
	case len(placed) > x && slices.ContainsFunc(placed, func(c grid.Cell) bool { return c.X == x }):
		s.fill(placed, x+1, end, visit)
	default:
		for y := range s.Side {
			if grown := s.withCycle(placed, grid.Cell{X: x, Y: y}); grown != nil {
				s.fill(grown, x+1, end, visit)
			}
		}
	}
}

// withCycle appends the cycle through start, or returns nil if one of its queens is attacked.
func (s *Search) withCycle(placed []grid.Cell, start grid.Cell) []grid.Cell {
	for next := start; ; {
		if slices.ContainsFunc(placed, func(c grid.Cell) bool { return s.Covers(c, next) }) {
			return nil
		}
		placed = append(placed, next)
		if next = s.FixedBy(next); next == start {
			return placed
		}
	}
}
