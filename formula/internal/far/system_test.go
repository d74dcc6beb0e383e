package far

import (
	"math/big"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

// firstOrder returns the sequence with a(0) = start and a(k+1) = a(k) * above(k)/below(k).
func firstOrder(start Number, above, below poly.Poly) Linear {
	return Linear{new(big.Int), nil, newSystem([]row{{{0, poly.NewRatio(above, below)}}}, []Number{start}), []row{only(0)}}
}

func TestARowWithOnlyItsDiagonalReachesAsFarAsFactorials(t *testing.T) {
	// By Lucas's theorem, each digit 1 of n gives C(2n, n) a factor 2. This n has 20 of them in base 11.
	n, _ := new(big.Int).SetString("11111111111111111111", 11)
	central := firstOrder(ratioConstant(1, 1), poly.Of(2, 4), poly.Of(1, 1))
	checkResidue(t, "C(2n, n)", central.At(n), 11, big.NewInt(1<<20))

	factorial := firstOrder(ratioConstant(1, 1), poly.Of(1, 1), poly.Of(1))
	checkResidue(t, "(10^30)!", factorial.At(tenTo(30)), largePrime, new(big.Int))
}

func TestAnOutputWhoseWeightsVanishIsZero(t *testing.T) {
	powers := firstOrder(ratioConstant(1, 1), poly.Of(2), poly.Of(1))
	x := powers.system.at(big.NewInt(5), row{{0, poly.Of(-5, 1).Ratio()}})
	if got := Small(x); got.Sign() != 0 {
		t.Errorf("(k - 5)*2^k at 5: got %v", got)
	}
}

// A recurrence of 100 steps or more is taken by halves, exactly and modulo M, and one of a few steps is walked.
func TestFarAndNearTermsFollowTheRecurrence(t *testing.T) {
	below := poly.Of(2, -1, 3, -5)
	l := Coefficients(poly.Of(1, 4), below)
	for _, n := range []int64{3, 31, 100, 1001} {
		var parts []Number
		for lag, c := range below {
			parts = append(parts, Product(Integer(c), l.At(big.NewInt(n-int64(lag)))))
		}
		if got := Sum(parts...).exact(newEvaluator(t.Context(), 0).exact); got.above.Sign() != 0 {
			t.Errorf("at %d, it leaves %v", n, got)
		}
		scaled := Product(l.At(big.NewInt(n)), Power(Int(2), big.NewInt(n+1)))
		checkResidue(t, n, scaled, 3*3*3*1009, Small(scaled).Num())
	}
}

func TestTheFractionalPartNeedsOnlyConstantDivisors(t *testing.T) {
	power := Power(Int(2), tenTo(18))
	third := Quotient(Sum(power, Int(1)), Int(3))
	for _, c := range []struct {
		name string
		x    Number
		want *big.Rat
	}{
		{"(2^even + 1)/3", third, big.NewRat(2, 3)},
		{"its negative", Product(Int(-1), third), big.NewRat(1, 3)},
		{"an integer", power, new(big.Rat)},
		{"a square, whose denominator is 9", Power(Sum(power, ratioConstant(1, 3)), big.NewInt(2)), nil},
		{"a quotient of two long numbers", Quotient(power, Sum(power, Int(1))), nil},
		{"a state that divides", Coefficients(poly.Of(1), poly.Of(7, 1, 1)).At(tenTo(18)), nil},
		{"a series that divides", Series(poly.Of(1), poly.NewRatio(poly.Of(1), poly.Of(1, 1)), Int(1), tenTo(18)), nil},
	} {
		if got := FractionalPart(t.Context(), c.x); (got == nil) != (c.want == nil) || got != nil && got.Cmp(c.want) != 0 {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
