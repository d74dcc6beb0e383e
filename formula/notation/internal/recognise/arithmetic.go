package recognise

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

func (a analysis) times(ts, us terms) terms {
	a.require(min(len(ts), len(us)) <= 1 || len(ts)*len(us) <= mostTerms)
	a.meter.Spend(holonomic.Work(ts, us))
	product := a.roots.Mul(ts, us)
	for _, t := range product {
		degree := 0 // of the ratio, before anything cancels
		for _, p := range t.Monomial {
			if a.require(p.Exponent <= mostDegree); a.ratios[p.Symbol] != nil {
				degree += p.Exponent * a.ratios[p.Symbol].Degree()
			}
		}
		a.require(t.Coefficient.Degree() <= mostDegree && t.Coefficient.Below.Degree() <= mostRatio && degree <= 4*mostRatio)
	}
	return product
}

// raise returns the terms to the power |exponent|.
func (s scope) raise(ts terms, exponent *big.Int, times func(ts, us terms) terms) terms {
	s.require(isWithin(exponent, -mostDegree, mostDegree))
	result, count := rational(constant(1)), new(big.Int).Abs(exponent)
	for bit := count.BitLen() - 1; bit >= 0; bit-- {
		if result = times(result, result); count.Bit(bit) == 1 {
			result = times(result, ts)
		}
	}
	return result
}

// reciprocal returns 1/tree, where the tree is a constant with square roots times one hypergeometric term.
func (a analysis) reciprocal(tree *expr.Node, ts terms) terms {
	a.require(len(ts) > 0 && ts[0].Coefficient.Degree() <= mostRatio && a.nonzero(ts[0].Coefficient.Above))
	monomial := slices.DeleteFunc(slices.Clone(ts[0].Monomial), func(p holonomic.Power) bool { return a.roots[p.Symbol].Degree > 0 })
	scale, ratio := ts[0].Coefficient.Inverse(), a.ratioOf(monomial)
	surd := ts.Mul(terms{{Coefficient: scale, Monomial: monomial.Reciprocal()}})
	a.require(ratio != nil && a.isSurd(surd))
	inverse, err := a.roots.Inverse(a.ctx, surd)
	a.require(err == nil)
	var base far.Number
	if slices.ContainsFunc(ts[:1].Symbols(), a.hasBase) {
		base = far.Quotient(far.Int(1), ratio.base)
	}
	first := far.Quotient(far.Int(1), far.MonomialAt(monomial, a.start))
	tree = expr.New(expr.Divide, tree.At, number(1), tree)
	return a.hypergeometric(tree, first, ratio.Inverse(), base).Mul(inverse).Scale(scale)
}

func (a analysis) power(tree *expr.Node) terms {
	base, exponent := a.terms(tree.Args[0]), a.rational(tree.Args[1])
	if base.Equal(rational(constant(-1))) && exponent.Degree() > 1 { // only the exponent's parity counts
		a.requireWholeSteps(exponent.Quo(constant(2)))
		return a.unchanging(tree)
	}
	if a.requireWholeSteps(exponent); !exponent.IsPoly() {
		a.require(exponent.Below.Equal(poly.Of(2)))
		base = a.squareRoot(base)
	}
	a.require(exponent.Degree() <= 1)
	return a.wholePower(tree, base, exponent.Above)
}

// wholePower returns a power whose exponent has a degree of at most 1.
func (a analysis) wholePower(tree *expr.Node, base terms, exponent poly.Poly) terms {
	r, isRational := base.Rational()
	first, isFixed := exponent.Coefficient(0), exponent.Degree() < 1
	switch {
	case len(base) == 0:
		a.sign(exponent.Ratio())
		return a.unchanging(tree)
	case !isRational && a.isSurd(base) && (!isFixed || first.BitLen() > surdBits):
		return a.surdPower(tree, base, exponent)
	case isRational && r.Degree() == 0:
		return a.geometric(tree, far.Constant(r.First()), exponent)
	case isFixed && first.Sign() < 0:
		return a.raise(a.reciprocal(tree.Args[0], base), first, a.times)
	case isFixed:
		return a.raise(base, first, a.times)
	}
	a.require(!a.moves(tree.Args[0])) // the base is a constant that is too large to be written down
	return a.geometric(tree, a.value(tree.Args[0]), exponent)
}

// geometric returns a constant to a linear power.
func (a analysis) geometric(tree *expr.Node, base far.Number, exponent poly.Poly) terms {
	first, ratio := far.Power(base, exponent.Coefficient(0)), far.Power(base, exponent.Coefficient(1))
	if value := a.written(ratio); value != nil {
		return a.hypergeometric(tree, first, poly.Constant(value), nil)
	}
	return a.hypergeometric(tree, first, constant(1), ratio)
}
