package domination

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/claim"
)

// firstCover returns a minimum cover, sorted.
func (b board) firstCover(ctx context.Context, search cover.Search) ([]grid.Cell, error) {
	cells := b.cells()
	set, err := search.First(ctx, cover.New(cells, queen.Covers), len(cells))
	return cover.Pick(cells, set), err
}

// minimumCovers returns every minimum cover, each one sorted.
func (b board) minimumCovers(ctx context.Context, search cover.Search) ([][]grid.Cell, error) {
	cells := b.cells()
	sets, err := search.Every(ctx, cover.New(cells, queen.Covers), len(cells))
	covers := make([][]grid.Cell, len(sets))
	for i, set := range sets {
		covers[i] = cover.Pick(cells, set)
	}
	return covers, err
}

// queenCounter gives the size of a minimum cover of boardAt(n), for n <= last.
func queenCounter(last int, search cover.Search, boardAt func(n int) board) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		queens, err := boardAt(n).firstCover(ctx, search)
		return uint64(len(queens)), err
	})
}

// coverCounter gives the number of minimum covers of the n x n board, for n <= last.
func coverCounter(last int, search cover.Search) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		covers, err := square(n).minimumCovers(ctx, search)
		return uint64(len(covers)), err
	})
}
