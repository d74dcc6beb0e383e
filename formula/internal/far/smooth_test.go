package far

import (
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

func TestTheFirstValuesDetermineASmoothFunction(t *testing.T) {
	const digits, m = 6, 729
	f, values := newField(3), make([]uint64, 30)
	for j := range values {
		values[j] = poly.Word{2, 1, 1, 1, 1}.At(3*uint64(j), m)
	}
	first := values[:f.points(digits)]
	if got := extrapolate(first, len(values), m); !slices.Equal(got, values) {
		t.Errorf("extrapolated %v, want %v", got, values)
	}
	polynomial := f.interpolate(first, m)
	for j, want := range values {
		if got := polynomial.At(uint64(j), m); got != want {
			t.Errorf("interpolated %d at %d, want %d", got, j, want)
		}
	}
}

func TestASmoothProductMayHaveMoreFactorsThanAWordCounts(t *testing.T) {
	for exponent := int64(30); exponent <= 33; exponent++ {
		count := tenTo(exponent)
		got := newField(7).multiplySmooth([]uint64{3, 10, 17}, count, 343)
		if want := periodicProduct(3, 7, count, 343); got != want {
			t.Errorf("10^%d factors: got %d, want %d", exponent, got, want)
		}
	}
}
