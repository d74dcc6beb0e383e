package far

import (
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

// constantStep returns the step of 2a(n+order) = a(n) + 2a(n+1) + ... + order*a(n+order-1), and a first state.
func constantStep(order int, m uint64) (wordMatrix, scaled) {
	var next Row
	start := scaled{divisor: 7}
	for i := range order {
		next = append(next, Entry{i, poly.Constant(big.NewRat(int64(i+1), 2))})
		start.entries = append(start.entries, uint64(i*i+3))
	}
	return newMatrix(cleared(companion(order, next)...)).mod(m), start
}

func TestHalvingEndsWhereSingleStepsDo(t *testing.T) {
	for _, m := range []uint64{1000, 1<<61 - 1} {
		for order := 1; order <= 5; order++ {
			w, start := constantStep(order, m)
			for _, steps := range []int64{0, 1, 2, 3, 4, 5, 31, 32, 1001} {
				checkRoute(t, w.byHalving(0, big.NewInt(steps)), w, start, 0, steps)
			}
		}
	}
}

func TestGraeffeSquaresTheRoots(t *testing.T) {
	const m = 1009
	withRoots := func(a, b, c int64) []uint64 { return poly.Of(1, -a).Mul(poly.Of(1, -b)).Mul(poly.Of(1, -c)).Mod(m) }
	mirrored, squared, err := graeffe(t.Context(), withRoots(2, 3, 5), m)
	if err != nil || !slices.Equal(mirrored, withRoots(-2, -3, -5)) || !slices.Equal(squared, withRoots(4, 9, 25)) {
		t.Errorf("got %v, %v, %v", mirrored, squared, err)
	}
}
