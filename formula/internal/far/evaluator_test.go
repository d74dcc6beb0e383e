package far

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"example.com/openchess.git/internal/limit"
)

// A pricedOne is the number 1, at a stated cost.
type pricedOne struct{ largest, exactSeconds, localSeconds float64 }

func (x pricedOne) measure(plan *exactPlan) float64 {
	plan.seconds += x.exactSeconds
	plan.multiply(0, x.largest)
	return 0
}

func (pricedOne) exact(exactRun) fraction { return whole(one()) }

func (x pricedOne) local(run localRun) padic {
	run.spend(x.localSeconds)
	return run.integer(one(), run.digits)
}

func ratioConstant(above, below int64) Number { return Constant(big.NewRat(above, below)) }

func TestResiduesAtThePrimePowersAreJoined(t *testing.T) {
	x := Quotient(Factorial(big.NewInt(40)), Power(Factorial(big.NewInt(20)), big.NewInt(2)))
	want := new(big.Int).Binomial(40, 20)
	for _, m := range []uint64{101, 360, 1e9, 17 * 19 * 43, math.MaxUint64} {
		if got, err := newEvaluator(t.Context(), m).residue(x); err != nil || got != toWord(want, m) {
			t.Errorf("modulo %d: got %d, %v; want %d", m, got, err, toWord(want, m))
		}
	}
}

func TestUpTo1024DigitsMayCancel(t *testing.T) {
	for lost, want := range map[int64]error{0: nil, 1: nil, 5: nil, 65: nil, 1024: nil, 1025: limit.Err} {
		scale := raise(big.NewInt(3), big.NewInt(lost))
		cancelling := sum{Integer(plus(times(big.NewInt(7), scale), one())), ratioConstant(-1, 1)}
		got, err := newEvaluator(t.Context(), 9).residue(Quotient(cancelling, Integer(scale)))
		if !errors.Is(err, want) || err == nil && got != 7 {
			t.Errorf("%d digits cancel: got %d, %v; want 7 or %v", lost, got, err, want)
		}
	}
}

func TestAResidueIsNotComputedForAFractionOrOutOfReach(t *testing.T) {
	_, err := newEvaluator(t.Context(), 12).residue(ratioConstant(5, 3))
	if !errors.Is(err, ErrFraction) || err.Error() != "no integer: 3 divides its denominator" {
		t.Errorf("5/3 modulo 12: got %v", err)
	}
	if _, err := newEvaluator(t.Context(), 12).residue(pricedOne{localSeconds: 2 * maxSeconds}); !errors.Is(err, limit.Err) {
		t.Errorf("too much work: got %v", err)
	}
}

func TestAProbeFindsThePrimesOfConstantDenominators(t *testing.T) {
	third := func(x Number) Number { return Quotient(x, ratioConstant(3, 1)) }
	twoTo := func(n int64) Number { return Power(ratioConstant(2, 1), big.NewInt(n)) }
	factorial := Factorial(big.NewInt(9)) // has 3^4
	for _, c := range []struct {
		name string
		x    Number
		want error
	}{
		{"9!/81", Quotient(factorial, ratioConstant(81, 1)), nil},
		{"9!/243", Quotient(factorial, ratioConstant(243, 1)), ErrFraction},
		{"(2^odd + 1)/3", third(Sum(twoTo(1e18+1), ratioConstant(1, 1))), nil},
		{"(2^even + 1)/3", third(Sum(twoTo(1e18), ratioConstant(1, 1))), ErrFraction},
	} {
		if err := newEvaluator(t.Context(), 7).probe(c.x, one()); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
}
