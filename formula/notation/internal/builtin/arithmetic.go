package builtin

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
)

// Pi returns the constant.
func Pi(*Machine, []Value) Value { return number(exact.Pi()) }

// E returns the base of the natural logarithm.
func E(m *Machine, _ []Value) Value { return number(m.Exp(exact.Int(1))) }

// Residue is x mod y, but modulo an integer it takes a fraction u/v for u times the inverse of v.
func Residue(m *Machine, x, y exact.Number) exact.Number {
	if !x.IsRational() || x.IsInt() || !y.IsInt() || y.IsZero() {
		return m.Mod(x, y)
	}
	m.Spend(x.Bits() * y.Bits() / 256)
	residue, ok := x.Residue(Abs(m, y).Num())
	if !ok {
		m.Failf(ErrNotWhole, "the denominator of %s has no inverse modulo %s", x.Brief(), y.Brief())
	}
	return exact.FromInt(residue)
}

// Quotient returns x/y, rounded down if y > 0, and else up.
func Quotient(m *Machine, x, y exact.Number) exact.Number {
	if m.Sign(y) < 0 {
		return m.Ceiling(m.Quo(x, y))
	}
	return m.Floor(m.Quo(x, y))
}

// Truncate rounds towards 0.
func Truncate(m *Machine, x exact.Number) exact.Number {
	if m.Sign(x) < 0 {
		return m.Ceiling(x)
	}
	return m.Floor(x)
}

// Round returns floor(x + 1/2).
func Round(m *Machine, x exact.Number) exact.Number { return m.Floor(m.Add(x, m.half())) }

// Frac returns x - floor(x).
func Frac(m *Machine, x exact.Number) exact.Number { return m.Sub(x, m.Floor(x)) }

// Sign returns -1, 0 or 1.
func Sign(m *Machine, x exact.Number) exact.Number { return exact.Int(int64(m.Sign(x))) }

// Abs returns the distance of x from 0.
func Abs(m *Machine, x exact.Number) exact.Number {
	if x.IsRational() || !x.IsExact() || Im(m, x).IsZero() {
		return m.Mul(x, Sign(m, x))
	}
	return m.Sqrt(m.Mul(x, m.Sub(m.Add(m.Real(x), m.Real(x)), x)))
}

// Im returns the imaginary part.
func Im(m *Machine, x exact.Number) exact.Number {
	return m.Quo(m.Sub(x, m.Real(x)), m.Sqrt(exact.Int(-1)))
}

// Numerator returns that of a fraction in lowest terms, with its sign.
func Numerator(m *Machine, x exact.Number) exact.Number { return m.Mul(x, Denominator(m, x)) }

// Denominator returns that of a fraction in lowest terms.
func Denominator(m *Machine, x exact.Number) exact.Number {
	if !x.IsRational() {
		m.Failf(exact.ErrUndecided, "%s is computed only for fractions", m.Function)
	}
	return exact.FromInt(x.Denom())
}

// Min returns the lesser number.
func Min(m *Machine, x, y exact.Number) exact.Number {
	if m.Cmp(x, y) < 0 {
		return x
	}
	return y
}

// Max returns the greater number.
func Max(m *Machine, x, y exact.Number) exact.Number { return m.Neg(Min(m, m.Neg(x), m.Neg(y))) }

// GCD returns the greatest fraction of which x and y are whole multiples, or 0 if both are 0.
func GCD(m *Machine, x, y exact.Number) exact.Number {
	scale := m.Mul(Denominator(m, x), Denominator(m, y))
	return m.Quo(m.GCD(m.Mul(x, scale).Num(), m.Mul(y, scale).Num()), scale)
}

// LCM returns |x*y| / gcd(x, y), or 0 if either is 0.
func LCM(m *Machine, x, y exact.Number) exact.Number {
	if y.IsZero() {
		return y
	}
	return Abs(m, m.Mul(x, m.Quo(y, GCD(m, x, y))))
}

// Bitwise returns an operation on the bits of integers. It takes a negative one in two's complement.
func Bitwise(operation func(z, x, y *big.Int) *big.Int) Binary {
	return func(m *Machine, x, y exact.Number) exact.Number {
		m.Spend(x.Bits()/8 + y.Bits()/8)
		return exact.FromInt(operation(new(big.Int), m.whole(x), m.whole(y)))
	}
}

// Compares returns the condition that x - y has one of the signs.
func Compares(signs ...int) Binary {
	return func(m *Machine, x, y exact.Number) exact.Number { return Truth(slices.Contains(signs, m.Cmp(x, y))) }
}

// IsEqual returns [x = y], also for complex numbers.
func IsEqual(m *Machine, x, y exact.Number) exact.Number { return Truth(m.Equal(x, y)) }

// Not returns [x = 0].
func Not(m *Machine, x exact.Number) exact.Number { return IsEqual(m, x, exact.Number{}) }

// Divides returns whether y is a whole multiple of x.
func Divides(m *Machine, x, y exact.Number) exact.Number {
	return Truth(y.IsZero() || !x.IsZero() && m.Mod(y, x).IsZero())
}
