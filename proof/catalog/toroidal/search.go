package toroidal

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// countBySearch counts solutions straight from the definition.
func countBySearch(ctx context.Context, b torus.Board) (uint64, error) {
	n := b.Side()
	var starts [][]grid.Cell
	search(b, nil, min(n, 3), func(placed []grid.Cell) { starts = append(starts, slices.Clone(placed)) })
	return parallel.Sum(ctx, label(b), starts, func(start []grid.Cell) uint64 {
		var solutions uint64
		search(b, slices.Grow(start, n), n, func([]grid.Cell) { solutions++ })
		return solutions
	})
}

// search visits each peaceful way to add queens, one to a column, up to the given number.
func search(b torus.Board, placed []grid.Cell, queens int, visit func([]grid.Cell)) {
	if len(placed) == queens {
		visit(placed)
		return
	}
	for y := range b.Side() {
		if next := (grid.Cell{X: len(placed), Y: y}); b.IsFree(next, placed) {
			search(b, append(placed, next), queens, visit)
		}
	}
}

func label(b torus.Board) string { return fmt.Sprintf("torus of side %d", b) }
