package proof

import (
	"slices"

	"example.com/openchess.git/brute"
)

// These read the shape of a position off the board. Coverage is counted with them, not by
// what a generator meant to plant.

// position is for rows that are a permutation by construction.
func position(rows []int) brute.Position {
	p, err := brute.NewPosition(rows)
	if err != nil {
		panic("proof: internal error: " + err.Error())
	}
	return p
}

// halfTurned returns the rows of the board turned upside down.
func halfTurned(rows []int) []int {
	turned := make([]int, len(rows))
	for i, row := range rows {
		turned[len(rows)-1-i] = len(rows) + 1 - row
	}
	return turned
}

// transposed returns the rows of the board with its rows and columns exchanged.
func transposed(rows []int) []int {
	columns := make([]int, len(rows))
	for i, row := range rows {
		columns[row-1] = i + 1
	}
	return columns
}

// A run is a longest stretch of columns whose pawns fall by one row each.
type run struct {
	top    brute.Square
	length int
}

func fallingRuns(p brute.Position) []run {
	var runs []run
	for column := 1; column <= p.Size(); column++ {
		if column == 1 || p.Row(column) != p.Row(column-1)-1 {
			runs = append(runs, run{top: brute.Square{Column: column, Row: p.Row(column)}})
		}
		runs[len(runs)-1].length++
	}
	return runs
}

// gaps returns how many squares of its diagonal lie beyond each end of the run.
func (r run) gaps(n int) (before, after int) {
	d := diagonal{n, r.top.Column + r.top.Row}
	return r.top.Column - d.firstColumn(), d.lastColumn() - (r.top.Column + r.length - 1)
}

// diagonalsShortOf returns the diagonals that lack just so many pawns, and have at least one.
func diagonalsShortOf(p brute.Position, missing int) []diagonal {
	n := p.Size()
	pawns := make([]int, 2*n+1)
	for column := 1; column <= n; column++ {
		pawns[column+p.Row(column)]++
	}
	var short []diagonal
	for sum, count := range pawns {
		if d := (diagonal{n, sum}); count > 0 && count == d.length()-missing {
			short = append(short, d)
		}
	}
	return short
}

// A near miss counts only on a diagonal this long. Shorter ones turn up by chance.
const nearMissLength = 5

func isOnePawnShort(p brute.Position) bool {
	return slices.ContainsFunc(diagonalsShortOf(p, 1), func(d diagonal) bool { return d.length() >= nearMissLength })
}

func isOneSwapAway(p brute.Position) bool {
	return slices.ContainsFunc(diagonalsShortOf(p, 2), func(d diagonal) bool {
		holes := slices.DeleteFunc(d.squares(), func(s brute.Square) bool { return !p.IsEmpty(s) })
		swapped := p.Row(holes[0].Column) == holes[1].Row && p.Row(holes[1].Column) == holes[0].Row
		return swapped && d.length() >= nearMissLength
	})
}

func isOffTheEdge(p brute.Position) bool {
	return slices.ContainsFunc(fallingRuns(p), func(r run) bool {
		before, after := r.gaps(p.Size())
		return r.length >= nearMissLength && max(before, after) == 1
	})
}

// isChain reports whether the position is three falling runs or more, three pawns long on average.
func isChain(p brute.Position) bool {
	runs := len(fallingRuns(p))
	return runs >= 3 && 3*runs <= p.Size()
}
