package expand

import (
	"math/big"
	"reflect"

	"example.com/openchess.git/formula/internal/power"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// function returns a function of a series, or the solution of an equation.
func (e *expander) function(tree *expr.Node) power.Series {
	r := e.ring
	r.HasDivided = r.HasDivided || tree.Kind == expr.Call && !tree.Is(expr.Derivative, expr.Reversion)
	switch {
	case tree.Kind == expr.Apply:
		return e.apply(tree)
	case tree.Kind == expr.Series && e.own != nil:
		if s, ok := r.Compose(*e.own, e.value(tree.Args[0])); ok {
			return s
		}
		e.unsupported("A(u), for another u than a multiple of a power of x,")
	case tree.Kind == expr.Solution:
		return e.solve(e.beginning(tree, startLength), func(a power.Series) power.Series {
			return e.with(variable{name: tree.Name, series: &a, solution: tree}, tree.Args[0])
		})
	case tree.Kind != expr.Call || len(tree.Args) != 1:
	case tree.Is(expr.Sqrt):
		return e.fractionalPower(tree.Args[0], exact.FromRat(big.NewRat(1, 2)))
	case tree.Is(expr.Log):
		if s, _ := e.leading(tree.Args[0], e.value(tree.Args[0])); s.IsMonic && s.Low == 0 {
			return r.Log(s)
		}
	case tree.Is(expr.Derivative) && e.root == 1:
		return r.Derivative(e.value(tree.Args[0]))
	case tree.Is(expr.Integral) && e.root == 1:
		if s := e.settled(tree.Args[0]); s.Low >= 0 {
			return r.Integral(s)
		}
	default:
		if u := e.settled(tree.Args[0]); u.Low > 0 {
			return e.atZero(tree, u)
		}
	}
	e.unsupported(expr.Excerpt(tree.String(), 40))
	return power.Series{}
}

// atZero returns a function of a series without a constant term.
func (e *expander) atZero(call *expr.Node, u power.Series) power.Series {
	r := e.ring
	switch call.Function {
	case expr.Exp:
		return r.Exp(u)
	case expr.Sin, expr.Cos, expr.Tan, expr.Cot, expr.Sec, expr.Csc:
		return e.trigonometric(call.Function-expr.Sin, angle{u, r.Precision, false})
	case expr.Sinh, expr.Cosh, expr.Tanh, expr.Coth, expr.Sech, expr.Csch:
		return e.trigonometric(call.Function-expr.Sinh, angle{u, r.Precision, true})
	case expr.Arctan, expr.Arctanh, expr.Arcsin, expr.Arcsinh:
		square := r.Mul(u, u)
		if call.Is(expr.Arctanh, expr.Arcsin) {
			square = r.Mul(square, r.Integer(-1))
		}
		if call.Is(expr.Arcsin, expr.Arcsinh) {
			return r.Integral(r.Mul(r.Derivative(u), r.Root(r.Add(r.X(0), square), big.NewRat(-1, 2))))
		}
		return r.Integral(r.Quo(r.Derivative(u), r.Add(r.X(0), square)))
	case expr.LambertW:
		return e.solve(e.beginning(call, startLength), func(w power.Series) power.Series { return r.Quo(u, r.Exp(w)) })
	case expr.Reversion:
		// With a start that is right, g - s(g) + x gains a power at each round, though it is not known any further.
		isPointwise := call.Args[0].Find(func(m *expr.Node) bool {
			return m.Kind == expr.Solution || m.Is(expr.Derivative, expr.Integral, expr.Reversion, expr.LambertW)
		}) == nil
		if s, _ := e.leading(call.Args[0], u); s.IsMonic && s.Low == 1 && e.root == 1 && isPointwise {
			return r.FixedPoint(e.start(e.beginning(call, startLength)), func(g power.Series) power.Series {
				return r.Add(g, r.Sub(r.X(1), e.with(variable{name: e.d.Variable, series: &g}, call.Args[0])))
			})
		}
	default:
	}
	e.unsupported(expr.Excerpt(call.String(), 40))
	return power.Series{}
}

// An angle is all that a sine and a cosine depend on.
type angle struct {
	u            power.Series
	precision    int64
	isHyperbolic bool
}

// trigonometric returns the sine, cosine, tangent, cotangent, secant or cosecant, by its place in that list.
// Those of one angle often stand side by side, as in sec(x) + tan(x), and share the work.
func (e *expander) trigonometric(place expr.Function, a angle) power.Series {
	if !reflect.DeepEqual(a, e.angle) {
		e.sin, e.cos = e.ring.SinCos(a.u, a.isHyperbolic)
		e.angle = a
	}
	sin, cos, one := e.sin, e.cos, e.ring.X(0)
	pair := [...][2]power.Series{{sin, one}, {cos, one}, {sin, cos}, {cos, sin}, {one, cos}, {one, sin}}[place]
	return e.ring.Quo(pair[0], pair[1])
}

func (e *expander) with(v variable, tree *expr.Node) power.Series {
	e.variables = append(e.variables, v)
	s := e.value(tree)
	e.variables = e.variables[:len(e.variables)-1]
	return s
}

// start returns the first coefficients of a solution as residues.
func (e *expander) start(exactly series.Series) power.Series {
	exactly = exactly.Truncate(startLength)
	low := exactly.Valuation()
	c := make([]uint64, exactly.Known-low)
	for _, m := range exactly.Monomials {
		c[m.Exponent-low] = e.residue(m.Coefficient)
	}
	s := e.ring.Polynomial(low, c...).Truncate(exactly.Known)
	s.IsMonic = len(c) > 0 && exactly.Coefficient(low).Is(1)
	return s
}

// solve continues the solution of A = next(A), if what is known of A gives more of it. Where Newton's method
// ends, it goes on as the plain evaluator does, a few powers at a time.
func (e *expander) solve(exactly series.Series, next func(power.Series) power.Series) power.Series {
	r, a := e.ring, e.start(exactly)
	goal := r.Precision
	defer func() { r.Precision = goal }()
	improve := func() (gain int64) {
		r.Precision = min(goal, a.Known+a.Known/8) + startLength
		better := next(a)
		if gain = better.Known - a.Known; gain > 0 {
			a = better.From(a.Low)
		}
		return gain
	}
	if a.Known >= goal || improve() <= 0 {
		return a
	}
	r.Precision = goal
	a = r.FixedPoint(a, next)
	for a.Known < goal {
		before := e.exact.Left()
		gain := improve()
		if gain <= 0 {
			break
		}
		rounds := float64(goal-a.Known) / float64(gain)
		e.exact.Foresee(float64(before-e.exact.Left()) * rounds)
	}
	return a
}
