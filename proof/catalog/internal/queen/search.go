package queen

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// CountBySearch counts, straight from the definition, the ways to put a queen in each of n
// columns so that none covers another by the given rule. It uses no masks.
func CountBySearch(ctx context.Context, label string, n int, covers func(a, b grid.Cell) bool) (uint64, error) {
	// search visits each peaceful way to add queens, up to the given number.
	var search func(placed []grid.Cell, queens int, visit func([]grid.Cell))
	search = func(placed []grid.Cell, queens int, visit func([]grid.Cell)) {
		if len(placed) == queens {
			visit(placed)
			return
		}
		for y := range n {
			next := grid.Cell{X: len(placed), Y: y}
			if !slices.ContainsFunc(placed, func(c grid.Cell) bool { return covers(c, next) }) {
				search(append(placed, next), queens, visit)
			}
		}
	}
	var starts [][]grid.Cell
	search(nil, min(n, 3), func(placed []grid.Cell) { starts = append(starts, slices.Clone(placed)) })
	return parallel.Sum(ctx, label, starts, func(start []grid.Cell) uint64 {
		var solutions uint64
		search(slices.Grow(start, n), n, func([]grid.Cell) { solutions++ })
		return solutions
	})
}
