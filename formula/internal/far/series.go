package far

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
)

// A series is the sum of weight(k) * base^k * T(k) over 0 <= k <= last, where T(0) = 1 and
// T(k+1) = T(k) * above(k)/below(k). The three polynomials are primitive.
type series struct {
	weight, above, below poly.Poly
	base                 Number
	last                 *big.Int
	factors              func() (above, below factored)
}

// Series returns the sum of weight(k) * base^k * ratio(0) * ... * ratio(k-1) over 0 <= k < count.
// The count is positive, the base is not 0, and the ratio has no zero or pole at any k < count-1.
func Series(weight poly.Poly, ratio poly.Ratio, base Number, count *big.Int) Number {
	s := series{
		weight: weight.Primitive(), above: ratio.Above.Primitive(), below: ratio.Below.Primitive(),
		base: Product(base, Constant(new(big.Rat).SetFrac(ratio.Above.Content(), ratio.Below.Content()))),
		last: minus(count, one()),
	}
	s.factors = factors(s.above, s.below)
	return Product(Integer(weight.Content()), s)
}

// upTo returns the sum up to the given term, times the base's denominator to that power. Modulo a prime power,
// that is then divided by only once. The state is the sum of the terms before k, and base^k * T(k).
func (s series) upTo(last *big.Int, base fraction) combination {
	above, below := s.above.Mul(poly.New(base.above)), s.below.Mul(poly.New(base.below))
	step := matrix{rows: [][]cell{{{0, below}, {1, s.weight.Mul(below)}}, {{1, above}}}, divisor: s.below}
	text := fmt.Sprintf("%x %x %x %x/%x", s.weight, s.above, s.below, base.above, base.below)
	sums := &system{matrix: step.annihilated(), start: []Number{Int(0), Int(1)}, text: text}
	return combination{sums, []cell{{0, poly.Of(1)}, {1, poly.New(s.weight.At(last))}}, last}
}

func (s series) measure(plan *exactPlan) float64 {
	bits, base := s.base.measure(plan), whole(one())
	if c, ok := s.base.(constant); ok {
		base, bits = fraction{c.value.Num(), c.value.Denom()}, log2(c.value.Denom())
	}
	return plan.multiply(log2(s.last), bits*size(s.last)) + s.upTo(s.last, base).measure(plan)
}

func (s series) exact(run exactRun) fraction {
	base := s.base.exact(run)
	total := s.upTo(s.last, base).exact(run)
	return fraction{total.above, times(total.below, raise(base.below, s.last))}
}

func (s series) local(run localRun) padic {
	above, below := s.factors()
	loss, isLinear := below.valuation(run.prime, s.last), above.rest == nil && below.rest == nil
	digits := run.wordPrecision()
	if !isLinear {
		digits = run.digitsDespite(loss)
	}
	run.digits = max(run.digits, digits)
	base := run.nonzero(s.base.local(run))
	if digits = min(digits, base.digits); isLinear && loss.Sign() > 0 {
		return run.sumByDigits(s, base, digits)
	}

	// Once p has divided so many numerators, and no denominator, all further terms are 0.
	last, scale := s.last, least(base.valuation, new(big.Int))
	for _, l := range above.linear {
		if k, ok := root(l.Offset, l.Slope, run.prime); ok && scale.Sign() == 0 && below.rest == nil && loss.Sign() == 0 {
			last = least(last, plus(fromWord(k+1), times(big.NewInt(int64(digits-1)), fromWord(run.prime))))
		}
	}
	lifted := fraction{run.lift(base, scale, digits), run.lift(run.integer(one(), digits), scale, digits)}
	return s.upTo(last, lifted).modulo(run, digits).timesPower(times(scale, last))
}
