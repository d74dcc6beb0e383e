// Package grid holds flat boards and their cells, as the catalog's problems count them.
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

// Indices returns 0, ..., n-1: the numbers of n rows, columns or cells.
func Indices(n int) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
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

// A Board is a rectangle of cells, perhaps empty.
type Board struct{ Rows, Columns int }

// Square returns the board of side n.
func Square(n int) Board { return Board{n, n} }

func (b Board) String() string { return fmt.Sprintf("%d x %d", b.Rows, b.Columns) }

// Cells returns every cell, in the order of [Compare].
func (b Board) Cells() []Cell {
	cells := make([]Cell, 0, b.Rows*b.Columns)
	for x := range b.Columns {
		for y := range b.Rows {
			cells = append(cells, Cell{x, y})
		}
	}
	return cells
}

// Figure draws the board with the same mark on each of the cells.
func (b Board) Figure(mark rune, cells []Cell) reports.Board {
	figure := reports.Board{Columns: b.Columns, Rows: b.Rows}
	for _, cell := range cells {
		figure.Pieces = append(figure.Pieces, cell.Piece(mark))
	}
	return figure
}
