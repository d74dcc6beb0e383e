// Package grid holds the cells of a flat board, as the catalog's problems count them.
package grid

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/openchess.git/reports"
)

// A Cell counts columns from the left and rows from the bottom, both from 0.
type Cell struct{ X, Y int }

// String gives column and row from 1, as a drawn board labels them.
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.X+1, c.Y+1) }

// Compare orders cells by column, then by row.
func Compare(a, b Cell) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }

// CompareSets orders sorted sets of cells as a dictionary does.
func CompareSets(a, b []Cell) int { return slices.CompareFunc(a, b, Compare) }

// Rectangle returns every cell of a board, in the order of [Compare].
func Rectangle(columns, rows int) []Cell {
	cells := make([]Cell, 0, columns*rows)
	for x := range columns {
		for y := range rows {
			cells = append(cells, Cell{x, y})
		}
	}
	return cells
}

// Cells returns the cells (x, rows[x]), in order.
func Cells(rows []int) []Cell {
	cells := make([]Cell, len(rows))
	for x, y := range rows {
		cells[x] = Cell{x, y}
	}
	return cells
}

// Piece returns the mark on the cell, for a figure.
func (c Cell) Piece(mark rune) reports.Piece {
	return reports.Piece{Square: reports.Square{Column: c.X + 1, Row: c.Y + 1}, Mark: mark}
}

// Figure returns a board with the same mark on each of the cells.
func Figure(columns, rows int, mark rune, cells []Cell) reports.Board {
	board := reports.Board{Columns: columns, Rows: rows}
	for _, cell := range cells {
		board.Pieces = append(board.Pieces, cell.Piece(mark))
	}
	return board
}
