// Package builtin has the code of the built-in functions, on numbers and on power series. It knows no trees.
package builtin

import (
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/limit"
)

// A Machine computes the functions, and keeps what they are likely to need again.
// Its methods fail as those of [exact.Meter] do.
type Machine struct {
	*exact.Meter

	Precision int64          // how many powers of a series are computed
	X         *series.Series // what the variable of the series under way stands for, or nil
	At        int            // the place in the text of the operation under way
	Function  string         // the name of the function under way, for messages

	tables tables
}

// Unary is the code of a function of one number.
type Unary = func(m *Machine, x exact.Number) exact.Number

// Binary is the code of a function of two numbers.
type Binary = func(m *Machine, x, y exact.Number) exact.Number

// Analytic is the code of a function of a number or a series.
type Analytic = func(m *Machine, v Value) Value

// General is the code of any other function.
type General = func(m *Machine, args []Value) Value

// ErrNotWhole matches the failure of a function that takes integers and was given something else.
var ErrNotWhole = fmt.Errorf("an argument is no integer: %w", exact.ErrUndefined)

// Integer returns x, which must be one.
func (m *Machine) Integer(x exact.Number, what string) *big.Int {
	if !x.IsInt() {
		m.Failf(ErrNotWhole, "%s must be an integer, and is %s", what, x.Brief())
	}
	return x.Num()
}

// Small returns an integer that sets the length of a computation.
func (m *Machine) Small(x exact.Number, what string) int64 {
	const mostBits = 40
	if m.Integer(x, what).BitLen() > mostBits {
		m.Fail(limit.Errorf("%s is too large", what))
	}
	return x.Num().Int64()
}

// Natural is [Machine.Small] for an argument of a function that must be at least the given number.
func (m *Machine) Natural(x exact.Number, least int64, function string) int64 {
	n := m.Small(x, "the argument of "+function)
	if n < least {
		m.Failf(exact.ErrUndefined, "%s has no value at %d", function, n)
	}
	return n
}

func (m *Machine) whole(x exact.Number) *big.Int { return m.Integer(x, "the argument of "+m.Function) }
func (m *Machine) index(x exact.Number) int64    { return m.Small(x, "the argument of "+m.Function) }
func (m *Machine) count(x exact.Number) int64    { return m.Natural(x, 0, m.Function) }

// Truth returns 1 or 0.
func Truth(holds bool) exact.Number {
	if holds {
		return exact.Int(1)
	}
	return exact.Number{}
}

func (m *Machine) half() exact.Number { return m.Quo(exact.Int(1), exact.Int(2)) }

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
