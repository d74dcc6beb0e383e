package queens

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

func countCanonical(ctx context.Context, n int) (uint64, error) {
	group := orbit.Square(n)
	return parallel.Sum(ctx, label(n), queen.Prefixes(n), func(prefix []int) uint64 {
		var classes uint64
		for rows := range queen.Extensions(n, prefix, n) {
			if group.IsCanonical(grid.Cells(rows)) {
				classes++
			}
		}
		return classes
	})
}

func countByBurnside(ctx context.Context, n int) (uint64, error) {
	fixed, err := countByMasks(ctx, n) // the identity fixes every solution
	if err != nil {
		return 0, err
	}
	group := orbit.Square(n)
	others, err := parallel.Sum(ctx, label(n), group[1:], func(m orbit.Map) uint64 { return countFixed(n, m, nil) })
	if err != nil {
		return 0, err
	}
	return orbit.Burnside(fixed+others, uint64(len(group)))
}

// countFixed counts the solutions that m leaves unchanged and that hold the placed
// queens. Such a solution is made of whole cycles of m, so it adds a cycle at a time.
func countFixed(n int, m orbit.Map, placed []grid.Cell) uint64 {
	if len(placed) == n {
		return 1
	}
	x := 0
	for slices.ContainsFunc(placed, func(c grid.Cell) bool { return c.X == x }) {
		x++
	}
	var solutions uint64
	for y := range n {
		if grown, ok := addCycle(placed, m, grid.Cell{X: x, Y: y}); ok {
			solutions += countFixed(n, m, grown)
		}
	}
	return solutions
}

// addCycle appends the cycle of m through start, unless one of its queens is attacked.
func addCycle(placed []grid.Cell, m orbit.Map, start grid.Cell) ([]grid.Cell, bool) {
	for next := start; ; {
		if slices.ContainsFunc(placed, func(c grid.Cell) bool { return queen.Covers(c, next) }) {
			return nil, false
		}
		placed = append(placed, next)
		if next = m(next); next == start {
			return placed, true
		}
	}
}
