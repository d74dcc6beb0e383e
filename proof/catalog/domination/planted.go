package domination

import (
	"context"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

// A placement has queens on distinct cells of a board, sorted.
type placement struct {
	board  grid.Board
	queens []grid.Cell
}

func (p placement) String() string { return fmt.Sprintf("%v on %v", p.queens, p.board) }

func plantedCovers() claim.Sampled[placement] {
	return claim.Sampled[placement]{
		Over:    "placements",
		Cases:   claim.PerDepth{Quick: 300, Standard: 600, Deep: 10000},
		MaxSize: claim.PerDepth{Quick: 6, Standard: 6, Deep: 7},
		Draw:    drawPlacement,
		Size:    func(p placement) int { return max(p.board.Rows, p.board.Columns) },
		Classes: []claim.Class[placement]{
			{Name: "minimum cover", Least: 20, Has: placement.isMinimumCover},
			{Name: "larger cover", Least: 20, Has: func(p placement) bool { return p.isCover() && !p.isMinimumCover() }},
			{Name: "no cover", Least: 10, Has: func(p placement) bool { return !p.isCover() }},
		},
		Holds: listedExactlyIfMinimum,
	}
}

// drawPlacement puts one queen anywhere, and then each where it leaves the least
// uncovered, until the board is covered. It may then move one.
func drawPlacement(t *rapid.T, maxSide int) placement {
	side := rapid.IntRange(3, maxSide)
	b := grid.Board{Rows: side.Draw(t, "rows"), Columns: side.Draw(t, "columns")}
	order := rapid.Permutation(b.Cells()).Draw(t, "order")
	queens := []grid.Cell{order[0]}
	for !isCover(b, queens) {
		queens = append(queens, bestAddition(b, queens, order))
	}
	if rapid.Bool().Draw(t, "spoilt") {
		queens[len(queens)-1] = rapid.SampledFrom(order).Draw(t, "moved to")
	}
	slices.SortFunc(queens, grid.Compare)
	return placement{b, slices.Compact(queens)}
}

// bestAddition returns the first of the cells from which a further queen leaves the
// least uncovered.
func bestAddition(b grid.Board, queens, cells []grid.Cell) grid.Cell {
	best, fewest := cells[0], len(cells)
	for _, cell := range cells {
		if left := len(uncovered(b, append(queens, cell))); left < fewest {
			best, fewest = cell, left
		}
	}
	return best
}

func (p placement) isCover() bool { return isCover(p.board, p.queens) }

// isMinimumCover asks the plain search, which on a drawn board ends in milliseconds.
func (p placement) isMinimumCover() bool {
	least, _ := firstCover(context.Background(), p.board, cover.Subsets) // only a context's end is an error
	return p.isCover() && len(p.queens) == len(least)
}

func listedExactlyIfMinimum(ctx context.Context, p placement) error {
	covers, err := minimumCovers(ctx, p.board, cover.Branching)
	if err != nil {
		return err
	}
	listed := slices.ContainsFunc(covers, func(queens []grid.Cell) bool { return slices.Equal(queens, p.queens) })
	if minimum := p.isMinimumCover(); listed != minimum {
		return claim.Refutef("listed is %v, but minimum cover is %v", listed, minimum).Showing(figure(p.board, p.queens))
	}
	return nil
}
