package builtin

import (
	"math/big"
	"math/bits"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/limit"
)

// IsPrime returns 1 or 0.
func IsPrime(m *Machine, x exact.Number) exact.Number {
	n := m.whole(x)
	if n.BitLen() > 64 {
		m.Fail(limit.Errorf("primes are decided only below 2^64"))
	}
	return Truth(n.Sign() > 0 && slices.Equal(m.Factor(n.Uint64()), []factor.Power{{Prime: n.Uint64(), Exponent: 1}}))
}

// IsSquare returns whether x is the square of a fraction.
func IsSquare(m *Machine, x exact.Number) exact.Number {
	whole := m.Mul(Numerator(m, x), Denominator(m, x))
	return Truth(m.Sign(whole) >= 0 && m.Sqrt(whole).IsInt())
}

// IsPower returns whether x is base^k for some k >= 0.
func IsPower(m *Machine, x, base exact.Number) exact.Number {
	if m.whole(base).BitLen() <= 1 || !x.IsInt() || x.IsZero() {
		return Truth(x.Is(1) || m.Equal(x, base))
	}
	return IsEqual(m, x, m.Pow(base, Valuation(m, x, base)))
}

// Prime returns the x-th prime.
func Prime(m *Machine, x exact.Number) exact.Number {
	index := m.Natural(x, 1, m.Function)
	m.sieve(index*int64(bits.Len64(uint64(index))+1) + 1) // the n-th prime is below n*(log2(n) + 2)
	return exact.Int(m.tables.primes[index-1])
}

// PrimePi returns the number of primes up to x.
func PrimePi(m *Machine, x exact.Number) exact.Number { return exact.Int(m.primesUpTo(x)) }

func (m *Machine) primesUpTo(x exact.Number) int64 {
	bound := m.index(m.Floor(x))
	m.sieve(bound)
	count, _ := slices.BinarySearch(m.tables.primes, bound+1)
	return int64(count)
}

// Primorial returns the product of the primes up to x.
func Primorial(m *Machine, x exact.Number) exact.Number {
	count, last := m.primesUpTo(x), m.neighbour(&m.tables.primorials)
	if count < last.n {
		*last = neighbour{value: exact.Int(1)}
	}
	*last = neighbour{n: count, value: m.Mul(last.value, m.productOf(m.tables.primes[last.n:count]))}
	return last.value
}

func (m *Machine) productOf(factors []int64) exact.Number {
	switch len(factors) {
	case 0:
		return exact.Int(1)
	case 1:
		return exact.Int(factors[0])
	}
	return m.Mul(m.productOf(factors[:len(factors)/2]), m.productOf(factors[len(factors)/2:]))
}

// HammingWeight returns the number of ones among the bits of |x|.
func HammingWeight(m *Machine, x exact.Number) exact.Number {
	count := 0
	for _, word := range m.whole(x).Bits() {
		count += bits.OnesCount(uint(word))
	}
	m.Spend(x.Bits() / 32)
	return exact.Int(int64(count))
}

// Valuation returns how often the base divides the numerator of x, less how often it divides the denominator.
func Valuation(m *Machine, x, base exact.Number) exact.Number {
	if x.IsZero() || m.whole(base).BitLen() <= 1 {
		m.Failf(exact.ErrUndefined, "%s has no valuation to the base %s", x.Brief(), base.Brief())
	}
	size := Abs(m, base).Num()
	return exact.Int(m.Valuation(Numerator(m, x).Num(), size) - m.Valuation(x.Denom(), size))
}

// Kronecker returns the Kronecker symbol (x/y).
func Kronecker(m *Machine, x, y exact.Number) exact.Number {
	a, b := m.whole(x), m.whole(y)
	if m.Spend(1000 + x.Bits()*y.Bits()/256); b.Sign() == 0 {
		return Truth(a.BitLen() == 1)
	}
	twos := b.TrailingZeroBits()
	symbol := big.Jacobi(a, new(big.Int).Rsh(b, twos)) // which takes in the sign of b
	atTwo := [8]int{0, 1, 0, -1, 0, -1, 0, 1}[new(big.Int).Mod(a, big.NewInt(8)).Int64()]
	for range twos {
		symbol *= atTwo
	}
	return exact.Int(int64(symbol))
}

// sieve makes sure that the table of primes has all up to a bound.
func (m *Machine) sieve(bound int64) {
	const highest = 1 << 27
	if primes := m.tables.primes; len(primes) > 0 && primes[len(primes)-1] >= bound {
		return
	}
	if bound > highest {
		m.Fail(limit.Errorf("primes are listed only up to 2^27"))
	}
	size := 2*max(bound, 1) + 1 // there is a prime between bound and 2*bound
	m.Spend(10 * size)
	m.tables.primes = nil
	isComposite := make([]bool, size)
	for p := int64(2); p < size; p++ {
		if isComposite[p] {
			continue
		}
		m.tables.primes = append(m.tables.primes, p)
		for multiple := p * p; multiple < size; multiple += p {
			isComposite[multiple] = true
		}
	}
}
