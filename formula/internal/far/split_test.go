package far

import (
	"math/big"
	"reflect"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

// varyingMatrix returns the step (x, y) -> ((8k^2 + 1)x + 2y, 3x + y)/(4k + 5), whose rows have 6 coefficients.
func varyingMatrix() matrix {
	return newMatrix([][]cell{{{0, poly.Of(1, 0, 8)}, {1, poly.Of(2)}}, {{0, poly.Of(3)}, {1, poly.Of(1)}}}, poly.Of(5, 4))
}

func TestSplittingEndsWhereSingleStepsDo(t *testing.T) {
	m, from := varyingMatrix(), big.NewInt(9)
	start := exactScaled{columns: [][]*big.Int{{big.NewInt(4), big.NewInt(-7)}}, divisor: big.NewInt(3)}
	for _, steps := range []int64{0, 1, 31, 32, 33, 127, 200} {
		want, err := m.stepExactly(t.Context(), start, from, big.NewInt(steps))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := m.split(t.Context(), start, from, big.NewInt(steps)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%d steps: got %v, %v; want %v", steps, got, err, want)
		}
	}
}
