package toruspuzzle

import "fmt"

// mostCells is the size of the largest puzzle, which has 10! arrangements.
const mostCells = 10

// An arrangement holds the label in each cell, row by row. Labels count from 0. A puzzle
// with fewer cells leaves the rest of them sorted.
type arrangement [mostCells]uint8

func sorted() (a arrangement) {
	for cell := range a {
		a[cell] = uint8(cell)
	}
	return a
}

// after returns what a move makes of a. A move is given as what it makes of the sorted arrangement.
func (a arrangement) after(move arrangement) (moved arrangement) {
	for cell, from := range move {
		moved[cell] = a[from]
	}
	return moved
}

// A puzzle is an array with its kind of move: drags, or else pushes.
type puzzle struct {
	rows, columns int
	drags         bool
}

func (p puzzle) String() string {
	if p.drags {
		return fmt.Sprintf("%d x %d by drags", p.rows, p.columns)
	}
	return fmt.Sprintf("%d x %d by pushes", p.rows, p.columns)
}

func (p puzzle) cells() int { return p.rows * p.columns }

// moves returns every move. The move that undoes one of them is among them too.
func (p puzzle) moves() (moves []arrangement) {
	for row := range p.rows {
		moves = append(moves, p.shifts(row*p.columns, 1, p.columns)...)
	}
	for column := range p.columns {
		moves = append(moves, p.shifts(column, p.columns, p.rows)...)
	}
	return moves
}

// shifts returns the moves of the line of cells first, first + stride, ..., of the given length.
func (p puzzle) shifts(first, stride, length int) (moves []arrangement) {
	for places := 1; places < length; places++ {
		if p.drags || places == 1 || places == length-1 {
			move := sorted()
			for i := range length {
				move[first+i*stride] = uint8(first + (i+places)%length*stride)
			}
			moves = append(moves, move)
		}
	}
	return moves
}

// unreachable is the distance of an arrangement that no moves sort. It is also what [slices.IndexFunc] gives for none.
const unreachable = -1
