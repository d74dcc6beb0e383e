package linear

import (
	"context"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/parallel"
)

// admissible reports whether k - 1, k and k + 1 are all coprime to the side, for k >= 1.
func admissible(k, side int) bool {
	return coprime(k-1, side) && coprime(k, side) && coprime(k+1, side)
}

func coprime(a, b int) bool { return factor.GCD(uint64(a), uint64(b)) == 1 }

// countSlopes counts the admissible k in 1..side, for side <= 2^30.
func countSlopes(ctx context.Context, side int) (uint64, error) {
	const batch = 1 << 16
	return parallel.Sum(ctx, label(side), upTo((side+batch-1)/batch), func(i int) uint64 {
		var slopes uint64
		for k := i*batch + 1; k <= min((i+1)*batch, side); k++ {
			if admissible(k, side) {
				slopes++
			}
		}
		return slopes
	})
}
