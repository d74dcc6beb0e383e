package far

import (
	"context"
	"math"
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
)

// divisors are what a recipe shows of its denominator.
type divisors struct {
	multiple  uint64 // of the constants that it divides by, as far as a word holds it
	hasOthers bool   // whether the denominator may have a prime that the multiple lacks
}

func (d *divisors) extend(divisor *big.Int) {
	missing := divisor.Uint64() / factor.GCD(divisor.Uint64(), d.multiple)
	if divisor.IsUint64() && missing > 0 && d.multiple <= math.MaxUint64/missing {
		d.multiple *= missing
	} else {
		d.hasOthers = true
	}
}

func (d *divisors) include(numbers ...Number) {
	for _, x := range numbers {
		switch x := x.(type) {
		case constant:
			d.extend(x.value.Denom())
		case sum:
			d.include(x...)
		case product:
			for _, p := range x {
				if c, ok := p.base.(constant); ok && p.exponent.Sign() < 0 {
					d.extend(new(big.Int).Abs(c.value.Num()))
				} else {
					d.include(p.base)
					d.hasOthers = d.hasOthers || p.exponent.Sign() < 0
				}
			}
		case series:
			d.include(x.base)
			d.hasOthers = d.hasOthers || x.below.Degree() > 0
		case combination:
			d.include(x.start...)
			d.hasOthers = d.hasOthers || !x.divisor.Equal(poly.Of(1))
		}
	}
}

// probe looks for a prime in the denominator of the term at n, among those of the constants that it divides by. If it
// divides by more, the smallest primes and those of n are likely ones, as in c!/n!. It tries only what takes next to no time.
func (e *evaluator) probe(x Number, n *big.Int) error {
	const probeSeconds = 0.005
	d := divisors{multiple: 1}
	d.include(x)
	suspects := factor.Of(d.multiple)
	if d.hasOthers {
		suspects = append(suspects, factor.Of(2*3*5*7)...)
	}
	if d.hasOthers && n.IsUint64() && n.Sign() > 0 {
		suspects = append(suspects, factor.Of(n.Uint64())...)
	}
	for _, power := range suspects {
		run := e.run(factor.Power{Prime: power.Prime, Exponent: 1})
		if valuation, known := run.valuation(x); known {
			if valuation.Sign() < 0 {
				return run.errFraction()
			}
		} else if seconds, err := run.seconds(x); err == nil && seconds < probeSeconds {
			if value, err := run.try(x); err == nil && value.isFraction() {
				return run.errFraction()
			}
		}
	}
	return nil
}

// FractionalPart returns x - floor(x), or nil unless x divides only by constants, and the work is short.
// If d*x is an integer, that is its residue modulo d, over d. The residue shows whether it is one, as no other prime can stop it.
func FractionalPart(ctx context.Context, x Number) *big.Rat {
	const mostSeconds = 1
	d := divisors{multiple: 1}
	if d.include(x); d.hasOthers {
		return nil
	}
	e, multiple := newEvaluator(ctx, d.multiple), Product(x, Integer(fromWord(d.multiple)))
	if _, seconds, err := e.choose(multiple); err != nil || seconds > mostSeconds {
		return nil
	}
	residue, _, err := e.integer(multiple)
	if err != nil {
		return nil
	}
	return new(big.Rat).SetFrac(residue, fromWord(d.multiple))
}
