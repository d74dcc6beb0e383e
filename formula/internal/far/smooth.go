package far

import (
	"math/big"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// # Smooth functions
//
// Call a function of j smooth if p^(i - floor(i/p)) divides its i-th difference, for every i.
// Polynomials in p*j are smooth. So are sums and products of smooth functions, and so is the
// product of the units a*k + b over k < p*j, but for a factor z^j. Modulo a power of p, the
// high differences of a smooth function are 0, and so its first values determine it. For an odd p it is
// even a polynomial: the powers of p in i! are fewer than i/2, so they divide the i-th difference.

// points returns how many values determine a smooth function modulo p^digits.
func (f field) points(digits int) int { return digits + int(uint64(digits-1)/(f.prime-1)) }

// multiplySmooth returns g(0) * ... * g(count-1) modulo m, for a polynomial g in p*j whose values are units.
// It needs the first values, as many as m has digits or as the count.
//
// This is Newton's formula with quotients for differences: the i-th quotient is 1 modulo p^i,
// and it occurs C(count, i+1) times.
func (f field) multiplySmooth(values []uint64, count *big.Int, m uint64) uint64 {
	type unit struct{ value, inverse uint64 }
	units := make([]unit, len(values))
	for j, value := range values {
		units[j] = unit{value, modular.Inverse(value, m)}
	}
	quotients := poly.Differences(units, func(this, next unit) unit {
		return unit{modular.Mul(next.value, this.inverse, m), modular.Mul(next.inverse, this.value, m)}
	})
	total, occurrences := uint64(1), one()
	for i, quotient := range quotients {
		occurrences = times(occurrences, minus(count, big.NewInt(int64(i))))
		occurrences.Quo(occurrences, big.NewInt(int64(i+1)))
		exponent := fromWord(toWord(occurrences, m-m/f.prime)) // by Euler's theorem
		total = modular.Mul(total, powWord(quotient.value, exponent, m), m)
	}
	return total
}
