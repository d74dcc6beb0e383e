package safesquares

import (
	"context"
	"math/big"

	"example.com/openchess.git/internal/parallel"
)

// includeAndExclude finds the distribution without a board. C(rc, n) placements lie
// within r given rows and c given columns. Sifting those numbers, first by c and then by
// r, leaves the placements that use exactly r rows and c columns, and each of these has
// (n-r)(n-c) safe squares.
func includeAndExclude(ctx context.Context, n int) (distribution, error) {
	sizes := make([]int, n+1)
	for i := range sizes {
		sizes[i] = i
	}
	byRows, err := parallel.Map(ctx, label(n), sizes, func(r int) []*big.Int {
		return sift(n, func(c int) *big.Int { return choose(int64(r*c), n) })
	})
	if err != nil {
		return nil, err
	}
	byColumns, err := parallel.Map(ctx, label(n), sizes, func(c int) []*big.Int {
		return sift(n, func(r int) *big.Int { return byRows[r][c] })
	})
	if err != nil {
		return nil, err
	}
	d := newDistribution(n)
	for c, column := range byColumns {
		for r, placements := range column {
			safe := (n - r) * (n - c)
			d[safe].Add(&d[safe], placements)
		}
	}
	return d, nil
}

// sift is given the number of placements within k given lines out of n, for k = 0..n,
// and returns the number that use exactly k lines. That is C(n, k) times the sum of
// (-1)^i C(k, i) within(k-i), which is the k-th difference of within at 0.
// It overwrites the numbers that it is given.
func sift(n int, within func(k int) *big.Int) []*big.Int {
	counts := make([]*big.Int, n+1)
	for k := range counts {
		counts[k] = within(k)
	}
	for order := 1; order <= n; order++ {
		for k := n; k >= order; k-- {
			counts[k].Sub(counts[k], counts[k-1])
		}
	}
	for k, count := range counts {
		count.Mul(count, choose(int64(n), k))
	}
	return counts
}
