package far

import (
	"math/big"
	"testing"
)

// plainFactorials multiplies and divides by one factorial at a time.
func plainFactorials(f factorials) *big.Rat {
	value := big.NewRat(1, 1)
	for n, exponent := range f {
		factorial := new(big.Rat).SetInt(new(big.Int).MulRange(1, int64(n)))
		for range exponent {
			value.Mul(value, factorial)
		}
		for range -exponent {
			value.Quo(value, factorial)
		}
	}
	return value
}

func TestFactorialsFromPrimesAreInLowestTerms(t *testing.T) {
	for _, f := range []factorials{{}, {300: 1}, {20: 3}, {200: 1, 100: -2}, {30: 2, 50: -1, 7: -3}} {
		got := f.exact(exactRun{ctx: t.Context()})
		if want := plainFactorials(f); got.above.Cmp(want.Num()) != 0 || got.below.Cmp(want.Denom()) != 0 {
			t.Errorf("%v: got %v, want %v", f, got, want)
		}
	}
}
