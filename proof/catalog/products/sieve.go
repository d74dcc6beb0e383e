package products

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/bitset"
)

// cacheWindow is a number of values whose marks fill 256 KiB.
const cacheWindow = 1 << 21

func countBySieve(ctx context.Context, n int) (uint64, error) { return sieve(ctx, n, cacheWindow) }

// sieve returns M(n), marking the products in windows of the given width <= 2^30.
func sieve(ctx context.Context, n, width int) (uint64, error) {
	side := uint64(n)
	var windows []window
	for low := uint64(1); low <= side*side; low += uint64(width) {
		windows = append(windows, window{low, min(low+uint64(width), side*side+1)})
	}
	return parallel.Sum(ctx, label(n), windows, func(w window) uint64 { return w.countProducts(side) })
}

// A window is the values from low up to, but without, end.
type window struct{ low, end uint64 }

// countProducts counts the values that are ij with i <= j <= n.
func (w window) countProducts(n uint64) uint64 {
	found := bitset.New(int(w.end - w.low))
	for i := divideUp(w.low, n); i*i < w.end; i++ { // the rows that end at low or later
		first, end := i*max(i, divideUp(w.low, i)), min(i*n+1, w.end)
		markEvery(found, uint(first-w.low), uint(i), uint(end-w.low))
	}
	return uint64(found.Len())
}

func divideUp(a, b uint64) uint64 { return (a + b - 1) / b }

func label(n int) string { return fmt.Sprintf("%d x %d table", n, n) }

// markEvery adds first, first + step, ..., as far as they are below end.
func markEvery(marks bitset.Set, first, step, end uint) {
	for i := first; i < end; i += step {
		marks.Add(int(i))
	}
}
