package poly

import (
	"slices"

	"example.com/openchess.git/internal/modular"
)

// A Word is a polynomial modulo a word m, which each method takes last. Its coefficients are below
// m, with the lowest power first. It may end in zeros.
type Word []uint64

// Trim returns p without the zeros at its end.
func (p Word) Trim() Word {
	for len(p) > 0 && p[len(p)-1] == 0 {
		p = p[:len(p)-1]
	}
	return p
}

// At returns p(x).
func (p Word) At(x, m uint64) uint64 {
	if len(p) == 0 {
		return 0
	}
	value := p[len(p)-1]
	for i := len(p) - 2; i >= 0; i-- {
		value = modular.Add(modular.Mul(value, x, m), p[i], m)
	}
	return value
}

// AddMultiple adds factor*q to p, in place. q is no longer than p.
func (p Word) AddMultiple(q Word, factor, m uint64) {
	for i, c := range q {
		p[i] = modular.Add(p[i], modular.Mul(c, factor, m), m)
	}
}

// Scale returns factor*p.
func (p Word) Scale(factor, m uint64) Word {
	scaled := make(Word, len(p))
	scaled.AddMultiple(p, factor, m)
	return scaled
}

// TimesLinear returns p*(x + offset) + added.
func (p Word) TimesLinear(offset, added, m uint64) Word {
	result := append(Word{added}, p...)
	result.AddMultiple(p, offset, m)
	return result
}

// Shift returns p(x + by).
func (p Word) Shift(by, m uint64) Word {
	var shifted Word
	for _, c := range slices.Backward(p) {
		shifted = shifted.TimesLinear(by, c, m)
	}
	return shifted
}

// Interpolate returns the polynomial that has the values at first, first+1, ..., with as many
// coefficients. Their number is at most the least prime factor of m. It is Newton's formula.
func Interpolate(first uint64, values []uint64, m uint64) Word {
	differences := slices.Clone(values)
	for order := 1; order < len(values); order++ {
		for i := len(values) - 1; i >= order; i-- {
			differences[i] = modular.Sub(differences[i], differences[i-1], m)
		}
	}
	factorial := 1 % m
	for i := 2; i < len(values); i++ {
		factorial = modular.Mul(factorial, uint64(i), m)
	}
	var p Word
	reciprocal := modular.Inverse(factorial, m) // of i!
	for i, difference := range slices.Backward(differences) {
		p = p.TimesLinear(modular.Sub(0, (first+uint64(i))%m, m), modular.Mul(difference, reciprocal, m), m)
		reciprocal = modular.Mul(reciprocal, uint64(i), m)
	}
	return p
}
