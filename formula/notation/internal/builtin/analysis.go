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
func Log(m *Machine, args Arguments) Value {
	v := args.Value(0)
	if v.Series == nil {
		v = number(m.Log(v.Number))
	} else {
		v = ofSeries(m.Ring().Log(*v.Series))
	}
	if args.Len() == 2 {
		return m.Over(v, number(m.Log(args.Number(1))))
	}
	return v
}

// Sin returns the sine. That of a number may be exact where its cosine is not, and the reverse.
func Sin(m *Machine, v Value) Value {
	if v.Series == nil {
		return number(m.Sin(v.Number))
	}
	sin, _ := m.Ring().SinCos(*v.Series, false)
	return ofSeries(sin)
}

// Cos returns the cosine.
func Cos(m *Machine, v Value) Value {
	if v.Series == nil {
		return number(m.Cos(v.Number))
	}
	_, cos := m.Ring().SinCos(*v.Series, false)
	return ofSeries(cos)
}

// Tan returns sin/cos.
func Tan(m *Machine, v Value) Value { return m.Over(m.sinCos(v)) }

// Cot returns cos/sin.
func Cot(m *Machine, v Value) Value {
	sin, cos := m.sinCos(v)
	return m.Over(cos, sin)
}

// Sec returns 1/cos.
func Sec(m *Machine, v Value) Value { return m.inverse(Cos(m, v)) }

// Csc returns 1/sin.
func Csc(m *Machine, v Value) Value { return m.inverse(Sin(m, v)) }

// Sinh returns (e^v - e^-v)/2.
func Sinh(m *Machine, v Value) Value {
	sinh, _ := m.sinhCosh(v)
	return sinh
}

// Cosh returns (e^v + e^-v)/2.
func Cosh(m *Machine, v Value) Value {
	_, cosh := m.sinhCosh(v)
	return cosh
}

// Tanh returns sinh/cosh.
func Tanh(m *Machine, v Value) Value { return m.Over(m.sinhCosh(v)) }

// Coth returns cosh/sinh.
func Coth(m *Machine, v Value) Value { return m.inverse(Tanh(m, v)) }

// Sech returns 1/cosh.
func Sech(m *Machine, v Value) Value { return m.inverse(Cosh(m, v)) }

// Csch returns 1/sinh.
func Csch(m *Machine, v Value) Value { return m.inverse(Sinh(m, v)) }

func (m *Machine) inverse(v Value) Value { return m.Over(number(exact.Int(1)), v) }

func (m *Machine) sinCos(v Value) (sin, cos Value) {
	if v.Series == nil {
		return Sin(m, v), Cos(m, v)
	}
	s, c := m.Ring().SinCos(*v.Series, false)
	return ofSeries(s), ofSeries(c)
}

func (m *Machine) sinhCosh(v Value) (sinh, cosh Value) {
	if v.Series == nil {
		up, down := m.Mul(m.Exp(v.Number), m.half()), m.Mul(m.Exp(m.Neg(v.Number)), m.half())
		return number(m.Sub(up, down)), number(m.Add(up, down))
	}
	s, c := m.Ring().SinCos(*v.Series, true)
	return ofSeries(s), ofSeries(c)
}

// Arcsin returns the integral of v'/sqrt(1 - v^2).
func Arcsin(m *Machine, v Value) Value { return m.arc(v, -1, m.Neg(m.half())) }

// Arcsinh returns the integral of v'/sqrt(1 + v^2).
func Arcsinh(m *Machine, v Value) Value { return m.arc(v, 1, m.Neg(m.half())) }

// Arctan returns the integral of v'/(1 + v^2).
func Arctan(m *Machine, v Value) Value { return m.arc(v, 1, exact.Int(-1)) }

// Arctanh returns the integral of v'/(1 - v^2).
func Arctanh(m *Machine, v Value) Value { return m.arc(v, -1, exact.Int(-1)) }

func (m *Machine) arc(v Value, sign int64, power exact.Number) Value {
	return ofSeries(m.Ring().Arc(m.series(v), sign, power))
}

// series returns the argument of a function that is not computed for numbers alone.
func (m *Machine) series(v Value) series.Series {
	if v.Series == nil && m.X == nil {
		m.Failf(exact.ErrUndecided, "%s is computed only for a power series", m.Function)
	}
	return v.AsSeries()
}
