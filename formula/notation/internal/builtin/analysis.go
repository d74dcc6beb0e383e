package builtin

import (
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/series"
)

// Sqrt returns the square root.
func Sqrt(m *Machine, v Value) Value {
	if v.Series == nil {
		return number(m.Sqrt(v.Number))
	}
	return m.Raised(v, number(m.half()))
}

// Exp returns e^v.
func Exp(m *Machine, v Value) Value {
	if v.Series == nil {
		return number(m.Exp(v.Number))
	}
	return ofSeries(m.Ring().Exp(*v.Series))
}

// Log returns the logarithm to the base of its second argument, or else the natural one.
func Log(m *Machine, args []Value) Value {
	v := args[0]
	if v.Series == nil {
		v = number(m.Log(v.Number))
	} else {
		v = ofSeries(m.Ring().Log(*v.Series))
	}
	if len(args) == 2 {
		return m.Over(v, number(m.Log(m.AsNumber(args[1]))))
	}
	return v
}

// A Side is the top or the bottom of a trigonometric function, or of a hyperbolic one.
type Side int

// The sides. The tangent, for one, is Sine over Cosine, and the secant Unit over Cosine.
const (
	Sine Side = iota
	Cosine
	Unit
)

// Circular returns the trigonometric function top/bottom.
func Circular(top, bottom Side) Analytic {
	return func(m *Machine, v Value) Value {
		if v.Series != nil {
			return m.ratio(*v.Series, false, top, bottom)
		}
		// The sine of a number may be exact where its cosine is not, and the reverse.
		sides := [...]func(exact.Number) exact.Number{m.Sin, m.Cos, func(exact.Number) exact.Number { return exact.Int(1) }}
		return number(m.Quo(sides[top](v.Number), sides[bottom](v.Number)))
	}
}

// Hyperbolic returns the hyperbolic function top/bottom.
func Hyperbolic(top, bottom Side) Analytic {
	return func(m *Machine, v Value) Value {
		if v.Series != nil {
			return m.ratio(*v.Series, true, top, bottom)
		}
		up, down := m.Exp(v.Number), m.Exp(m.Neg(v.Number))
		twice := [...]exact.Number{m.Sub(up, down), m.Add(up, down), exact.Int(2)}
		return number(m.Quo(twice[top], twice[bottom]))
	}
}

func (m *Machine) ratio(s series.Series, isHyperbolic bool, top, bottom Side) Value {
	sin, cos := m.Ring().SinCos(s, isHyperbolic)
	sides := [...]series.Series{sin, cos, series.Constant(exact.Int(1))}
	return ofSeries(m.Ring().Quo(sides[top], sides[bottom]))
}

// Arc returns the integral of v' over the root-th root of 1 + sign*v^2: arcsin, arctan, or one of their hyperbolic kin.
func Arc(sign, root int64) Analytic {
	return func(m *Machine, v Value) Value {
		return ofSeries(m.Ring().Arc(m.series(v), sign, m.Quo(exact.Int(-1), exact.Int(root))))
	}
}

// series returns the argument of a function that is not computed for numbers alone.
func (m *Machine) series(v Value) series.Series {
	if v.Series == nil && m.X == nil {
		m.Failf(exact.ErrUndecided, "%s is computed only for a power series", m.Function)
	}
	return v.AsSeries()
}
