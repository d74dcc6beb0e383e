package builtin

import (
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/series"
)

// A Value is a number or, if Series is set, a power series.
type Value struct {
	exact.Number
	Series *series.Series
}

func number(x exact.Number) Value    { return Value{Number: x} }
func ofSeries(s series.Series) Value { return Value{Series: &s} }

// AsSeries returns the value as a series, which for a number is a constant.
func (v Value) AsSeries() series.Series {
	if v.Series == nil {
		return series.Constant(v.Number)
	}
	return *v.Series
}

// AsNumber returns a value that must not be a series.
func (m *Machine) AsNumber(v Value) exact.Number {
	if v.Series != nil {
		m.Failf(exact.ErrUndecided, "a number is needed here, and this is a series")
	}
	return v.Number
}

// Ring returns the arithmetic of series at the machine's precision.
func (m *Machine) Ring() series.Ring { return series.Ring{Meter: m.Meter, Precision: m.Precision} }

// Times returns a * b.
func (m *Machine) Times(a, b Value) Value {
	if a.Series == nil && b.Series == nil {
		return number(m.Mul(a.Number, b.Number))
	}
	return ofSeries(m.Ring().Mul(a.AsSeries(), b.AsSeries()))
}

// Over returns a / b.
func (m *Machine) Over(a, b Value) Value {
	if a.Series == nil && b.Series == nil {
		return number(m.Quo(a.Number, b.Number))
	}
	return ofSeries(m.Ring().Quo(a.AsSeries(), b.AsSeries()))
}

// Raised returns base ^ exponent.
func (m *Machine) Raised(base, exponent Value) Value {
	switch r := m.Ring(); {
	case exponent.Series != nil:
		return ofSeries(r.Exp(r.Mul(*exponent.Series, r.Log(base.AsSeries()))))
	case base.Series != nil:
		return ofSeries(r.Pow(*base.Series, exponent.Number))
	}
	return number(m.Pow(base.Number, exponent.Number))
}
