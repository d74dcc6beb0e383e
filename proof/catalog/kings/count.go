package kings

import (
	"context"
	"math/big"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/profile"
	"example.com/openchess.git/proof/catalog/internal/subsets"
)

// attacks reports whether kings on the two distinct cells attack each other.
func attacks(a, b grid.Cell) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx*dx <= 1 && dy*dy <= 1
}

// A method returns K(m, n), for m, n >= 0.
type method func(ctx context.Context, m, n int) (*big.Int, error)

func bySearch(ctx context.Context, m, n int) (*big.Int, error) {
	ways, err := subsets.Count(ctx, grid.Board{Rows: 2 * m, Columns: 2 * n}.Cells(), attacks, m*n)
	return new(big.Int).SetUint64(ways), err
}

func byProfile(ctx context.Context, m, n int) (*big.Int, error) {
	_, ways, err := profile.Most(ctx, 2*n, 2*m, attacks)
	return ways, err
}

// onSquare returns K(n, n) as a function of n.
func onSquare(count method) func(context.Context, int) (*big.Int, error) {
	return func(ctx context.Context, n int) (*big.Int, error) { return count(ctx, n, n) }
}

// byAntidiagonals returns K(i, s-i) as a function of s(s+1)/2 + i. It turns each board
// so that its rows are the short way, which costs the least.
func byAntidiagonals(count method) func(context.Context, int) (*big.Int, error) {
	return func(ctx context.Context, index int) (*big.Int, error) {
		s := 0
		for endOfAntidiagonal(s) < index {
			s++
		}
		i := index - s*(s+1)/2
		return count(ctx, max(i, s-i), min(i, s-i))
	}
}

// endOfAntidiagonal returns the index of K(s, 0), the last entry with m + n = s.
func endOfAntidiagonal(s int) int { return s*(s+1)/2 + s }
