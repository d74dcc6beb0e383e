package evaluate

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// Fraction returns an ordinary generating function as a quotient of polynomials, if it is written as
// one. They are given from x^0 on, and the denominator has a constant term. They may share factors.
func (d *Definition) Fraction(ctx context.Context) (numerator, denominator []*big.Int, ok bool) {
	const maxDegree = 100_000
	if d.Series == nil || d.Exponential {
		return nil, nil, false
	}
	e := d.evaluator(NewMeter(ctx, MaxWork/20))
	e.Precision = maxDegree + 1
	failure := e.Run(d.Variable, ofSeries(series.X()), func() {
		f := e.quotient(d.Series, d.Variable)
		shift := f.bottom.Valuation()
		if f.bottom.IsZero() || f.top.Valuation() < shift || max(f.top.Degree(), f.bottom.Degree())-shift > maxDegree {
			e.Fail(errNoFraction)
		}
		scale := exact.Int(1)
		for _, m := range slices.Concat(f.top.Monomials, f.bottom.Monomials) {
			scale = builtin.LCM(&e.Machine, scale, builtin.Denominator(&e.Machine, m.Coefficient))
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
	if isSum(tree) {
		f.top = series.Constant(exact.Number{})
	}
	include := func(part *expr.Node) {
		g := e.quotient(part, x)
		if isSum(tree) {
			f = quotient{r.Add(r.Mul(f.top, g.bottom), r.Mul(g.top, f.bottom)), r.Mul(f.bottom, g.bottom)}
		} else {
			f = quotient{r.Mul(f.top, g.top), r.Mul(f.bottom, g.bottom)}
		}
	}
	switch tree.Kind {
	case expr.Add, expr.Multiply, expr.Sum, expr.Product:
		e.each(tree, include)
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
