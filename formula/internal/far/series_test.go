package far

import (
	"errors"
	"math/big"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

const largePrime = 1<<61 - 1

func geometricSeries(base Number, count int64) Number {
	return Series(poly.Of(1), poly.Of(1).Ratio(), base, big.NewInt(count))
}

func TestTheBinomialsOfAFarRowAddUpToAPowerOfTwo(t *testing.T) {
	const n, m = 1e18, 4 * 27 * 7
	x := Series(poly.Of(1), poly.NewRatio(poly.Of(n, -1), poly.Of(1, 1)), ratioConstant(1, 1), big.NewInt(n+1))
	checkResidue(t, "row 10^18", x, m, fromWord(powWord(2, big.NewInt(n), m)))
}

func TestAGeometricSeriesReachesFarModuloALargePrime(t *testing.T) {
	want := minus(fromWord(powWord(2, tenTo(18), largePrime)), one())
	checkResidue(t, "10^18 powers of 2", geometricSeries(ratioConstant(2, 1), 1e18), largePrime, want)
}

func TestASeriesEndsOnceTheModulusDividesItsTerms(t *testing.T) {
	x := Series(poly.Of(1), poly.Of(largePrime-5, 1).Ratio(), ratioConstant(1, 1), tenTo(30))
	checkResidue(t, "the ratio k - 5", x, largePrime, big.NewInt(1-5+20-60+120-120))
}

func TestASeriesIsOutOfReachIfItsBaseIs(t *testing.T) {
	base := Coefficients(poly.Of(1), poly.Of(7, 1, 1)).At(big.NewInt(100)) // divides by 7 at each step
	if _, err := newEvaluator(t.Context(), 7).residue(geometricSeries(base, 10)); !errors.Is(err, limit.Err) {
		t.Errorf("got %v", err)
	}
}
