package proof

import (
	"fmt"

	"example.com/openchess.git/brute"
)

// A Wall is an anti-diagonal with a pawn on every square. It lists them from left to right.
type Wall []brute.Square

// Walls returns the walls of a position, the lower first.
func Walls(p brute.Position) []Wall {
	var walls []Wall
	for sum := 2; sum <= 2*p.Size(); sum++ {
		if d := (diagonal{p.Size(), sum}); d.isFull(p) {
			walls = append(walls, d.squares())
		}
	}
	return walls
}

// hasWall is len(Walls(p)) > 0, without the lists.
func hasWall(p brute.Position) bool {
	for sum := 2; sum <= 2*p.Size(); sum++ {
		if (diagonal{p.Size(), sum}).isFull(p) {
			return true
		}
	}
	return false
}

// isLower reports whether the wall starts in the first column, and so cuts off the start.
func (w Wall) isLower() bool { return w[0].Column == 1 }

func (w Wall) name() string {
	if w.isLower() {
		return fmt.Sprintf("A_%d", len(w))
	}
	return fmt.Sprintf("B_%d", len(w))
}

// longestWall returns 0 if there is none.
func longestWall(p brute.Position) int {
	longest := 0
	for _, wall := range Walls(p) {
		longest = max(longest, len(wall))
	}
	return longest
}

// A diagonal is the squares of an n x n board whose column and row have the given sum.
type diagonal struct{ n, sum int }

func (d diagonal) firstColumn() int { return max(1, d.sum-d.n) }
func (d diagonal) lastColumn() int  { return min(d.n, d.sum-1) }
func (d diagonal) length() int      { return d.lastColumn() - d.firstColumn() + 1 }

func (d diagonal) isFull(p brute.Position) bool {
	for column := d.firstColumn(); column <= d.lastColumn(); column++ {
		if column+p.Row(column) != d.sum {
			return false
		}
	}
	return true
}

func (d diagonal) squares() []brute.Square {
	var squares []brute.Square
	for column := d.firstColumn(); column <= d.lastColumn(); column++ {
		squares = append(squares, brute.Square{Column: column, Row: d.sum - column})
	}
	return squares
}
