package far

import (
	"math/big"
	"testing"
)

func TestSmallGivesOnlyValuesThatAreShortQuickAndDefined(t *testing.T) {
	for _, c := range []struct {
		name string
		x    Number
		want *big.Rat
	}{
		{"a constant", ratioConstant(2, 3), big.NewRat(2, 3)},
		{"1/10!", Power(Factorial(big.NewInt(10)), big.NewInt(-1)), big.NewRat(1, 3628800)},
		{"(10^9)!", Factorial(big.NewInt(1e9)), nil},
		{"1/0", Quotient(ratioConstant(1, 1), ratioConstant(0, 1)), nil},
	} {
		if got := Small(c.x); (got == nil) != (c.want == nil) || got != nil && got.Cmp(c.want) != 0 {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
