package evaluate

import (
	"errors"

	"example.com/openchess.git/formula/notation/internal/builtin"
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
	e.Ring().Include(&sum.series, *v.Series)
}

func (e *Evaluator) result(sum *total) Value {
	if !sum.hasSeries {
		return number(sum.numbers)
	}
	e.Ring().Include(&sum.series, series.Constant(sum.numbers))
	return ofSeries(e.Ring().Result(&sum.series))
}

// product multiplies two factors. If one is 0, the other may have a fraction for a whole argument:
// that is how people write "for even n", as in (1 + (-1)^n) * binomial(n, n/2).
func (e *Evaluator) product(tree *expr.Node) Value {
	var factors [2]Value
	var failures [2]error
	for i, arg := range tree.Args {
		failures[i] = e.attempt(func() { factors[i] = e.Value(arg) })
		if failures[i] != nil && !errors.Is(failures[i], builtin.ErrNotWhole) {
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
	e.At = tree.At
	return e.Times(factors[0], factors[1])
}

func (e *Evaluator) power(tree *expr.Node) Value {
	if tree.Args[0].Is(expr.E) {
		return e.call(expr.Exp.Of(tree.At, tree.Args[1]))
	}
	base, exponent := e.Value(tree.Args[0]), e.Value(tree.Args[1])
	e.At = tree.At
	return e.Raised(base, exponent)
}
