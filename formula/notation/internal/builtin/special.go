package builtin

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/series"
)

// inWholePowers is [Machine.series] for an operation that depends on what the variable is.
func (m *Machine) inWholePowers(v Value) series.Series {
	if m.X != nil && m.X.Valuation() > 1 {
		m.Failf(exact.ErrUndecided, "this is not computed where there are roots of the variable")
	}
	return m.series(v)
}

// Derivative returns v'.
func Derivative(m *Machine, v Value) Value { return ofSeries(m.Ring().Derivative(m.inWholePowers(v))) }

// Integral returns the one that has no constant term.
func Integral(m *Machine, v Value) Value { return ofSeries(m.Ring().Integral(m.inWholePowers(v))) }

// Reversion returns the g with v(g(x)) = x.
func Reversion(m *Machine, v Value) Value { return ofSeries(m.Ring().Reversion(m.inWholePowers(v))) }

// Order returns O(v).
func Order(m *Machine, v Value) Value { return ofSeries(series.Series{Known: m.series(v).Valuation()}) }

// Truncated returns a polynomial that was followed by "+ ...": nothing is known beyond its last power.
func Truncated(m *Machine, v Value) Value {
	s := m.inWholePowers(v)
	if s.Known != series.Whole {
		m.Failf(exact.ErrUndecided, "dots are understood only after a polynomial")
	}
	return ofSeries(s.Truncate(s.Degree() + 1))
}

// LambertW returns the sum of (-n)^(n-1) * v^n/n! over n >= 1.
func LambertW(m *Machine, v Value) Value {
	r, s := m.Ring(), m.series(v)
	return ofSeries(r.Compose(r.FromCoefficients(func(n int64, _ []exact.Number) exact.Number {
		if n == 0 {
			return exact.Number{}
		}
		return m.Quo(m.Pow(exact.Int(-n), exact.Int(n-1)), Factorial(m, exact.Int(n)))
	}), s))
}

// Bessel returns the function h^k/k! * 0F1(; k+1; sign*h^2) of k and 2h, which is I for the sign 1, and J for -1.
func Bessel(sign int64) General {
	return func(m *Machine, args []Value) Value {
		r := m.Ring()
		k, h := m.Natural(m.AsNumber(args[0]), 0, "the Bessel function"), r.Scale(m.series(args[1]), m.half(), 0)
		first := r.Scale(r.Pow(h, exact.Int(k)), m.Quo(exact.Int(1), m.span(0, k)), 0)
		square := r.Scale(r.Mul(h, h), exact.Int(sign), 0)
		return m.Times(ofSeries(first), m.Hypergeometric(nil, []exact.Number{exact.Int(k + 1)}, ofSeries(square)))
	}
}

// Hypergeometric returns pFq(upper; lower; z). At a number, the sum must end by itself.
func (m *Machine) Hypergeometric(upper, lower []exact.Number, z Value) Value {
	next := func(term exact.Number, k int64) exact.Number {
		for _, a := range upper {
			term = m.Mul(term, m.Add(a, exact.Int(k)))
		}
		for _, b := range lower {
			if !term.IsZero() {
				term = m.Quo(term, m.Add(b, exact.Int(k)))
			}
		}
		return m.Quo(term, exact.Int(k+1))
	}
	if r := m.Ring(); z.Series != nil {
		return ofSeries(r.Compose(r.FromCoefficients(func(n int64, earlier []exact.Number) exact.Number {
			if n == 0 {
				return exact.Int(1)
			}
			return next(earlier[n-1], n-1)
		}), *z.Series))
	}
	if !slices.ContainsFunc(upper, func(a exact.Number) bool { return a.IsInt() && m.Sign(a) <= 0 }) {
		m.Failf(exact.ErrUndecided, "this hypergeometric sum does not end")
	}
	var sum exact.Number
	for term, k := exact.Int(1), int64(0); !term.IsZero(); term, k = m.Mul(next(term, k), z.Number), k+1 {
		sum = m.Add(sum, term)
	}
	return number(sum)
}
