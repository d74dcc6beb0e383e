package space

import (
	"fmt"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/reports"
)

// A cell holds a column, a row and a layer, each counted from 0.
type cell [3]int

// String counts from 1, as drawn layers do.
func (c cell) String() string { return fmt.Sprintf("(%d, %d, %d)", c[0]+1, c[1]+1, c[2]+1) }

// cube returns the cells of the cube of side n.
func cube(n int) []cell {
	cells := make([]cell, n*n*n)
	for i := range cells {
		cells[i] = cell{i % n, i / n % n, i / (n * n)}
	}
	return cells
}

// covers reports whether the coordinates that differ all differ by the same amount.
// So a queen covers its own cell.
func covers(a, b cell) bool {
	distance := 0
	for axis := range a {
		d := max(a[axis]-b[axis], b[axis]-a[axis])
		if d != 0 && distance != 0 && d != distance {
			return false
		}
		distance = max(distance, d)
	}
	return true
}

func anyCovers(queens []cell, target cell) bool {
	return slices.ContainsFunc(queens, func(queen cell) bool { return covers(queen, target) })
}

// peaceful reports whether no queen attacks another.
func peaceful(queens []cell) bool { return subsets.Peaceful(queens, covers) }

// layers draws the cube of side n, a layer to a board.
func layers(n int, queens []cell) []reports.Board {
	boards := make([]reports.Board, n)
	for z := range boards {
		boards[z] = reports.Board{Columns: n, Rows: n, Caption: fmt.Sprintf("layer %d", z+1)}
	}
	for _, queen := range queens {
		layer := &boards[queen[2]]
		layer.Pieces = append(layer.Pieces, grid.Cell{X: queen[0], Y: queen[1]}.Piece('Q'))
	}
	return boards
}
