package evaluate

import (
	"errors"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// A total is a sum under way.
type total struct {
	numbers   exact.Number
	series    series.Sum
	hasSeries bool
}

func (e *Evaluator) include(sum *total, v Value) {
	if v.Series == nil {
		sum.numbers = e.Add(sum.numbers, v.Number)
		return
	}
	sum.hasSeries = true
	e.ring().Include(&sum.series, *v.Series)
}

func (e *Evaluator) result(sum *total) Value {
	if !sum.hasSeries {
		return number(sum.numbers)
	}
	e.ring().Include(&sum.series, series.Constant(sum.numbers))
	return ofSeries(e.ring().Result(&sum.series))
}

func (e *Evaluator) negate(v Value) Value {
	if v.Series == nil {
		return number(e.Neg(v.Number))
	}
	return ofSeries(e.ring().Scale(*v.Series, exact.Int(-1), 0))
}

func (e *Evaluator) multiply(a, b Value) Value {
	if a.Series == nil && b.Series == nil {
		return number(e.Mul(a.Number, b.Number))
	}
	return ofSeries(e.ring().Mul(a.AsSeries(), b.AsSeries()))
}

func (e *Evaluator) divide(a, b Value) Value {
	if a.Series == nil && b.Series == nil {
		return number(e.Quo(a.Number, b.Number))
	}
	return ofSeries(e.ring().Quo(a.AsSeries(), b.AsSeries()))
}

// product multiplies two factors. If one is 0, the other may have a fraction for a whole argument:
// that is how people write "for even n", as in (1 + (-1)^n) * binomial(n, n/2).
func (e *Evaluator) product(tree *expr.Node) Value {
	var factors [2]Value
	var failures [2]error
	for i, arg := range tree.Args {
		failures[i] = e.attempt(func() { factors[i] = e.Value(arg) })
		if failures[i] != nil && !errors.Is(failures[i], errNotWhole) {
			e.Fail(failures[i])
		}
	}
	for i, err := range failures {
		if err == nil {
			continue
		}
		if other := factors[1-i]; failures[1-i] != nil || other.Series != nil || !other.IsZero() {
			e.Fail(err)
		}
	}
	e.at = tree.At
	return e.multiply(factors[0], factors[1])
}

func (e *Evaluator) power(tree *expr.Node) Value {
	if tree.Args[0].Is(expr.E) {
		return e.elementary(tree, "exp", e.Value(tree.Args[1]))
	}
	base, exponent := e.Value(tree.Args[0]), e.Value(tree.Args[1])
	e.at = tree.At
	switch r := e.ring(); {
	case exponent.Series != nil:
		return ofSeries(r.Exp(r.Mul(*exponent.Series, r.Log(base.AsSeries()))))
	case base.Series != nil:
		return ofSeries(r.Pow(*base.Series, exponent.Number))
	}
	return number(e.Pow(base.Number, exponent.Number))
}
