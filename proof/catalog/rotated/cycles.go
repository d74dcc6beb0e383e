package rotated

import (
	"context"
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

// countByCycles counts the exact covers of the 4N lines by cycles of the turn.
func (t turn) countByCycles(ctx context.Context) (uint64, error) {
	return t.board.FixedBy(t.rotation()).Count(ctx, t.label())
}

// countPartitionsByCycles divides the number of fixed solutions by 2^n.
func (t turn) countPartitionsByCycles(ctx context.Context) (uint64, error) {
	solutions, err := t.countByCycles(ctx)
	if err != nil {
		return 0, err
	}
	if solutions%(1<<t.n) != 0 {
		return 0, fmt.Errorf("%d fixed solutions are no multiple of 2^%d", solutions, t.n)
	}
	return solutions >> t.n, nil
}

// fixedSolutions lists the solutions that the turn leaves unchanged, each in the order
// of [grid.Compare].
func (t turn) fixedSolutions(ctx context.Context) ([][]grid.Cell, error) {
	tiling := t.board.FixedBy(t.rotation())
	covers, err := tiling.All(ctx, t.label())
	solutions := make([][]grid.Cell, len(covers))
	for i, cover := range covers {
		solutions[i] = tiling.Queens(cover)
	}
	return solutions, err
}
