package evaluate

import (
	"errors"
	"fmt"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/limit"
)

// ErrPowers refuses a coefficient beyond [MaxPowers].
var ErrPowers = limit.Errorf("a series is expanded only up to x^20000")

// loop returns the value of a sum or product. An empty sum is 0, and an empty product 1.
func (e *Evaluator) loop(tree *expr.Node) Value {
	isSum := tree.Kind == expr.Sum || tree.Kind == expr.DivisorSum
	var sum total
	product := number(exact.Int(1))
	step := func(k exact.Number) {
		if part := e.body(tree, k); isSum {
			e.include(&sum, part)
		} else {
			product = e.Times(product, part)
		}
	}
	switch {
	case len(tree.Args) == 2 || !tree.Args[2].Is(expr.Infinity):
		e.each(tree, step)
	case e.X != nil && e.usesSeries(tree):
		return ofSeries(e.infiniteSeries(tree))
	default:
		for _, ray := range e.rays(tree) {
			for i := range e.numbersToTake(tree, ray) {
				step(exact.Int(ray.After(i).From))
			}
		}
	}
	if isSum {
		return e.result(&sum)
	}
	return product
}

func (e *Evaluator) body(loop *expr.Node, k exact.Number) (part Value) {
	e.with(loop.Name, number(k), func() { part = e.Value(loop.Args[0]) })
	e.At = loop.At
	return part
}

// each calls step for each value of a finite loop's variable. It gives up as soon as the steps so far
// show that the rest cannot be afforded.
func (e *Evaluator) each(loop *expr.Node, step func(k exact.Number)) {
	if len(loop.Args) == 2 {
		for _, divisor := range e.Divisors(e.Number(loop.Args[1])) {
			step(divisor)
		}
		return
	}
	k, last := e.Ceiling(e.Number(loop.Args[1])), e.Floor(e.Number(loop.Args[2]))
	steps, _ := e.Sub(last, k).Num().Float64()
	before := e.Left()
	for done := int64(1); e.Cmp(k, last) <= 0; k, done = e.Add(k, exact.Int(1)), done+1 {
		step(k)
		if done >= 64 && done&(done-1) == 0 {
			e.Foresee(float64(before-e.Left()) / float64(done) * (steps - float64(done)) / 2)
		}
	}
}

// coefficient returns [x^n] of a series.
func (e *Evaluator) coefficient(tree *expr.Node) Value {
	n := e.Small(e.Number(tree.Args[1]), "the power of a coefficient")
	if n > MaxPowers {
		e.Fail(ErrPowers)
	}
	expanded := e.Expand(tree.Args[0], tree.Name, n+1)
	if expanded.Known <= n {
		e.Fail(series.ErrImprecise)
	}
	return number(expanded.Coefficient(n))
}

// Expand returns a tree as a series in x that is known below x^known, or as far as it can be known.
// Roots of x may occur on the way, as in eta(x) or cos(sqrt(x)): it then computes in powers of that root.
func (e *Evaluator) Expand(tree *expr.Node, x string, known int64) (s series.Series) {
	if e.X != nil {
		e.Failf(exact.ErrUndecided, "a series in two variables is not computed")
	}
	var err error
	for _, root := range [...]int64{1, 2, 24} {
		err = e.attempt(func() {
			e.X = new(e.Ring().Pow(series.X(), exact.Int(root)))
			e.with(x, ofSeries(*e.X), func() { s = e.Ring().Contract(e.expandFully(tree, known*root), root) })
		})
		if !errors.Is(err, series.ErrFractional) {
			break
		}
	}
	if err != nil {
		e.Fail(WithEtaHint(tree, err))
	}
	return s
}

// WithEtaHint adds to an error for a root of the variable, if the tree has the one that Dedekind's eta brings.
func WithEtaHint(tree *expr.Node, err error) error {
	root := expr.New(expr.Divide, 0, expr.Integer(0, 1), expr.Integer(0, 24))
	if !errors.Is(err, series.ErrFractional) || tree.Find(root.Equal) == nil {
		return err
	}
	return fmt.Errorf("%w; eta(x) is x^(1/24)*Product_{k>=1} (1-x^k), and PARI's eta(x) is that product alone", err)
}

// expandFully tries again with more precision where powers cancel.
func (e *Evaluator) expandFully(tree *expr.Node, known int64) series.Series {
	const tries = 5
	e.Precision = max(known, 1) + 2
	var best *series.Series
	for try := 1; ; try++ {
		var s series.Series
		err := e.attempt(func() { s = e.Value(tree).AsSeries() })
		switch {
		case err != nil && (try == tries || !errors.Is(err, series.ErrImprecise)):
			e.Fail(err)
		case err != nil:
			e.Precision = 2*e.Precision + 8
		case s.Known >= known || try == tries || best != nil && s.Known <= best.Known:
			return s
		default:
			best = &s
			e.Precision += min(int64(try)*(known-s.Known), 4*e.Precision+256)
		}
	}
}
