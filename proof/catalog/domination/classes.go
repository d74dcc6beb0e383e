package domination

import (
	"context"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

func countCanonical(ctx context.Context, n int) (uint64, error) {
	covers, err := square(n).minimumCovers(ctx, cover.Subsets)
	if err != nil {
		return 0, err
	}
	group := orbit.Square(n)
	var classes uint64
	for _, queens := range covers {
		if group.IsCanonical(queens) {
			classes++
		}
	}
	return classes, nil
}

func countByBurnside(ctx context.Context, n int) (uint64, error) {
	covers, err := square(n).minimumCovers(ctx, cover.Branching)
	if err != nil {
		return 0, err
	}
	group := orbit.Square(n)
	var fixed uint64
	for _, m := range group {
		for _, queens := range covers {
			if slices.Equal(m.Image(queens), queens) {
				fixed++
			}
		}
	}
	return orbit.Burnside(fixed, uint64(len(group)))
}
