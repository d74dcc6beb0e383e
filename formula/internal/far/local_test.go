package far

import (
	"errors"
	"math/big"
	"testing"

	"example.com/openchess.git/internal/factor"
)

// runKeeping returns a first run modulo prime^digits.
func runKeeping(t *testing.T, prime uint64, digits int) localRun {
	power := factor.Power{Prime: prime, Exponent: digits}
	return newEvaluator(t.Context(), power.Value()).run(power)
}

func TestValuationsAreKnownForProductsOfConstantsAndFactorials(t *testing.T) {
	for _, c := range []struct {
		name string
		x    Number
		want *big.Int
	}{
		{"18/5", ratioConstant(18, 5), big.NewInt(2)},
		{"5/18", ratioConstant(5, 18), big.NewInt(-2)},
		{"100!^2/3", Product(Power(Factorial(big.NewInt(100)), big.NewInt(2)), ratioConstant(1, 3)), big.NewInt(95)},
		{"0", ratioConstant(0, 1), nil},
		{"100! + 1", Sum(Factorial(big.NewInt(100)), ratioConstant(1, 1)), nil},
	} {
		if got, known := newField(3).valuation(c.x); known != (c.want != nil) || known && got.Cmp(c.want) != 0 {
			t.Errorf("%s at 3: got %v, %v; want %v", c.name, got, known, c.want)
		}
	}
}

func TestANumberWithoutDigitsMayMultiplyButNotDivide(t *testing.T) {
	nine := sum{ratioConstant(4, 1), ratioConstant(5, 1)} // looks like 0 modulo 9
	run := runKeeping(t, 3, 2)
	if got, err := Power(nine, big.NewInt(2)).local(run); err != nil || got.digits != 0 || got.valuation.Int64() != 4 {
		t.Errorf("its square: got %v, %v; want a multiple of 3^4", got, err)
	}
	inverse := Power(nine, big.NewInt(-1))
	if got, err := inverse.local(run); !errors.Is(err, errDigits) {
		t.Errorf("its inverse: got %v, %v", got, err)
	}
	if _, err := run.seconds(inverse); err != nil {
		t.Errorf("the plan for its inverse, which cannot know the digits: got %v", err)
	}
}
