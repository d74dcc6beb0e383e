package products

import (
	"context"
	"iter"
	"math/big"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// newInRow returns M(n) - M(n-1): how many of n, 2n, ..., n^2 are in no smaller table. Row 0 has none.
//
// The product mn is old if mn = ab with a, b < n. Then n = gh, where g divides b and
// h divides a, and so m = (a/h)(b/g) = ij with i < g and j < h. Conversely, each such
// ij gives an old product. By symmetry, g <= h and i <= j are enough; and for each i,
// the least divisor g above it allows the most j.
func newInRow(n int) uint64 {
	old, i := bitset.New(n), 1
	for g := 2; g*g <= n; g++ {
		if n%g != 0 {
			continue
		}
		for ; i < g; i++ {
			markEvery(old, uint(i*i), uint(i), uint(i*(n/g)))
		}
	}
	return uint64(n - old.Len())
}

func countByRows(ctx context.Context, n int) (uint64, error) {
	return parallel.Sum(ctx, label(n), grid.Indices(n+1), newInRow)
}

// runningCounts yields M(1), M(2), ..., sharing out a batch of rows at a time.
func runningCounts(ctx context.Context) iter.Seq2[*big.Int, error] {
	const batch = 512
	return func(yield func(*big.Int, error) bool) {
		task := progress.Start(ctx, "rows", 0)
		defer task.Done()
		var count uint64
		for last := batch; ; last += batch {
			task.Relabel(label(last))
			gains, err := parallel.Map(ctx, "rows", grid.Indices(batch), func(i int) uint64 { return newInRow(last - batch + 1 + i) })
			if err != nil {
				yield(nil, err)
				return
			}
			for _, gain := range gains {
				count += gain
				if !yield(new(big.Int).SetUint64(count), nil) {
					return
				}
			}
		}
	}
}
