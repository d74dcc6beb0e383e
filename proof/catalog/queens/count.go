package queens

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

// countBySearch counts solutions straight from the definition.
func countBySearch(ctx context.Context, n int) (uint64, error) {
	var starts [][]grid.Cell
	search(n, nil, min(n, 3), func(placed []grid.Cell) { starts = append(starts, slices.Clone(placed)) })
	return parallel.Sum(ctx, label(n), starts, func(start []grid.Cell) uint64 {
		var solutions uint64
		search(n, slices.Grow(start, n), n, func([]grid.Cell) { solutions++ })
		return solutions
	})
}

// search visits each peaceful way to add queens, one to a column, up to the given number.
func search(n int, placed []grid.Cell, queens int, visit func([]grid.Cell)) {
	if len(placed) == queens {
		visit(placed)
		return
	}
	for y := range n {
		next := grid.Cell{X: len(placed), Y: y}
		if !slices.ContainsFunc(placed, func(c grid.Cell) bool { return queen.Covers(c, next) }) {
			search(n, append(placed, next), queens, visit)
		}
	}
}

// countByMasks counts the solutions whose first queen is in the lower half twice: once
// more for their mirror images.
func countByMasks(ctx context.Context, n int) (uint64, error) {
	return parallel.Sum(ctx, label(n), queen.Prefixes(n), func(prefix []int) uint64 {
		if n == 0 || 2*prefix[0] == n-1 {
			return queen.Count(n, prefix)
		}
		if 2*prefix[0] < n-1 {
			return 2 * queen.Count(n, prefix)
		}
		return 0
	})
}

func label(n int) string { return fmt.Sprintf("%d queens", n) }
