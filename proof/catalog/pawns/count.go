package pawns

import (
	"context"
	"math/big"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/profile"
	"example.com/openchess.git/proof/catalog/internal/subsets"
)

// attacks reports whether a pawn on either cell attacks the other.
func attacks(a, b grid.Cell) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx*dx == 1 && dy*dy == 1
}

// A solver returns the most pawns that a board holds in peace, and in how many ways.
type solver func(ctx context.Context, rows, columns int) (pawns int, ways *big.Int, err error)

func bySearch(ctx context.Context, rows, columns int) (int, *big.Int, error) {
	pawns, ways, err := subsets.Most(ctx, grid.Board{Rows: rows, Columns: columns}.Cells(), attacks)
	return pawns, new(big.Int).SetUint64(ways), err
}

func byProfile(ctx context.Context, rows, columns int) (int, *big.Int, error) {
	return profile.Most(ctx, columns, rows, attacks)
}

// onSquare returns the solver's count for the 2n x 2n board, as a function of n.
func onSquare(solve solver) func(context.Context, int) (*big.Int, error) {
	return func(ctx context.Context, n int) (*big.Int, error) {
		_, ways, err := solve(ctx, 2*n, 2*n)
		return ways, err
	}
}

// squaredRatio returns the sequence with a(0) = 1 and a(n) = ((slope*n + offset)/n)^2 * a(n-1).
func squaredRatio(slope, offset int64) recurrence.Recurrence {
	return recurrence.Recurrence{
		Coefficients: []recurrence.Polynomial{
			{new(big.Int), new(big.Int), big.NewInt(-1)},
			{big.NewInt(offset * offset), big.NewInt(2 * slope * offset), big.NewInt(slope * slope)},
		},
		Start: []*big.Int{big.NewInt(1)},
	}
}

// byFormula returns C(m+n, n)^2, the count for the 2m x 2n board, for m < 2^30.
func byFormula(ctx context.Context, m, n int) (*big.Int, error) {
	return squaredRatio(1, int64(m)).Term(ctx, big.NewInt(int64(n)), 0)
}
