package space

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/claim"
)

// minimumCover returns the fewest queens that cover the cube of side n <= 6, or none
// if that takes more than most.
func minimumCover(ctx context.Context, search cover.Search, n, most int) ([]cell, error) {
	cells := cube(n)
	set, err := search.First(ctx, cover.New(cells, covers), most)
	return cover.Pick(cells, set), err
}

// coverCounter gives the size of a minimum cover, for sides n <= last.
func coverCounter(last int, search cover.Search) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		queens, err := minimumCover(ctx, search, n, n*n*n)
		return uint64(len(queens)), err
	})
}

// tooFewToCover tests that no set of up to the given number of queens covers the cube.
func tooFewToCover(ctx context.Context, search cover.Search, n, most int) error {
	queens, err := minimumCover(ctx, search, n, most)
	if err == nil && len(queens) > 0 {
		return claim.Refutef("%v cover the cube", queens).Showing(layers(n, queens)...)
	}
	return err
}
