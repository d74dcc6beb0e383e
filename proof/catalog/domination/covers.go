package domination

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

// rectangle returns the board at an index >= 1 of the list 1 x 1, 2 x 1, 2 x 2, 3 x 1, ...
func rectangle(index int) grid.Board {
	b := grid.Board{Rows: 1, Columns: index}
	for b.Columns > b.Rows {
		b = grid.Board{Rows: b.Rows + 1, Columns: b.Columns - b.Rows}
	}
	return b
}

// isCover is the definition: the queens stand on the board and cover all its cells.
func isCover(b grid.Board, queens []grid.Cell) bool {
	isOff := func(c grid.Cell) bool { return c.X < 0 || c.X >= b.Columns || c.Y < 0 || c.Y >= b.Rows }
	return !slices.ContainsFunc(queens, isOff) && len(uncovered(b, queens)) == 0
}

func uncovered(b grid.Board, queens []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(b.Cells(), func(cell grid.Cell) bool {
		return slices.ContainsFunc(queens, func(q grid.Cell) bool { return queen.Covers(q, cell) })
	})
}

func figure(b grid.Board, queens []grid.Cell) reports.Board {
	figure := b.Figure('Q', queens)
	figure.Caption = fmt.Sprintf("%d queens on %v", len(queens), b)
	return figure
}

// firstCover returns a minimum cover, sorted.
func firstCover(ctx context.Context, b grid.Board, search cover.Search) ([]grid.Cell, error) {
	return cover.First(ctx, search, b.Cells(), queen.Covers, b.Rows*b.Columns)
}

// minimumCovers returns every minimum cover, each one sorted.
func minimumCovers(ctx context.Context, b grid.Board, search cover.Search) ([][]grid.Cell, error) {
	return cover.Every(ctx, search, b.Cells(), queen.Covers)
}

// queenCounter gives the size of a minimum cover of boardAt(n), for n <= last.
func queenCounter(last int, search cover.Search, boardAt func(n int) grid.Board) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		queens, err := firstCover(ctx, boardAt(n), search)
		return uint64(len(queens)), err
	})
}

// coverCounter gives the number of minimum covers of the n x n board, for n <= last.
func coverCounter(last int, search cover.Search) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		covers, err := minimumCovers(ctx, grid.Square(n), search)
		return uint64(len(covers)), err
	})
}

func countCanonical(ctx context.Context, n int) (classes uint64, err error) {
	covers, err := minimumCovers(ctx, grid.Square(n), cover.Subsets)
	group := orbit.Square(n)
	for _, queens := range covers {
		if group.IsCanonical(queens) {
			classes++
		}
	}
	return classes, err
}

func countByBurnside(ctx context.Context, n int) (uint64, error) {
	covers, err := minimumCovers(ctx, grid.Square(n), cover.Branching)
	if err != nil {
		return 0, err
	}
	group, fixed := orbit.Square(n), uint64(0)
	for _, queens := range covers {
		fixed += group.Fixing(queens)
	}
	return orbit.Burnside(fixed, uint64(len(group)))
}
