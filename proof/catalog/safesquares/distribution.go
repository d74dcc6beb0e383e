package safesquares

import (
	"context"
	"fmt"
	"math/big"
)

// A distribution holds, at index s, the number of placements with s safe squares.
type distribution []big.Int

func newDistribution(n int) distribution { return make(distribution, n*n+1) }

// sum adds up s^power over all placements, with 0^0 = 1.
func (d distribution) sum(power int) *big.Int {
	sum := new(big.Int)
	for safe := range d {
		term := new(big.Int).Exp(big.NewInt(int64(safe)), big.NewInt(int64(power)), nil)
		sum.Add(sum, term.Mul(term, &d[safe]))
	}
	return sum
}

// moment turns a method for the distribution into one for its sum of a power.
func moment(method func(context.Context, int) (distribution, error), power int) func(context.Context, int) (*big.Int, error) {
	return func(ctx context.Context, n int) (*big.Int, error) {
		d, err := method(ctx, n)
		if err != nil {
			return nil, err
		}
		return d.sum(power), nil
	}
}

func label(n int) string { return fmt.Sprintf("%d rooks", n) }
