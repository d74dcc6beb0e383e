package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// coefficients returns the sequence of the generating function: its first values, and one stretch for all others.
func (s scope) coefficients() *function {
	f := &function{values: map[int64]*big.Rat{}, isRecursive: true}
	isEndless := s.Series.Find(func(n *expr.Node) bool { return n.Is(expr.Infinity) }) != nil
	if !isEndless && len(s.Given) == 0 { // a rational function may have a degree that is too high for the general way
		if above, below, ok := s.Fraction(s.ctx); ok && len(poly.New(below...)) > 0 {
			f.stretches = []far.Linear{far.Coefficients(poly.New(above...), poly.New(below...))}
			return f
		}
	}
	fact := s.seriesFact()
	from := fact.Operator.Lead().PastRoots()
	s.require(isWithin(from, 0, evaluate.MaxPowers))
	start := s.plainTerms(new(big.Int), max(from.Int64(), fact.From)+int64(fact.Operator.Order()), evaluate.MaxWork/100)
	for n, value := range start {
		f.values[int64(n)] = value
	}
	f.stretches = []far.Linear{far.After(holonomic.Sequence{Operator: fact.Operator, Start: start})}
	return f
}

// seriesFact returns the recurrence of the generating function. It holds past all given values.
func (s scope) seriesFact() *holonomic.Fact {
	s.tree = s.Series
	x := expansion{scope: s, field: &field{}, x: whole(rational(poly.Of(0, 1).Ratio()))}
	var value terms
	if s.Series.Has(expr.Series) {
		value = x.solve(func(y quotient) quotient {
			x.self = &y
			return x.add(y, x.of(s.Series).neg())
		})
	} else {
		value = x.polynomial(s.Series)
	}
	x.spendOnSearch(x.monomialsUnder(value), value)
	series, err := x.functions.Equation(s.ctx, value, s.Exponential)
	s.check(err)
	fact := series.Fact()
	if given := s.own.given; len(given) > 0 {
		fact.From = max(fact.From, given[len(given)-1]+1)
	}
	return fact
}

// An expansion turns the trees of a generating function into polynomials in functions of x.
type expansion struct {
	scope
	*field
	x     quotient              // what the variable of the series stands for
	self  *quotient             // the generating function itself, in its own equation
	bound map[string]quotient   // the parameters of a helper, and the unknowns of equations
	given map[string]*expr.Node // the arguments of the helper under way, for texts
}

// A quotient has the denominator 1, unless that has the unknown of an equation.
type quotient struct{ above, below terms }

func whole(p terms) quotient { return quotient{p, rational(constant(1))} }

func (q quotient) neg() quotient { return quotient{q.above.Neg(), q.below} }

func (x expansion) times(p, q terms) terms {
	x.meter.Spend(4 * holonomic.Work(p, q)) // most of it goes into lowest terms
	product := x.functions.Mul(p, q)
	x.require(len(product) <= mostRatio)
	for _, t := range product {
		x.require(t.Coefficient.Degree() <= mostDegree)
	}
	return product
}

func (x expansion) add(p, q quotient) quotient {
	if p.below.Equal(q.below) {
		return quotient{p.above.Add(q.above), p.below}
	}
	return quotient{x.times(p.above, q.below).Add(x.times(q.above, p.below)), x.times(p.below, q.below)}
}

func (x expansion) mul(p, q quotient) quotient {
	return quotient{x.times(p.above, q.above), x.times(p.below, q.below)}
}

func (x expansion) inverse(q quotient) quotient {
	if x.hasUnknown(q.above) {
		return quotient{q.below, q.above}
	}
	return whole(x.times(q.below, x.reciprocal(q.above)))
}

// polynomial returns a tree that must not have an unknown.
func (x expansion) polynomial(tree *expr.Node) terms {
	q := x.of(tree)
	x.require(!x.hasUnknown(q.above) && !x.hasUnknown(q.below))
	return q.above
}

func (x expansion) of(tree *expr.Node) quotient {
	x.meter.Spend(nodeWork)
	x.tree = tree
	if len(tree.FreeVariables()) == 0 && !tree.Has(expr.Series, expr.Apply, expr.Solution) {
		var value *big.Rat
		if x.try(func() { value = x.small(tree) }) == nil {
			return whole(fraction(value))
		}
	}
	switch tree.Kind {
	case expr.Variable:
		if q, ok := x.bound[tree.Name]; ok {
			return q
		}
		x.require(tree.Name == x.Variable)
		return x.x
	case expr.Series:
		at := x.of(tree.Args[0])
		x.require(x.self != nil && at.above.Equal(x.x.above) && at.below.Equal(x.x.below))
		return *x.self
	case expr.Add:
		sum := whole(nil)
		for _, arg := range tree.Args {
			sum = x.add(sum, x.of(arg))
		}
		return sum
	case expr.Negate:
		return x.of(tree.Args[0]).neg()
	case expr.Multiply:
		return x.mul(x.of(tree.Args[0]), x.of(tree.Args[1]))
	case expr.Divide:
		return x.mul(x.of(tree.Args[0]), x.inverse(x.of(tree.Args[1])))
	case expr.Power:
		return x.power(tree)
	case expr.Sum, expr.Product:
		return x.loop(tree)
	case expr.Apply:
		return x.helper(tree)
	case expr.Solution:
		return whole(x.solve(func(y quotient) quotient {
			x.bound = with(x.bound, tree.Name, y)
			return x.add(y, x.of(tree.Args[0]).neg())
		}))
	default:
		x.require(tree.Kind == expr.Call && len(tree.Args) == 1)
		return whole(x.call(tree))
	}
}

// number returns a tree that must be a fraction.
func (x expansion) number(tree *expr.Node) *big.Rat {
	r, ok := x.polynomial(tree).Rational()
	x.require(ok && r.Degree() == 0)
	return r.First()
}

func (x expansion) power(tree *expr.Node) quotient {
	if tree.Args[0].Is(expr.E) {
		return whole(x.exp(x.polynomial(tree.Args[1])))
	}
	base, exponent := x.of(tree.Args[0]), x.number(tree.Args[1])
	x.require(exponent.Denom().BitLen() <= 4)
	if !exponent.IsInt() {
		base = whole(x.root(tree.Args[0], x.polynomial(tree.Args[0]), int(exponent.Denom().Int64())))
	}
	if exponent.Sign() < 0 {
		base = x.inverse(base)
	}
	return quotient{x.raise(base.above, exponent.Num(), x.times), x.raise(base.below, exponent.Num(), x.times)}
}

func (x expansion) loop(tree *expr.Node) quotient {
	first, last := x.number(tree.Args[1]), x.number(tree.Args[2])
	x.require(first.IsInt() && last.IsInt() && minus(last.Num(), first.Num()).Cmp(big.NewInt(mostDegree)) <= 0)
	result, join := whole(nil), x.add
	if tree.Kind == expr.Product {
		result, join = whole(rational(constant(1))), x.mul
	}
	for k := first.Num(); k.Cmp(last.Num()) <= 0; k = plus(k, 1) {
		part := tree.Args[0].Substitute(tree.Name, func(*expr.Node) *expr.Node { return polyTree(poly.New(k), "") })
		result = join(result, x.of(part))
	}
	return result
}

// helper puts the arguments into a helper that has one case, and does not call itself.
func (x expansion) helper(tree *expr.Node) quotient {
	f := x.function(tree)
	x.require(!f.isRecursive && len(f.given) == 0 && len(f.rules) == 1)
	r, inner := f.rules[0], x
	x.require(r.when == nil && len(r.parameters) == len(tree.Args))
	inner.bound, inner.given = map[string]quotient{}, map[string]*expr.Node{}
	for i, p := range r.parameters {
		x.require(p.Step == 1 && p.Shift == 0)
		inner.bound[p.Name], inner.given[p.Name] = x.of(tree.Args[i]), x.inX(tree.Args[i])
	}
	return inner.of(r.right)
}

// inX returns a tree with the arguments of the helper under way in it.
func (x expansion) inX(tree *expr.Node) *expr.Node {
	return tree.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Kind == expr.Variable && x.given[n.Name] != nil {
			return x.given[n.Name]
		}
		return n
	})
}
