package domination

import (
	"context"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:   "domination/each-cover",
		Gist: "Each listed set is a minimal cover",
		Statement: "Each set that the branching search lists is listed once, covers the board, and has no queen to spare. " +
			"Its turns and mirror images are listed too.",
		Note: "Each set is tested cell by cell, without the search's tables.",
		Checks: []claim.Check{claim.Range{
			Over: "sides", From: 1, To: claim.PerDepth{Quick: 7, Standard: 11, Deep: 12},
			Holds: listedCoversAreSound,
		}},
	}, {
		ID:        "domination/none-missed",
		Gist:      "The search misses no minimum cover",
		Statement: "On a rectangle, the branching search lists a set of queens exactly if it is a cover and no cover is smaller.",
		Note:      "Random queens seldom make a minimum cover, so covers are planted, and spoilt by moving one queen.",
		Checks:    []claim.Check{plantedCovers()},
	}, {
		ID:         "domination/larger-board",
		Gist:       "A larger board never needs fewer",
		Statement:  "A larger board never needs fewer queens.",
		Note:       "The extra row has more cells to cover, but it also gives the queens new places to stand.",
		KnownFalse: true,
		Checks: []claim.Check{claim.Witness{
			Of: "8 x 11 against 9 x 11",
			Holds: func(ctx context.Context) error {
				return needsNoFewer(ctx, grid.Board{Rows: 8, Columns: 11}, grid.Board{Rows: 9, Columns: 11})
			},
		}},
	}, {
		ID:   "domination/sixteen",
		Gist: "16 x 16 has 43 classes of 9 queens",
		Statement: fmt.Sprintf("The minimum covers of 16 x 16 have %d queens (A075458) and fall into %d classes (A002563).",
			printedQueens, printedClasses),
		Note: "This concerns revision 25 of A002563, of September 2021; the entry may have been corrected since. " +
			"A class has at most 8 covers, so 43 classes hold at most 344, yet A002564 gives 2968. " +
			"The stored covers were found for this project. That no 8 queens suffice is published, and not checked here.",
		KnownFalse: true,
		Checks: []claim.Check{claim.Witness{
			Of:    "stored covers of 16 x 16",
			Holds: func(context.Context) error { return fitPrintedClasses(storedCovers) },
		}},
	}}
}

func listedCoversAreSound(ctx context.Context, n int) error {
	covers, err := minimumCovers(ctx, grid.Square(n), cover.Branching)
	if err != nil {
		return err
	}
	return checkList(n, covers)
}

// checkList tests a list of sorted covers of the n x n board.
func checkList(n int, covers [][]grid.Cell) error {
	b, group := grid.Square(n), orbit.Square(n)
	sorted := slices.SortedFunc(slices.Values(covers), grid.CompareSets)
	for i, queens := range sorted {
		refute := func(fault string) error { return claim.Refutef("%v %s", queens, fault).Showing(figure(b, queens)) }
		if i > 0 && slices.Equal(sorted[i-1], queens) {
			return refute("is listed twice")
		}
		if !isCover(b, queens) {
			return refute("is no cover")
		}
		for spare := range queens {
			if isCover(b, slices.Concat(queens[:spare], queens[spare+1:])) {
				return refute("has a queen to spare")
			}
		}
		for _, m := range group {
			if _, listed := slices.BinarySearchFunc(sorted, m.Image(queens), grid.CompareSets); !listed {
				return refute("has an image that is not listed")
			}
		}
	}
	return nil
}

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
