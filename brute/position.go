// Package brute is the definition of Project Euler 628, and nothing derived from it.
//
// A [Position] has n pawns on an n x n board, one in each row and column. It is open
// if a rook can go from the lower-left square to the upper-right one, moving only
// right or up, and never onto or over a pawn. Columns count from the left and rows
// from the bottom, both from 1.
//
// Everything here is a search that follows those rules, so it can serve as evidence
// for a theorem about them.
package brute

import (
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/limit"
)

// ErrLimit matches, under errors.Is, the refusal of a board too large for a search.
var ErrLimit = limit.Err

// A Square is a column and a row, both from 1.
type Square struct{ Column, Row int }

// String returns "(column, row)".
func (s Square) String() string { return fmt.Sprintf("(%d, %d)", s.Column, s.Row) }

// A Position is an immutable placement of pawns. The zero Position has no squares,
// and is not open.
type Position struct {
	rows []int // a permutation of 1..n: column c has its pawn in rows[c-1]
}

// NewPosition returns the position whose column c has its pawn in row rows[c-1].
// The rows must be 1..n in some order, with n >= 1.
func NewPosition(rows []int) (Position, error) {
	n := len(rows)
	if n == 0 {
		return Position{}, errors.New("a position needs at least one column")
	}
	columnOf := make([]int, n+1)
	for i, row := range rows {
		if row < 1 || row > n {
			return Position{}, fmt.Errorf("column %d has its pawn in row %d, off the %d x %[3]d board; row %d has none",
				i+1, row, n, firstMissing(rows))
		}
		if columnOf[row] != 0 {
			return Position{}, fmt.Errorf("row %d is repeated, in columns %d and %d; row %d has no pawn",
				row, columnOf[row], i+1, firstMissing(rows))
		}
		columnOf[row] = i + 1
	}
	return Position{rows: slices.Clone(rows)}, nil
}

func firstMissing(rows []int) int {
	missing := 1
	for _, row := range slices.Sorted(slices.Values(rows)) {
		if row == missing {
			missing++
		}
	}
	return missing
}

// Size returns n.
func (p Position) Size() int { return len(p.rows) }

// Rows returns the row of each column's pawn, in a new slice.
func (p Position) Rows() []int { return slices.Clone(p.rows) }

// Row returns the row of the column's pawn, or 0 for a column off the board.
func (p Position) Row(column int) int {
	if column < 1 || column > len(p.rows) {
		return 0
	}
	return p.rows[column-1]
}

// IsEmpty reports whether the square is on the board and has no pawn.
func (p Position) IsEmpty(s Square) bool {
	n := p.Size()
	return 1 <= s.Column && s.Column <= n && 1 <= s.Row && s.Row <= n && p.Row(s.Column) != s.Row
}

// String returns the rows, such as "[2 3 1]".
func (p Position) String() string { return fmt.Sprint(p.rows) }

func (p Position) start() Square { return Square{1, 1} }
func (p Position) goal() Square  { return Square{p.Size(), p.Size()} }
