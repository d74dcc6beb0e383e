package far

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// # Smooth functions
//
// Call a function of j smooth if p^(i - floor(i/p)) divides its i-th difference, for every i.
// Polynomials in p*j are smooth. So are sums and products of smooth functions, and so is the
// product of the units a*k + b over k < p*j, but for a factor z^j. Modulo a power of p, the
// high differences of a smooth function are 0, and so its first values determine it.

// points returns how many values determine a smooth function modulo p^digits.
func (f field) points(digits int) int { return digits + int(uint64(digits-1)/(f.prime-1)) }

// extrapolate returns the first count values of the smooth function that begins with the given ones.
func extrapolate(values []uint64, count int, m uint64) []uint64 {
	latest, all := slices.Clone(values), slices.Clone(values) // latest[i] ends a row of differences, the highest first
	for order := 1; order < len(latest); order++ {
		for i := range len(latest) - order {
			latest[i] = modular.Sub(latest[i+1], latest[i], m)
		}
	}
	for len(all) < count {
		for i := 1; i < len(latest); i++ {
			latest[i] = modular.Add(latest[i], latest[i-1], m)
		}
		all = append(all, latest[len(latest)-1])
	}
	return all
}

// interpolate returns a polynomial that equals, modulo m, the smooth function with the given
// values at 0, 1, 2, ... The modulus is a power of the prime, which is odd.
func (f field) interpolate(values []uint64, m uint64) poly.Word {
	// By Newton's formula, the coefficient of j(j-1)...(j-i+1) is the i-th difference over i!.
	// The powers of p in i! are fewer than i/2, so they divide the difference.
	differences, coefficients := slices.Clone(values), make([]uint64, len(values))
	primePart, unitPart := uint64(1), uint64(1)
	for i := range values {
		rest := uint64(max(i, 1))
		for ; rest%f.prime == 0; rest /= f.prime {
			primePart *= f.prime
		}
		unitPart = modular.Mul(unitPart, rest, m)
		coefficients[i] = modular.Mul(differences[0]/primePart, modular.Inverse(unitPart, m), m)
		for j := range len(values) - i - 1 {
			differences[j] = modular.Sub(differences[j+1], differences[j], m)
		}
	}
	var result poly.Word
	for i, c := range slices.Backward(coefficients) {
		result = result.TimesLinear(modular.Sub(0, uint64(i), m), c, m)
	}
	return result
}

// multiplySmooth returns g(0) * ... * g(count-1) modulo m, for a polynomial g in p*j whose values are units.
// It needs the first values, as many as m has digits or as the count.
//
// This is Newton's formula with quotients for differences: the i-th quotient is 1 modulo p^i,
// and it occurs C(count, i+1) times.
func (f field) multiplySmooth(values []uint64, count *big.Int, m uint64) uint64 {
	quotients, inverses := slices.Clone(values), make([]uint64, len(values))
	for j, value := range values {
		inverses[j] = modular.Inverse(value, m)
	}
	total, occurrences := uint64(1), one()
	for i := range values {
		occurrences = times(occurrences, minus(count, big.NewInt(int64(i))))
		occurrences.Quo(occurrences, big.NewInt(int64(i+1)))
		exponent := fromWord(toWord(occurrences, m-m/f.prime)) // by Euler's theorem
		total = modular.Mul(total, powWord(quotients[0], exponent, m), m)
		for j := range len(values) - i - 1 {
			quotients[j], inverses[j] = modular.Mul(quotients[j+1], inverses[j], m), modular.Mul(inverses[j+1], quotients[j], m)
		}
	}
	return total
}
