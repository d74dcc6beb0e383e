package power

import (
	"math/big"
	"slices"

	"example.com/openchess.git/internal/limit"
)

// A Product multiplies many series. Each factor goes the quickest of three ways. The zero value is empty.
type Product struct {
	// Unit is a number that most powers of x are multiples of, or 0 for 1.
	Unit int64

	euler        []int64  // at d, the exponent of 1 - x^(d*Unit)
	logarithm    Sum      // of factors with a long step, such as 1 + k*x^k
	above, below []Series // the other factors, multiplied in pairs of like degree
	step         int64    // of all factors
	count        int      // of the factors so far, but for those in euler
	isNotMonic   bool
}

// Multiply takes s^e into the product.
func (r *Ring) Multiply(p *Product, s Series, e int32) {
	p.Unit, p.step, p.isNotMonic = max(p.Unit, 1), gcd(s.Step(), p.step), p.isNotMonic || !s.IsMonic
	isBinomial := s.Low == 0 && s.Known >= r.Precision && len(s.c) == 2 && s.c[0] == 1 && s.step%p.Unit == 0
	switch {
	case isBinomial && s.c[1] == r.m-1:
		r.addEuler(p, s.step, int64(e))
	case isBinomial && s.c[1] == 1: // 1 + y = (1 - y^2)/(1 - y)
		r.addEuler(p, 2*s.step, int64(e))
		r.addEuler(p, s.step, -int64(e))
	default:
		r.multiply(p, s, int64(e))
	}
}

// MultiplyByPower takes s^e into the product, for a series that starts with 1 and any e that has this residue.
func (r *Ring) MultiplyByPower(p *Product, s Series, e uint64) { r.Include(&p.logarithm, r.Log(s), e) }

func (r *Ring) addEuler(p *Product, power, e int64) {
	if power >= r.Precision {
		return
	}
	d := int(power / p.Unit)
	if d >= len(p.euler) {
		length := places(r.Precision, p.Unit)
		if d < length/32 {
			length = 16 * d
		}
		longer := make([]int64, length)
		r.meter.Spend(int64(len(longer)))
		copy(longer, p.euler)
		p.euler = longer
	}
	p.euler[d] += e
}

func (r *Ring) multiply(p *Product, s Series, e int64) {
	const pairings = 16 // what a power of x costs in pairs, for each that it costs in a logarithm
	const few = 4       // factors that are not worth an exponential
	degree := min(float64(s.degree())*float64(max(e, -e)), float64(r.Precision)/(2*pairings))
	hasLongStep := len(s.c) > 1 && float64(r.Precision/s.step) < pairings*degree
	switch p.count++; {
	case e == 0:
	case p.count > few && s.Low == 0 && hasLongStep && s.c[0] == 1 && r.CanDivide():
		r.MultiplyByPower(p, s, r.Residue(e))
	case e > 0:
		p.above = r.push(p.above, r.Pow(s, big.NewInt(e)))
	default:
		p.below = r.push(p.below, r.Pow(s, big.NewInt(-e)))
	}
}

// push keeps the degrees of the factors falling by a third or more each.
func (r *Ring) push(factors []Series, s Series) []Series {
	for last := len(factors) - 1; last >= 0 && 3*s.degree() >= 2*factors[last].degree(); last-- {
		s, factors = r.Mul(factors[last], s), factors[:last]
	}
	return append(factors, s)
}

// Result returns the product, which must then be left alone.
func (r *Ring) Result(p *Product) Series {
	etas := r.takeEtas(p.euler, p.Unit)
	for _, eta := range etas {
		r.multiply(p, r.pentagonal(int64(eta.d)*p.Unit), eta.exponent)
	}
	r.refuseOneByOne(p.euler)
	for d, e := range p.euler {
		if e != 0 {
			r.multiply(p, r.Binomial(1, 0, -1, int64(d)*p.Unit), e)
		}
	}
	if p.logarithm.isStarted {
		p.above = append(p.above, r.Exp(p.logarithm.total))
	}
	all := func(factors []Series) Series {
		product := r.X(0)
		for _, s := range slices.Backward(factors) {
			product = r.Mul(s, product)
		}
		return product
	}
	result := r.Quo(all(p.above), all(p.below))
	if p.step != 0 && gcd(p.step, result.Step()) != result.Step() { // factors may have cancelled modulo M alone
		result = r.Add(result, Series{Low: result.Low, Known: result.Known, step: p.step, c: []uint64{0, 0}})
	}
	result.IsMonic = !p.isNotMonic && len(result.c) > 0
	return result
}

// refuseOneByOne fails at once if there is no logarithm modulo M, and the factors are too many to do without.
func (r *Ring) refuseOneByOne(euler []int64) {
	const mostSteps = 4e9
	steps := 0.0
	for d, e := range euler {
		if e != 0 {
			steps += min(float64(len(euler)), 32*float64(d))
		}
	}
	if steps > mostSteps && !r.CanDivide() {
		r.meter.Fail(limit.Errorf("so long a product needs a logarithm, which divides by %d, a factor of the modulus",
			r.invertible(r.Precision)))
	}
}

// An eta is a power of the product of all 1 - x^(k*d*Unit).
type eta struct {
	d        int
	exponent int64
}

// takeEtas replaces all the factors 1 - x^d by a few etas, if it can. That is so for most kinds of partition,
// which then need no logarithm, and so suit any modulus.
func (r *Ring) takeEtas(euler []int64, unit int64) (etas []eta) {
	const most = 24
	if len(euler) < max(most, places(r.Precision, unit)) {
		return nil
	}
	r.meter.Spend(5 * int64(len(euler)))
	add := func(d int, exponent int64) {
		for multiple := d; multiple < len(euler); multiple += d {
			euler[multiple] += exponent
		}
	}
	for d := 1; d < len(euler) && len(etas) <= most; d++ {
		if exponent := euler[d]; exponent != 0 {
			etas = append(etas, eta{d, exponent})
			add(d, -exponent)
		}
	}
	if len(etas) <= most {
		return etas
	}
	for _, eta := range etas {
		add(eta.d, eta.exponent)
	}
	return nil
}
