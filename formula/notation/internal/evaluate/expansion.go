package evaluate

import (
	"context"
	"errors"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// An expansion gives the terms of a generating function.
type expansion struct {
	*Definition
	e     *Evaluator
	known series.Series
}

func (x *expansion) term(index *big.Int) (value exact.Number, err error) {
	n := index.Int64()
	if given := x.Given[n]; given != nil {
		return exact.FromRat(given), nil
	}
	failure := x.e.Run("", Value{}, func() {
		if n >= x.known.Known { // a run of terms expands it a few times, each half as far again
			x.expand(max(n+1, min(x.known.Known*3/2, MaxPowers+1)))
		}
		if n >= x.known.Known {
			x.e.Failf(exact.ErrUndecided, "the generating function does not determine it")
		}
		if value = x.known.Coefficient(n); x.Exponential {
			value = x.e.Mul(value, builtin.Factorial(&x.e.Machine, exact.Int(n)))
		}
	})
	return value, x.explain(index, failure)
}

func (x *expansion) expand(known int64) {
	if !x.Series.Has(expr.Series) {
		x.known = x.e.Expand(x.Series, x.Variable, known)
		return
	}
	x.known = x.e.fixedPoint(x.known, known, func(a series.Series) series.Series {
		x.e.Series = func() series.Series { return a }
		return x.e.Expand(x.Series, x.Variable, x.e.Precision)
	})
}

// Fraction returns an ordinary generating function as a quotient of polynomials, if it is written as
// one. They are given from x^0 on, and the denominator has a constant term. They may share factors.
func (d *Definition) Fraction(ctx context.Context) (numerator, denominator []*big.Int, ok bool) {
	const maxDegree = 100_000
	if d.Series == nil || d.Exponential {
		return nil, nil, false
	}
	e := d.evaluator(ctx, MaxWork/20)
	e.Precision = maxDegree + 1
	failure := e.Run(d.Variable, ofSeries(series.X()), func() {
		f := e.quotient(d.Series, d.Variable)
		shift := f.bottom.Valuation()
		if f.bottom.IsZero() || f.top.Valuation() < shift || max(f.top.Degree(), f.bottom.Degree())-shift > maxDegree {
			e.Fail(errNoFraction)
		}
		scale := exact.Int(1)
		for _, m := range append(append([]series.Monomial(nil), f.top.Monomials...), f.bottom.Monomials...) {
			if !m.Coefficient.IsRational() {
				e.Fail(errNoFraction)
			}
			scale = builtin.LCM(&e.Machine, scale, exact.FromInt(m.Coefficient.Denom()))
		}
		dense := func(s series.Series) (coefficients []*big.Int) {
			for n := shift; n <= max(shift, s.Degree()); n++ {
				coefficients = append(coefficients, new(big.Int).Set(e.Mul(s.Coefficient(n), scale).Num()))
			}
			return coefficients
		}
		numerator, denominator = dense(f.top), dense(f.bottom)
	})
	return numerator, denominator, failure == nil
}

var errNoFraction = errors.New("it is no quotient of polynomials")

// A quotient has two polynomials.
type quotient struct{ top, bottom series.Series }

func (e *Evaluator) quotient(tree *expr.Node, x string) quotient {
	r, one := e.Ring(), series.Constant(exact.Int(1))
	if !tree.Mentions(x) || tree.Kind == expr.Variable {
		return quotient{e.Value(tree).AsSeries(), one}
	}
	f := quotient{one, one}
	if tree.Kind == expr.Add || tree.Kind == expr.Sum {
		f.top = series.Constant(exact.Number{})
	}
	include := func(part *expr.Node) {
		g := e.quotient(part, x)
		if tree.Kind == expr.Add || tree.Kind == expr.Sum {
			f = quotient{r.Add(r.Mul(f.top, g.bottom), r.Mul(g.top, f.bottom)), r.Mul(f.bottom, g.bottom)}
		} else {
			f = quotient{r.Mul(f.top, g.top), r.Mul(f.bottom, g.bottom)}
		}
	}
	switch tree.Kind {
	case expr.Add, expr.Multiply:
		for _, part := range tree.Args {
			include(part)
		}
	case expr.Sum, expr.Product:
		e.each(tree, func(k exact.Number) { e.with(tree.Name, number(k), func() { include(tree.Args[0]) }) })
	case expr.Negate:
		f.top = series.Constant(exact.Int(-1))
		include(tree.Args[0])
	case expr.Divide:
		f = e.raise(e.quotient(tree.Args[1], x), exact.Int(-1))
		include(tree.Args[0])
	case expr.Power:
		f = e.raise(e.quotient(tree.Args[0], x), e.Number(tree.Args[1]))
	default:
		e.Fail(errNoFraction)
	}
	if f.top.Known != series.Whole || f.bottom.Known != series.Whole {
		e.Fail(errNoFraction)
	}
	return f
}

func (e *Evaluator) raise(f quotient, exponent exact.Number) quotient {
	if e.Integer(exponent, "an exponent").Sign() < 0 {
		f, exponent = quotient{f.bottom, f.top}, e.Neg(exponent)
	}
	if f.bottom.IsZero() {
		e.Fail(errNoFraction)
	}
	return quotient{e.Ring().Pow(f.top, exponent), e.Ring().Pow(f.bottom, exponent)}
}
