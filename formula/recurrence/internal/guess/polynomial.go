package guess

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// interpolate returns the polynomial p/scale of least degree that has the values at 0, 1, 2, ...
// It is Newton's formula: the sum of the k-th difference at 0 times binomial(x, k).
func interpolate(values []*big.Int) (p, scale poly.Poly) {
	var heads []*big.Int
	for ; len(values) > 0; values = differences(values) {
		heads = append(heads, values[0])
	}
	scale = poly.Of(1)
	for k, head := range slices.Backward(heads) {
		// binomial(x, k+1) is binomial(x, k) times (x-k)/(k+1).
		scale = scale.Mul(poly.Of(int64(k + 1)))
		p = p.Mul(poly.Of(int64(-k), 1)).Add(scale.Mul(poly.New(head)))
	}
	return p, scale
}

// differences returns the difference of each value from the one before it.
func differences(values []*big.Int) []*big.Int {
	result := make([]*big.Int, len(values)-1)
	for i := range result {
		result[i] = new(big.Int).Sub(values[i+1], values[i])
	}
	return result
}

func number(n int) *big.Int { return big.NewInt(int64(n)) }
