package riders

import "math/big"

// runs returns how many times the board holds the given number of cells in a row along
// the move. Such a run spans cells-1 steps, and can start wherever those fit.
func (b board) runs(m move, cells int) int64 {
	rows := max(0, b.rows-(cells-1)*abs(m.rows))
	columns := max(0, b.columns-(cells-1)*abs(m.columns))
	return int64(rows) * int64(columns)
}

// lines returns how many whole lines along the move have exactly the given number of
// cells. They are the runs that cannot be made longer at either end.
func (b board) lines(m move, cells int) int64 {
	return b.runs(m, cells) - 2*b.runs(m, cells+1) + b.runs(m, cells+2)
}

func (b board) longestSide() int { return max(b.rows, b.columns) }

// oneMoveByLines counts q riders that have a single move. Each line holds at most one,
// so k lines of l cells each hold j riders in C(k, j) l^j ways.
func oneMoveByLines(m move, q int, b board) *big.Int {
	ways := emptyPart(q)
	for cells := 1; cells <= b.longestSide(); cells++ {
		lines, part := b.lines(m, cells), emptyPart(q)
		for j := 1; j <= q; j++ {
			freeCells := (lines - int64(j-1)) * int64(cells)
			part[j].Mul(part[j-1], big.NewInt(freeCells))
			part[j].Quo(part[j], big.NewInt(int64(j)))
		}
		ways = ways.times(part)
	}
	return ways[q]
}

// twoPiecesByRuns counts two riders of any kind, on fewer than 2^31 cells. Two cells
// attack each other exactly when they are the ends of a run, and then of only one.
func twoPiecesByRuns(r rider, b board) *big.Int {
	area := int64(b.rows) * int64(b.columns)
	pairs := area * (area - 1) / 2
	for _, m := range r {
		for cells := 2; cells <= b.longestSide(); cells++ {
			pairs -= b.runs(m, cells)
		}
	}
	return big.NewInt(pairs)
}
