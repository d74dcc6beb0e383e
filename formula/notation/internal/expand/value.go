package expand

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/power"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// value returns the value of a tree.
func (e *expander) value(tree *expr.Node) power.Series {
	e.exact.Spend(40)
	r := e.ring
	if n, ok := e.small(tree); ok {
		return r.Integer(n)
	}
	switch tree.Kind {
	case expr.Variable:
		if v := e.variable(tree.Name); v.series != nil {
			return *v.series
		}
	case expr.Add:
		return e.sum(tree)
	case expr.Negate:
		return r.Mul(e.value(tree.Args[0]), r.Integer(-1))
	case expr.Multiply:
		return r.Mul(e.value(tree.Args[0]), e.value(tree.Args[1]))
	case expr.Divide:
		if tree.Args[1].Kind == expr.Product && !e.isNumber(tree.Args[1]) {
			return r.Mul(e.value(tree.Args[0]), e.product(tree.Args[1], -1))
		}
		bottom := e.settled(tree.Args[1])
		if !e.isNumber(tree) || r.IsUnit(bottom.Coefficient(0)) || tree.Find(needsSeries) != nil {
			return r.Quo(e.value(tree.Args[0]), bottom)
		}
	case expr.Power:
		return e.power(tree)
	case expr.If:
		if e.exact.Holds(e.closed(tree.Args[0])) {
			return e.value(tree.Args[1])
		}
		return e.value(tree.Args[2])
	case expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct:
		if !e.isNumber(tree) || tree.Find(needsSeries) != nil {
			return e.loop(tree)
		}
	case expr.Coefficient:
		return r.Polynomial(0, e.coefficient(tree))
	case expr.Call:
		if term, ok := e.tabled(tree); ok {
			return r.Polynomial(0, term)
		}
	default:
	}
	if !e.isNumber(tree) {
		return e.function(tree)
	}
	return r.Polynomial(0, e.residue(e.number(tree)))
}

func (e *expander) sum(tree *expr.Node) power.Series {
	if a, low, ok := e.monomial(tree.Args[0]); ok && len(tree.Args) == 2 {
		if b, high, ok := e.monomial(tree.Args[1]); ok && low < high {
			return e.ring.Binomial(a, low, b, high)
		}
	}
	var sum power.Sum
	for _, part := range tree.Args {
		if part.Kind == expr.Negate {
			e.ring.Include(&sum, e.value(part.Args[0]), e.ring.Residue(-1))
		} else {
			e.ring.Include(&sum, e.value(part), 1)
		}
	}
	// An equation rests on lowest powers: (A(x) - 1)^2 is known further than A(x) is. In a loop they cost too much to find.
	if isInLoop := e.variables[len(e.variables)-1].series == nil; !isInLoop || tree.Has(expr.Series) {
		return e.settle(tree, e.ring.Total(&sum))
	}
	return e.ring.Total(&sum)
}

func (e *expander) power(tree *expr.Node) power.Series {
	r, base, exponent := e.ring, tree.Args[0], tree.Args[1]
	if n, ok := e.small(exponent); ok && n >= 0 {
		return r.Pow(e.value(base), big.NewInt(n))
	}
	switch {
	case e.isNumber(exponent):
	case base.Is(expr.E):
		return e.function(expr.Exp.Of(tree.At, exponent))
	default:
		return e.function(expr.Exp.Of(tree.At, expr.New(expr.Multiply, tree.At, exponent, expr.Log.Of(tree.At, base))))
	}
	n := e.number(exponent)
	switch {
	case n.IsInt():
		return r.Pow(e.settled(base), n.Num())
	case e.isNumber(base):
		return r.Polynomial(0, e.residue(e.number(tree)))
	}
	return e.fractionalPower(base, n)
}

// fractionalPower returns a power whose exponent is no integer. The plain evaluator gives that of the lowest term.
func (e *expander) fractionalPower(base *expr.Node, exponent exact.Number) power.Series {
	r := e.ring
	s, first := e.leading(base, e.value(base))
	if first.IsZero() || !exponent.IsRational() {
		e.unsupported("such a power")
	}
	low, ok := e.exact.Mul(exact.Int(s.Low), exponent).Int64()
	if !ok {
		e.exact.Fail(series.ErrFractional)
	}
	scale := e.exact.Pow(first, exponent)
	root := r.Root(r.Quo(s, r.Polynomial(s.Low, e.residue(first))), exponent.Rat())
	root = r.Mul(root, r.Mul(r.X(low), r.Polynomial(0, e.residue(scale))))
	root.IsMonic = scale.Is(1)
	return root
}

// apply puts the arguments into a function that the line defines by one equation.
func (e *expander) apply(tree *expr.Node) power.Series {
	const mostCalls = 20
	cases := e.d.Line.Functions[tree.Name]
	if len(cases) != 1 || cases[0].When != nil || len(cases[0].Parameters) != len(tree.Args) || e.calls == mostCalls {
		e.unsupported("a series that is defined by cases, or as a continued fraction,")
	}
	put := func(body *expr.Node, name string, value *expr.Node) *expr.Node {
		return body.Substitute(name, func(*expr.Node) *expr.Node { return value })
	}
	body := cases[0].Body
	for i, p := range cases[0].Parameters { // names that no text has keep one argument out of the next
		if p.Step != 1 || p.Shift != 0 {
			e.unsupported("a series that is defined by cases")
		}
		body = put(body, p.Name, expr.Named(expr.Variable, tree.At, fmt.Sprint(i)))
	}
	body = put(body, cases[0].Variable, expr.Named(expr.Variable, tree.At, e.d.Variable))
	for i, arg := range tree.Args {
		body = put(body, fmt.Sprint(i), e.closed(arg))
	}
	e.calls++
	defer func() { e.calls-- }()
	return e.value(body)
}
