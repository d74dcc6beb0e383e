package builtin

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/limit"
)

// Omega returns the number of primes that divide x.
func Omega(m *Machine, x exact.Number) exact.Number { return exact.Int(int64(len(m.primePowers(x)))) }

// BigOmega returns the number of prime factors of x, with repeats.
func BigOmega(m *Machine, x exact.Number) exact.Number {
	count := 0
	for _, power := range m.primePowers(x) {
		count += power.Exponent
	}
	return exact.Int(int64(count))
}

// NumDiv returns the number of divisors.
func NumDiv(m *Machine, x exact.Number) exact.Number {
	return m.multiplicative(x, func(p factor.Power) exact.Number { return exact.Int(int64(p.Exponent) + 1) })
}

// Totient returns Euler's phi.
func Totient(m *Machine, x exact.Number) exact.Number {
	return m.multiplicative(x, func(p factor.Power) exact.Number { return exact.Uint(p.Value() - p.Value()/p.Prime) })
}

// Moebius returns (-1)^omega(x), or 0 if a square divides x.
func Moebius(m *Machine, x exact.Number) exact.Number {
	return m.multiplicative(x, func(p factor.Power) exact.Number { return m.Neg(Truth(p.Exponent == 1)) })
}

// Rad returns the product of the primes that divide x.
func Rad(m *Machine, x exact.Number) exact.Number {
	return m.multiplicative(x, func(p factor.Power) exact.Number { return exact.Uint(p.Prime) })
}

// Sigma returns the sum of the divisors, each to the power of the second argument if there is one.
func Sigma(m *Machine, args []Value) Value {
	k := exact.Int(1)
	if len(args) == 2 {
		k = m.AsNumber(args[1])
	}
	return number(m.multiplicative(m.AsNumber(args[0]), func(p factor.Power) (sum exact.Number) {
		for range p.Exponent + 1 {
			sum = m.Add(m.Mul(sum, m.Pow(exact.Uint(p.Prime), k)), exact.Int(1))
		}
		return sum
	}))
}

func (m *Machine) multiplicative(x exact.Number, local func(factor.Power) exact.Number) exact.Number {
	product := exact.Int(1)
	for _, power := range m.primePowers(x) {
		product = m.Mul(product, local(power))
	}
	return product
}

// Cyclotomic returns the product of (x^d - 1)^moebius(n/d) over the divisors d of n. Where x^d = 1,
// that factor has a simple zero, and its slope there is in proportion to d.
func Cyclotomic(m *Machine, args []Value) Value {
	n, x := m.AsNumber(args[0]), args[1]
	product, zeros := number(exact.Int(1)), 0
	for _, d := range m.Divisors(n) {
		sign := Moebius(m, m.Quo(n, d))
		if sign.IsZero() {
			continue
		}
		part := m.Raised(x, number(d))
		switch {
		case part.Series != nil:
			part = ofSeries(m.Ring().Sub(*part.Series, series.Constant(exact.Int(1))))
		case part.Is(1):
			part, zeros = number(d), zeros+m.Sign(sign)
		default:
			part = number(m.Sub(part.Number, exact.Int(1)))
		}
		product = m.Times(product, m.Raised(part, number(sign)))
	}
	return m.Times(product, number(Truth(zeros == 0)))
}

// primePowers factors |x|.
func (m *Machine) primePowers(x exact.Number) []factor.Power {
	n := new(big.Int).Abs(m.Integer(x, "a number whose divisors are needed"))
	if n.Sign() == 0 {
		m.Failf(exact.ErrUndefined, "it needs the divisors of %s", x.Brief())
	}
	if !n.IsUint64() {
		m.Fail(limit.Errorf("divisors are found only below 2^64"))
	}
	return m.Factor(n.Uint64())
}

// Divisors returns those of a positive integer, in no order.
func (m *Machine) Divisors(x exact.Number) []exact.Number {
	if x.IsInt() && m.Sign(x) < 0 {
		m.Failf(exact.ErrUndefined, "it needs the divisors of %s", x.Brief())
	}
	all := []exact.Number{exact.Int(1)}
	for _, power := range m.primePowers(x) {
		count := len(all)
		for i := range count * power.Exponent {
			all = append(all, m.Mul(all[i], exact.Uint(power.Prime)))
		}
	}
	return all
}
