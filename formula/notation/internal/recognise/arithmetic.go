package recognise

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

func (a *analysis) arithmetic(tree *expr.Node) (_ terms, err error) {
	parts := make([]terms, len(tree.Args))
	for i, arg := range tree.Args {
		if parts[i], err = a.terms(arg); err != nil {
			return nil, err
		}
	}
	switch tree.Kind {
	case expr.Add:
		return sumOf(parts), nil
	case expr.Negate:
		return parts[0].Neg(), nil
	case expr.Divide:
		if parts[1], err = a.reciprocal(tree.Args[1], parts[1]); err != nil {
			return nil, err
		}
	default:
	}
	return a.times(parts[0], parts[1])
}

func sumOf(parts []terms) terms { return holonomic.Sum(slices.Concat(parts...)...) }

func (a *analysis) power(tree *expr.Node) (terms, error) {
	base, err := a.terms(tree.Args[0])
	if err != nil {
		return nil, err
	}
	exponent, err := a.rational(tree.Args[1])
	if err != nil {
		return nil, err
	}
	if base.Equal(rational(unit().Neg())) && exponent.Degree() > 1 { // only the exponent's parity counts
		if err := wholeSteps(exponent.Quo(poly.Of(2).Ratio())); err != nil {
			return nil, err
		}
		return a.constant(tree)
	}
	if err := wholeSteps(exponent); err != nil {
		return nil, err
	}
	if exponent.Below.Equal(poly.Of(2)) {
		if base, err = a.squareRoot(base); err != nil {
			return nil, err
		}
	} else if !exponent.Below.Equal(poly.Of(1)) {
		return nil, errShape
	}
	return a.wholePower(tree, base, exponent.Above)
}

func (a *analysis) wholePower(tree *expr.Node, base terms, exponent poly.Poly) (_ terms, err error) {
	r, isRational := base.Rational()
	first, step := exponent.Coefficient(0), exponent.Coefficient(1)
	switch {
	case exponent.Degree() > 1:
		return nil, errShape
	case len(base) == 0:
		a.sign(exponent.Ratio())
		return a.constant(tree)
	case !isRational && a.isSurd(base) && (step.Sign() != 0 || first.BitLen() > 9):
		return a.surdPower(tree, base, exponent)
	case isRational && r.Degree() == 0:
		return a.geometric(tree, far.Constant(r.At(first)), exponent), nil
	case step.Sign() == 0 && first.Sign() < 0:
		if base, err = a.reciprocal(tree.Args[0], base); err != nil {
			return nil, err
		}
		return a.raise(base, new(big.Int).Neg(first))
	case step.Sign() == 0:
		return a.raise(base, first)
	case a.moves(tree.Args[0]):
		return nil, errShape
	}
	x, err := a.value(tree.Args[0]) // a constant that is too large to be written down
	if err != nil {
		return nil, err
	}
	return a.geometric(tree, x, exponent), nil
}

// geometric returns a constant to a linear power.
func (a *analysis) geometric(tree *expr.Node, base far.Number, exponent poly.Poly) terms {
	first, ratio := far.Power(base, exponent.Coefficient(0)), far.Power(base, exponent.Coefficient(1))
	if value, ok := a.written(ratio); ok {
		return a.hypergeometric(tree, first, poly.Constant(value), nil)
	}
	return a.hypergeometric(tree, first, unit(), ratio)
}

func (a *analysis) times(ts, us terms) (terms, error) {
	if min(len(ts), len(us)) > 1 && len(ts)*len(us) > mostTerms {
		return nil, errShape
	}
	a.meter.Spend(holonomic.Work(ts, us))
	product := a.roots.Mul(ts, us)
	for _, t := range product {
		degree := 0 // of the ratio, before anything cancels
		for _, p := range t.Monomial {
			if ratio := a.symbols[p.Symbol].ratio; ratio != nil {
				degree += p.Exponent * ratio.Degree()
			}
			if p.Exponent > mostDegree {
				return nil, errShape
			}
		}
		if t.Coefficient.Degree() > mostDegree || t.Coefficient.Below.Degree() > mostRatio || degree > 4*mostRatio {
			return nil, errShape
		}
	}
	return product, nil
}

// raise returns the terms to a power that is not negative.
func (a *analysis) raise(ts terms, exponent *big.Int) (result terms, err error) {
	if exponent.Cmp(big.NewInt(mostDegree)) > 0 {
		return nil, errShape
	}
	result = rational(unit())
	for bit := exponent.BitLen() - 1; bit >= 0 && err == nil; bit-- {
		if result, err = a.times(result, result); err == nil && exponent.Bit(bit) == 1 {
			result, err = a.times(result, ts)
		}
	}
	return result, err
}

// reciprocal returns 1/tree, where the tree is a constant with square roots times one hypergeometric term.
func (a *analysis) reciprocal(tree *expr.Node, ts terms) (terms, error) {
	if len(ts) == 0 {
		return nil, errShape
	}
	lead := ts[0].Coefficient
	if lead.Degree() > mostRatio || !a.nonzero(lead.Above) {
		return nil, errShape
	}
	monomial := slices.DeleteFunc(slices.Clone(ts[0].Monomial), func(p holonomic.Power) bool { return a.roots[p.Symbol].Degree > 0 })
	ratio, base, ok := a.ratioOf(monomial)
	surd := ts.Mul(terms{{Coefficient: unit().Quo(lead), Monomial: monomial.Reciprocal()}})
	if !ok || !a.isSurd(surd) {
		return nil, errShape
	}
	inverse, err := a.roots.Inverse(a.ctx, surd)
	if err != nil {
		return nil, errShape
	}
	base = far.Quotient(integer(1), base)
	if !slices.ContainsFunc(monomial, func(p holonomic.Power) bool { return a.hasBase(p.Symbol) }) {
		base = nil
	}
	first := far.Quotient(integer(1), far.MonomialAt(monomial, a.start))
	tree = expr.New(expr.Divide, tree.At, number(1), tree)
	return a.hypergeometric(tree, first, unit().Quo(ratio), base).Mul(inverse).Scale(unit().Quo(lead)), nil
}
