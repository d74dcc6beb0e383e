package expand

import (
	"example.com/openchess.git/formula/internal/power"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A table names a series whose coefficients a formula looks up: that of a function, or of a [x^m].
type table struct {
	function    expr.Function
	coefficient *expr.Node
}

// lookUp returns a coefficient of a table, which it extends if need be.
func (e *expander) lookUp(name table, n int64, build func(known int64) power.Series) uint64 {
	s, ok := e.tables[name]
	if !ok || n >= s.Known {
		if n > MaxPower {
			e.exact.Fail(ErrPowers)
		}
		outer := e.ring.Precision
		e.ring.Precision = min(max(n+1, 2*s.Known, 1), MaxPower+1)
		s = build(e.ring.Precision)
		e.tables[name], e.ring.Precision = s, outer
	}
	if n >= s.Known {
		e.exact.Fail(power.ErrImprecise)
	}
	return s.Coefficient(n)
}

// coefficient returns [x^m] of a series. One that depends on no other variable is kept.
func (e *expander) coefficient(tree *expr.Node) uint64 {
	if e.root != 0 {
		e.unsupported("a series in two variables")
	}
	name, inner := table{coefficient: tree}, &evaluate.Definition{Line: e.d.Line, Series: tree.Args[0], Variable: tree.Name}
	if len(expr.Named(expr.Solution, tree.At, tree.Name, tree.Args[0]).FreeVariables()) > 0 {
		defer delete(e.tables, name)
	}
	return e.lookUp(name, e.integer(tree.Args[1]), func(known int64) power.Series { return e.expand(inner, known) })
}

// tabled returns the term of a named sequence that has a quick generating function.
func (e *expander) tabled(call *expr.Node) (term uint64, ok bool) {
	if call.Is(expr.Binomial) {
		return e.binomial(call)
	}
	if !needsSeries(call) && !call.Is(expr.Factorial) {
		return 0, false
	}
	n, ok := e.number(call.Args[0]).Int64()
	if !ok || n < 0 {
		return 0, false
	}
	return e.named(call.Function, n), true
}

// binomial takes a long one from factorials, if they have inverses.
func (e *expander) binomial(call *expr.Node) (term uint64, ok bool) {
	const short = 20
	n, isTop := e.small(call.Args[0])
	k, isBottom := e.small(call.Args[1])
	if !isTop || !isBottom || min(k, n-k) < short || n > MaxPower || !e.ring.IsUnit(e.named(expr.Factorial, n)) {
		return 0, false
	}
	r := e.ring
	factorial := func(n int64) power.Series { return r.Polynomial(0, e.named(expr.Factorial, n)) }
	return r.Quo(factorial(n), r.Mul(factorial(k), factorial(n-k))).Coefficient(0), true
}

func (e *expander) named(function expr.Function, n int64) uint64 {
	return e.lookUp(table{function: function}, n, func(int64) power.Series {
		switch r := e.ring; function {
		case expr.Partitions:
			return r.Partitions()
		case expr.Bell:
			return r.Bell()
		case expr.Bernoulli:
			r.Precision++
			return r.Laplace(r.Quo(r.X(1), r.Exp(r.X(1)).From(1)))
		default:
			return r.Laplace(r.Quo(r.X(0), r.Sub(r.X(0), r.X(1))))
		}
	})
}
