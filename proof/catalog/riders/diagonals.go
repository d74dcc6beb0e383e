package riders

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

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
