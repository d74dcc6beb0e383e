package coq

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// The methods here walk a tree as "expand" and "invert" do in Tactics.v, and must meet the same leaves.
// The tree was spelled, and its loops have names.

func (t *table) value(tree *expr.Node, p point) value {
	switch args := tree.Args; tree.Kind {
	case expr.Number:
		return constant(tree.Value)
	case expr.Add:
		return holonomic.Sum(slices.Concat(each(args, func(part *expr.Node) value { return t.value(part, p) })...)...)
	case expr.Negate:
		return t.value(args[0], p).Neg()
	case expr.Multiply:
		return product(t.value(args[0], p), t.value(args[1], p))
	case expr.Divide:
		return product(t.value(args[0], p), t.reciprocal(args[1], p))
	case expr.Power:
		return t.raised(args[0], p.index(args[1]), p)
	case expr.If:
		if t.holds(args[0], p) {
			return t.value(args[1], p)
		}
		return t.value(args[2], p)
	case expr.Apply:
		return t.term(t.sequences[tree.Name], p.index(args[0]))
	default:
	}
	switch {
	case tree.Is(expr.Factorial):
		return t.factorial(p.index(tree.Args[0]))
	case tree.Is(expr.Binomial):
		return t.binomial(p.index(tree.Args[0]), p.index(tree.Args[1]))
	case tree.Is(expr.Quotient, expr.Mod) && isNonlinear(tree):
		return t.divided(tree, p)
	default:
		return valueOf(hyper.Product(p.index(tree)))
	}
}

func (t *table) raised(base *expr.Node, x hyper.Linear, p point) value {
	switch {
	case x.IsConstant() && x.C < 0:
		return t.raise(t.reciprocal(base, p), -x.C)
	case x.IsConstant():
		return t.raise(t.value(base, p), x.C)
	case !isConstant(base):
		panic(uncovered("a power in which both the base and the exponent vary"))
	default:
		z, _ := t.number(base, point{}).Rational()
		return t.power(z.At(new(big.Int)), x)
	}
}

func (t *table) reciprocal(tree *expr.Node, p point) value {
	hasK := func(x *expr.Node) bool { return p.index(x).K != 0 }
	switch args := tree.Args; {
	case tree.Kind == expr.Multiply:
		return product(t.reciprocal(args[0], p), t.reciprocal(args[1], p))
	case tree.Kind == expr.Divide:
		return product(t.reciprocal(args[0], p), t.value(args[1], p))
	case tree.Kind == expr.Negate:
		return t.reciprocal(args[0], p).Neg()
	case tree.Kind == expr.Power && p.index(args[1]).IsConstant():
		if exponent := p.index(args[1]).C; exponent >= 0 {
			return t.raise(t.reciprocal(args[0], p), exponent)
		}
		return t.raised(args[0], p.index(args[1]).Times(-1), p)
	case tree.Is(expr.Factorial) && hasK(args[0]):
		return t.overFactorial(p.index(args[0]))
	case tree.Is(expr.Binomial) && slices.ContainsFunc(args, hasK):
		return t.overBinomial(p.index(args[0]), p.index(args[1]))
	case tree.Kind == expr.Add || tree.Kind == expr.Variable || tree.Is(expr.Quotient, expr.Mod):
		if p.k.K != 0 && tree.Mentions("k") {
			return t.overIndex(p.index(tree))
		}
		if isNumber := p.n.IsConstant() && p.k.IsConstant(); !isNumber && !isPolynomial(tree) {
			panic(uncovered("the denominator %s", brief(tree)))
		}
	case tree.Kind == expr.If:
		panic(uncovered("cases in a denominator"))
	}
	return t.inverse(t.value(tree, p))
}

// isPolynomial reports whether a tree has no leaves, and no denominators but numbers.
func isPolynomial(tree *expr.Node) bool {
	return tree.Find(func(n *expr.Node) bool {
		return !isConstant(n) && (n.Kind == expr.Apply || n.Is(expr.Factorial, expr.Binomial) ||
			n.Kind == expr.Divide && !isConstant(n.Args[1]) || n.Kind == expr.Power && n.Args[1].Kind != expr.Number)
	}) == nil
}

// inverse returns 1/v, for a product of symbols that are never 0.
func (t *table) inverse(v value) value {
	if len(v) == 0 {
		panic(uncovered("a division by zero"))
	}
	if len(v) > 1 {
		panic(uncovered("a division by a sum"))
	}
	for _, p := range v[0].Monomial {
		if a := t.symbols[p.Symbol].atom; a == nil || a.IsDown() {
			panic(uncovered("a division by a sum, a product or the term of a sequence"))
		}
	}
	c := v[0].Coefficient
	t.avoidRoots(c.Above)
	return value{{Coefficient: poly.NewRatio(c.Below, c.Above), Monomial: v[0].Monomial.Reciprocal()}}
}

// raise returns a value to any integer.
func (t *table) raise(base value, exponent int64) value {
	if exponent < 0 {
		base, exponent = t.inverse(base), -exponent
	}
	if exponent > mostLines {
		check(errSize)
	}
	return product(slices.Repeat([]value{base}, int(exponent))...)
}

// number returns the value of a tree at a point that is constant. It leaves no line in any table.
func (x *export) number(tree *expr.Node, p point) (v value) {
	x.tabulate(0, hyper.Linear{}, hyper.Linear{}, func(t *table) { v = t.value(tree, p) })
	return v
}

func valueOf(p hyper.Poly) (v value) {
	for _, c := range slices.Backward(p) {
		v = v.Mul(holonomic.Only(0)).Add(holonomic.Rational(c.Ratio()))
	}
	return v
}

func constant(x *big.Int) value { return holonomic.Rational(poly.New(x).Ratio()) }

// product refuses a result that is too large to be written.
func product(factors ...value) value {
	const mostTerms, mostDegree, mostBits = 2000, 200, 20_000
	result := valueOf(hyper.Product())
	for _, factor := range factors {
		if len(result)*len(factor) > 10*mostTerms {
			check(errSize)
		}
		result = result.Mul(factor)
		for _, term := range result {
			c := term.Coefficient
			if len(result) > mostTerms || c.Degree() > mostDegree || max(c.Above.Bits(), c.Below.Bits()) > mostBits {
				check(errSize)
			}
		}
	}
	return result
}
