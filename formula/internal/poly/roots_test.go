package poly

import (
	"math/big"
	"testing"
)

func TestTheFirstRootIsTheLeastThatIsANaturalNumber(t *testing.T) {
	for _, c := range []struct {
		p    Poly
		want *big.Int
	}{
		{nil, new(big.Int)},
		{Of(0, -3, 1), new(big.Int)},
		{Of(-9, 1).Mul(Of(-4, 1)).Mul(Of(-3, 2)).Mul(Of(1, 1)), big.NewInt(4)},
		{Of(-3, 2), nil},
		{Of(5), nil},
	} {
		if got := c.p.FirstRoot(); got.String() != c.want.String() {
			t.Errorf("%v: got %v, want %v", c.p, got, c.want)
		}
	}
}
