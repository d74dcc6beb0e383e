package linear

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/domain"
	"example.com/openchess.git/proof/internal/arith"
)

// A cyclicSquare has the symbol firstRow[(x + y*step) mod side] in column x of row y.
// The first row is a permutation of 0..side-1 or of 1..side, and 0 <= step < side.
type cyclicSquare struct {
	firstRow []int
	step     int
}

func (s cyclicSquare) String() string {
	return fmt.Sprintf("first row %v, step %d", s.firstRow, s.step)
}

// isDiagonalLatin reports whether both main diagonals and all columns hold every
// symbol.
func (s cyclicSquare) isDiagonalLatin() bool {
	side := len(s.firstRow)
	seen := make([]bool, side+1)
	if s.repeats(0, 1, seen) || s.repeats(side-1, -1, seen) {
		return false
	}
	for x := range side {
		if s.repeats(x, 0, seen) {
			return false
		}
	}
	return true
}

// repeats reports whether a symbol occurs twice on the line that starts in column x of
// the first row, and moves dx columns with each row, for -1 <= dx <= 1. It overwrites seen.
func (s cyclicSquare) repeats(x, dx int, seen []bool) bool {
	clear(seen)
	side := len(s.firstRow)
	for range side {
		symbol := s.firstRow[x]
		if seen[symbol] {
			return true
		}
		seen[symbol] = true
		if x += dx + s.step; x >= side {
			x -= side
		} else if x < 0 {
			x += side
		}
	}
	return false
}

// countSquares tries every first row with every step. No square arises twice, since
// its first two rows give both away.
func countSquares(ctx context.Context, n int) (uint64, error) {
	return jobs.Sum(ctx, label(side(n)), domain.Permutations().Every(side(n)), func(row []int) (squares uint64) {
		for step := range row {
			if (cyclicSquare{row, step}).isDiagonalLatin() {
				squares++
			}
		}
		return squares
	})
}

// countSquaresByRenaming tries one first row, which stands for all side! of them.
func countSquaresByRenaming(ctx context.Context, n int) (*big.Int, error) {
	row := grid.Indices(side(n))
	steps, err := parallel.Sum(ctx, label(len(row)), row, func(step int) uint64 {
		if (cyclicSquare{row, step}).isDiagonalLatin() {
			return 1
		}
		return 0
	})
	return times(arith.Factorial(len(row)), steps), err
}

func times(a *big.Int, b uint64) *big.Int { return new(big.Int).Mul(a, new(big.Int).SetUint64(b)) }
