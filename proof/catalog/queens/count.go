package queens

import (
	"context"
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

func label(n int) string { return fmt.Sprintf("%d queens", n) }

func countBySearch(ctx context.Context, n int) (uint64, error) {
	return queen.Search{Side: n, Covers: queen.Covers, FixedBy: orbit.Identity}.Count(ctx, label(n))
}

func countByMasks(ctx context.Context, n int) (uint64, error) {
	return queen.CountFlat(ctx, label(n), n)
}

func countCanonical(ctx context.Context, n int) (uint64, error) {
	group := orbit.Square(n)
	return jobs.Count(ctx, label(n), queen.Flat(n).Solutions(), func(rows []int) bool { return group.IsCanonical(grid.Cells(rows)) })
}

func countByBurnside(ctx context.Context, n int) (uint64, error) {
	fixed, err := countByMasks(ctx, n) // the identity fixes every solution
	if err != nil {
		return 0, err
	}
	group := orbit.Square(n)
	for _, m := range group[1:] {
		solutions, err := queen.Search{Side: n, Covers: queen.Covers, FixedBy: m}.Count(ctx, label(n))
		if err != nil {
			return 0, err
		}
		fixed += solutions
	}
	return orbit.Burnside(fixed, uint64(len(group)))
}
