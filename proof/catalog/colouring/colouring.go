package colouring

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/reports"
)

// A colouring gives each cell of the board of side n a colour in 0..n-1, by column
// and then by row. It is proper if no two cells of one colour are a queen's move apart.
type colouring [][]int

const blank = -1 // the colour of a cell that has none yet

func newColouring(n int) colouring {
	c := make(colouring, n)
	for x := range c {
		c[x] = slices.Repeat([]int{blank}, n)
	}
	return c
}

func (c colouring) at(cell grid.Cell) int { return c[cell.X][cell.Y] }

func (c colouring) paint(colour int, cells ...grid.Cell) {
	for _, cell := range cells {
		c[cell.X][cell.Y] = colour
	}
}

func (c colouring) cells() []grid.Cell { return grid.Square(len(c)).Cells() }

// flaw compares the cells pair by pair, and returns nil if the colouring is proper.
func (c colouring) flaw() error {
	classes := make([][]grid.Cell, len(c))
	for _, cell := range c.cells() {
		colour := c.at(cell)
		if colour < 0 || colour >= len(c) {
			return fmt.Errorf("%v has none of the %d colours", cell, len(c))
		}
		for _, other := range classes[colour] {
			if queen.Covers(cell, other) {
				return fmt.Errorf("%v and %v have one colour and share a line", other, cell)
			}
		}
		classes[colour] = append(classes[colour], cell)
	}
	return nil
}

func (c colouring) isProper() bool { return c.flaw() == nil }

// letter names the cell's colour, for n <= 26.
func (c colouring) letter(cell grid.Cell) rune { return 'a' + rune(c.at(cell)) }

// String writes the rows from the top, with a letter for each colour.
func (c colouring) String() string {
	rows := make([]string, len(c))
	for _, cell := range c.cells() {
		rows[len(c)-1-cell.Y] += string(c.letter(cell))
	}
	return strings.Join(rows, "/")
}

func (c colouring) figure() reports.Board {
	board := reports.Board{Columns: len(c), Rows: len(c), Caption: "Each letter is a colour."}
	for _, cell := range c.cells() {
		board.Pieces = append(board.Pieces, cell.Piece(c.letter(cell)))
	}
	return board
}

// A finder returns a colouring of the board of side n, or nil if its search is exhausted.
type finder func(ctx context.Context, n int) (colouring, error)

// checked is the finder, but returns an error in place of a colouring that is not proper.
func (find finder) checked(ctx context.Context, n int) (colouring, error) {
	c, err := find(ctx, n)
	if c == nil || err != nil {
		return nil, err
	}
	if err := c.flaw(); err != nil {
		return nil, fmt.Errorf("the colouring found for n = %d is not proper: %w", n, err)
	}
	return c, nil
}

// decide returns 1 if the board has a proper colouring, and 0 if not.
func (find finder) decide(ctx context.Context, n int) (uint64, error) {
	c, err := find.checked(ctx, n)
	if c == nil {
		return 0, err
	}
	return 1, nil
}

func label(n int) string { return fmt.Sprintf("%d colours", n) }
