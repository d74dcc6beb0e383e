package evaluate

import (
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/limit"
)

// ErrPowers refuses a coefficient beyond [MaxPowers].
var ErrPowers = limit.Errorf("a series is expanded only up to x^20000")

// coefficient returns [x^n] of a series.
func (e *Evaluator) coefficient(tree *expr.Node) exact.Number {
	n := e.Small(e.Number(tree.Args[1]), "the power of a coefficient")
	if n > MaxPowers {
		e.Fail(ErrPowers)
	}
	expanded := e.Expand(tree.Args[0], tree.Name, n+1)
	if expanded.Known <= n {
		e.Fail(series.ErrImprecise)
	}
	return expanded.Coefficient(n)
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

// fixedPoint solves A = next(A) below x^known, or as far as the equation determines A. What is known of A
// gives more of it. If nothing comes of knowing nothing, it looks for a solution that starts with 0, then with 1.
func (e *Evaluator) fixedPoint(a series.Series, known int64, next func(series.Series) series.Series) series.Series {
	outer := e.Precision
	defer func() { e.Precision = outer }()
	improve := func(from series.Series) bool {
		var better series.Series
		e.Precision = min(known+1, from.Known+from.Known/8+4)
		if err := e.attempt(func() { better = next(from) }); err != nil && a.Known > 0 || errors.Is(err, limit.Err) {
			e.Fail(err)
		}
		if better.Known <= from.Known || e.Ring().Sub(better, from).Valuation() < from.Known {
			return false
		}
		a = better
		return true
	}
	one := series.Constant(exact.Int(1))
	if a.Known == 0 && !improve(a) && !improve(series.Series{Known: 1}) && !improve(one.Truncate(1)) {
		e.Failf(exact.ErrUndecided, "its equation does not give the series coefficient by coefficient")
	}
	for improved := true; a.Known < known && improved; {
		improved = improve(a)
	}
	return a
}

// coefficients returns a function that gives the terms of a generating function.
func (d *Definition) coefficients(e *Evaluator) source {
	var f series.Series
	return func(index *big.Int) (value exact.Number, err error) {
		n := index.Int64()
		if given := d.Given[n]; given != nil {
			return exact.FromRat(given), nil
		}
		failure := e.Try(func() {
			if n >= f.Known { // a run of terms expands it a few times, each half as far again
				f = d.extend(e, f, max(n+1, min(f.Known*3/2, MaxPowers+1)))
			}
			if n >= f.Known {
				e.Failf(exact.ErrUndecided, "the generating function does not determine it")
			}
			if value = f.Coefficient(n); d.Exponential {
				value = e.Mul(value, builtin.Factorial(&e.Machine, exact.Int(n)))
			}
		})
		return value, d.explain(index, failure)
	}
}

// extend returns the generating function below x^known, or as far as it can be known, from a shorter part of it.
func (d *Definition) extend(e *Evaluator, f series.Series, known int64) series.Series {
	if !d.Series.Has(expr.Series) {
		return e.Expand(d.Series, d.Variable, known)
	}
	return e.fixedPoint(f, known, func(a series.Series) series.Series {
		e.Series = func() series.Series { return a }
		return e.Expand(d.Series, d.Variable, e.Precision)
	})
}

// Beginning returns the generating function below x^known, or as far as it can be known, and makes
// that the evaluator's own. It belongs inside [Evaluator.Run].
func (d *Definition) Beginning(e *Evaluator, known int64) series.Series {
	f := d.extend(e, series.Series{}, known)
	e.Series = func() series.Series { return f }
	return f
}
