package domination

import (
	"fmt"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/reports"
)

// A board has at least one row and one column.
type board struct{ rows, columns int }

func square(n int) board { return board{n, n} }

// rectangle returns the board at an index >= 1 of the list 1 x 1, 2 x 1, 2 x 2, 3 x 1, ...
func rectangle(index int) board {
	b := board{rows: 1, columns: index}
	for b.columns > b.rows {
		b = board{rows: b.rows + 1, columns: b.columns - b.rows}
	}
	return b
}

func (b board) String() string { return fmt.Sprintf("%d x %d", b.rows, b.columns) }

// cells returns every cell, sorted by [grid.Compare].
func (b board) cells() []grid.Cell { return grid.Rectangle(b.columns, b.rows) }

func (b board) has(c grid.Cell) bool { return 0 <= c.X && c.X < b.columns && 0 <= c.Y && c.Y < b.rows }

// isCover is the definition: the queens stand on the board and cover all its cells.
func (b board) isCover(queens []grid.Cell) bool {
	isOff := func(c grid.Cell) bool { return !b.has(c) }
	return !slices.ContainsFunc(queens, isOff) && len(b.uncovered(queens)) == 0
}

func (b board) uncovered(queens []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(b.cells(), func(cell grid.Cell) bool {
		return slices.ContainsFunc(queens, func(q grid.Cell) bool { return queen.Covers(q, cell) })
	})
}

func (b board) figure(queens []grid.Cell) reports.Board {
	figure := grid.Figure(b.columns, b.rows, 'Q', queens)
	figure.Caption = fmt.Sprintf("%d queens on %v", len(queens), b)
	return figure
}
