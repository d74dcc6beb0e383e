package riders

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A series counts placements on some part of a board: entry j is for j pieces.
type series []*big.Int

// emptyPart returns the series, up to q pieces, of a part without cells.
func emptyPart(q int) series {
	s := make(series, q+1)
	for j := range s {
		s[j] = new(big.Int)
	}
	s[0].SetInt64(1)
	return s
}

// times returns the series of two parts, neither of which attacks the other. Both
// series go up to the same number of pieces.
func (s series) times(other series) series {
	product := make(series, len(s))
	for j := range product {
		product[j] = new(big.Int)
		for i := range j + 1 {
			product[j].Add(product[j], new(big.Int).Mul(s[i], other[j-i]))
		}
	}
	return product
}

// runs returns how many times the board holds the given number of cells in a row along
// the move. Such a run spans cells-1 steps, and can start wherever those fit.
func (m move) runs(b grid.Board, cells int) int64 {
	rows := max(0, b.Rows-(cells-1)*abs(m.rows))
	columns := max(0, b.Columns-(cells-1)*abs(m.columns))
	return int64(rows) * int64(columns)
}

// lines returns how many whole lines along the move have exactly the given number of
// cells. They are the runs that cannot be made longer at either end.
func (m move) lines(b grid.Board, cells int) int64 {
	return m.runs(b, cells) - 2*m.runs(b, cells+1) + m.runs(b, cells+2)
}

// oneMoveByLines counts q riders that have a single move. Each line holds at most one,
// so k lines of l cells each hold j riders in C(k, j) l^j ways.
func oneMoveByLines(m move, q int, b grid.Board) *big.Int {
	ways := emptyPart(q)
	for cells := 1; cells <= max(b.Rows, b.Columns); cells++ {
		lines, part := m.lines(b, cells), emptyPart(q)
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
func twoPiecesByRuns(r rider, b grid.Board) *big.Int {
	area := int64(b.Rows) * int64(b.Columns)
	pairs := area * (area - 1) / 2
	for _, m := range r {
		for cells := 2; cells <= max(b.Rows, b.Columns); cells++ {
			pairs -= m.runs(b, cells)
		}
	}
	return big.NewInt(pairs)
}

// bishopsByDiagonals counts q bishops on n x n. Bishops on cells of different colours
// never meet, and the rising diagonals of one colour have lengths of one parity.
func bishopsByDiagonals(ctx context.Context, q, n int) (*big.Int, error) {
	task := progress.Start(ctx, fmt.Sprintf("%d bishops", q), uint64(n))
	defer task.Done()

	var colours [2]series
	err := parallel.For(ctx, len(colours), func(colour int) error {
		ways := emptyPart(q)
		for length := 1 + colour; length <= n; length += 2 {
			if err := ctx.Err(); err != nil {
				return err
			}
			ways.addDiagonal(length)
			if length < n { // only the main diagonal has no twin
				ways.addDiagonal(length)
			}
			task.Add(1)
		}
		colours[colour] = ways
		return nil
	})
	if err != nil {
		return nil, err
	}
	return colours[0].times(colours[1])[q], nil
}

// addDiagonal adds a rising diagonal of the same colour as the earlier ones, and at
// least as long. Each earlier bishop attacks exactly one of its cells, and no two the same.
func (s series) addDiagonal(length int) {
	var free, grown big.Int
	for earlier := len(s) - 2; earlier >= 0; earlier-- {
		free.SetInt64(int64(length - earlier))
		s[earlier+1].Add(s[earlier+1], grown.Mul(s[earlier], &free))
	}
}
