package far

import (
	"math/big"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

// firstOrder returns the sequence with a(0) = start and a(k+1) = a(k) * above(k)/below(k).
func firstOrder(start Number, above, below poly.Poly) Linear {
	system := NewSystem([]Row{{{0, poly.NewRatio(above, below)}}}, []Number{start})
	return Linear{System: system, Outputs: []Row{Only(0)}, First: new(big.Int)}
}

func TestARowWithOnlyItsDiagonalReachesAsFarAsFactorials(t *testing.T) {
	// By Lucas's theorem, each digit 1 of n gives C(2n, n) a factor 2. This n has 20 of them in base 11.
	n, _ := new(big.Int).SetString("11111111111111111111", 11)
	central := firstOrder(ratioConstant(1, 1), poly.Of(2, 4), poly.Of(1, 1))
	checkResidue(t, "C(2n, n)", central.System.At(n, Only(0)), 11, big.NewInt(1<<20))

	factorial := firstOrder(ratioConstant(1, 1), poly.Of(1, 1), poly.Of(1))
	checkResidue(t, "(10^30)!", factorial.System.At(tenTo(30), Only(0)), largePrime, new(big.Int))
}

func TestAnOutputWhoseWeightsVanishIsZero(t *testing.T) {
	powers := firstOrder(ratioConstant(1, 1), poly.Of(2), poly.Of(1))
	x := powers.System.At(big.NewInt(5), Row{{0, poly.Of(-5, 1).Ratio()}})
	if got, ok := Small(x); !ok || got.Sign() != 0 {
		t.Errorf("(k - 5)*2^k at 5: got %v, %v", got, ok)
	}
}
