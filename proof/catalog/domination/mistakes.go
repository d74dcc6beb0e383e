package domination

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"strings"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/claim"
)

// needsNoFewer tests that the larger board needs at least as many queens as the smaller.
// The plain search gives the smaller board's number, on which a refutation rests; the
// larger board's needs only a cover, which is checked.
func needsNoFewer(ctx context.Context, smaller, larger grid.Board) error {
	needed, err1 := firstCover(ctx, smaller, cover.Subsets)
	enough, err2 := firstCover(ctx, larger, cover.Branching)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if !isCover(larger, enough) {
		return fmt.Errorf("the search gave %v, which does not cover %v", enough, larger)
	}
	if len(enough) < len(needed) {
		return claim.Refutef("%v needs %d queens, but %d cover %v", smaller, len(needed), len(enough), larger).
			Showing(figure(smaller, needed), figure(larger, enough))
	}
	return nil
}

// What A075458 and A002563 say of one board: the statement under test.
const (
	printedSide    = 16
	printedQueens  = 9
	printedClasses = 43
)

//go:embed covers16.txt
var storedCovers string

// fitPrintedClasses tests that the covers, one to a line, fall into no more classes
// than were printed. A line that is no cover of the printed size is an error.
func fitPrintedClasses(lines string) error {
	b, group := grid.Square(printedSide), orbit.Square(printedSide)
	classes := map[string]bool{}
	for line := range strings.Lines(lines) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		queens, err := parseCells(line)
		if err != nil {
			return err
		}
		if len(queens) != printedQueens || !isCover(b, queens) {
			return fmt.Errorf("%v is no cover by %d queens", queens, printedQueens)
		}
		classes[fmt.Sprint(group.Canonical(queens))] = true
		if len(classes) > printedClasses {
			return claim.Refutef("%d covers by %d queens lie in different classes; the last is drawn", len(classes), len(queens)).
				Showing(figure(b, queens))
		}
	}
	return nil
}

// parseCells reads cells of the form "row,column".
func parseCells(line string) ([]grid.Cell, error) {
	var cells []grid.Cell
	for field := range strings.FieldsSeq(line) {
		var cell grid.Cell
		if _, err := fmt.Sscanf(field, "%d,%d", &cell.Y, &cell.X); err != nil {
			return nil, fmt.Errorf("the stored cell %q: %w", field, err)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}
