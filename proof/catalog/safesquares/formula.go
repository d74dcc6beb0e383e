package safesquares

import (
	"context"
	"math/big"
)

// choose returns C(m, k), which is 0 for k > m. For large k it is far quicker than
// big.Int's Binomial, which divides at every step.
func choose(m int64, k int) *big.Int {
	if int64(k) > m {
		return new(big.Int)
	}
	falling := new(big.Int).MulRange(m-int64(k)+1, m)
	return falling.Quo(falling, new(big.Int).MulRange(1, int64(k)))
}

// avoiding returns the number of placements that leave some given rows and columns empty.
func avoiding(n, rows, columns int) *big.Int {
	return choose(int64(max(n-rows, 0))*int64(max(n-columns, 0)), n)
}

// meanShare returns the mean share of safe squares: the chance that a given one is safe.
func meanShare(n int) *big.Rat { return new(big.Rat).SetFrac(avoiding(n, 1, 1), avoiding(n, 0, 0)) }

func totalByFormula(_ context.Context, n int) (*big.Int, error) {
	return new(big.Int).Mul(big.NewInt(int64(n)*int64(n)), avoiding(n, 1, 1)), nil
}

// pairsByFormula pairs each square with itself, with the 2(n-1) others in its row or
// column, and with the (n-1)^2 that remain.
func pairsByFormula(ctx context.Context, n int) (*big.Int, error) {
	side, sum := int64(n), new(big.Int)
	for _, kind := range []struct {
		partners      int64
		rows, columns int
	}{{1, 1, 1}, {2 * (side - 1), 1, 2}, {(side - 1) * (side - 1), 2, 2}} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		placements := avoiding(n, kind.rows, kind.columns)
		sum.Add(sum, placements.Mul(placements, big.NewInt(kind.partners)))
	}
	return sum.Mul(sum, big.NewInt(side*side)), nil
}
