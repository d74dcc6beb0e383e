package queens

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

func countBySearch(ctx context.Context, n int) (uint64, error) {
	return queen.CountBySearch(ctx, label(n), n, queen.Covers)
}

// countByMasks counts the solutions whose first queen is in the lower half twice: once
// more for their mirror images.
func countByMasks(ctx context.Context, n int) (uint64, error) {
	return parallel.Sum(ctx, label(n), queen.Prefixes(n), func(prefix []int) uint64 {
		if n == 0 || 2*prefix[0] == n-1 {
			return queen.Count(n, prefix)
		}
		if 2*prefix[0] < n-1 {
			return 2 * queen.Count(n, prefix)
		}
		return 0
	})
}

func label(n int) string { return fmt.Sprintf("%d queens", n) }
