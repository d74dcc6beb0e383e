package poly

import (
	"slices"

	"example.com/openchess.git/internal/factor"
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

// AddMultiple adds c*q to p, in place. q is no longer than p.
func (p Word) AddMultiple(q Word, c, m uint64) {
	for i, x := range q {
		p[i] = modular.Add(p[i], modular.Mul(x, c, m), m)
	}
}

// Scale returns c*p.
func (p Word) Scale(c, m uint64) Word {
	scaled := make(Word, len(p))
	scaled.AddMultiple(p, c, m)
	return scaled
}

// Mul returns p*q, by the school method.
func (p Word) Mul(q Word, m uint64) Word {
	if len(p) == 0 || len(q) == 0 {
		return nil
	}
	product := make(Word, len(p)+len(q)-1)
	for i, c := range q {
		product[i:].AddMultiple(p, c, m)
	}
	return product
}

// TimesLinear returns p*(x + offset) + added.
func (p Word) TimesLinear(offset, added, m uint64) Word {
	result := append(Word{added}, p...)
	result.AddMultiple(p, offset, m)
	return result
}

// Differences returns the first value, the first of the differences, the first of their differences, and so on.
func Differences[T any](values []T, difference func(this, next T) T) []T {
	values = slices.Clone(values)
	for order := 1; order < len(values); order++ {
		for i := len(values) - 1; i >= order; i-- {
			values[i] = difference(values[i-1], values[i])
		}
	}
	return values
}

// Extrapolate returns the values at 0..count-1 of the polynomial of least degree that has the first ones. It never divides.
func Extrapolate[T any](first []T, count int, minus func(a, b T) T) []T {
	falls, values := Differences(first, minus), make([]T, count) // the differences, each as a value less the next
	for i := range values {
		values[i] = falls[0]
		for order := range len(falls) - 1 {
			falls[order] = minus(falls[order], falls[order+1])
		}
	}
	return values
}

// Interpolate returns the polynomial that has the values at first, first+1, ..., with as many coefficients.
// It is Newton's formula, which divides the i-th difference by i!. What that shares with m must divide the difference.
func Interpolate(first uint64, values []uint64, m uint64) Word {
	differences := Differences(values, func(this, next uint64) uint64 { return modular.Sub(next, this, m) })
	units, shared, factorial := make([]uint64, len(values)), uint64(1), 1%m // i! is shared * factorial
	for i := 1; i < len(values); i++ {
		common := factor.GCD(uint64(i), m)
		units[i], shared = uint64(i)/common, shared*common
		differences[i], factorial = differences[i]/shared, modular.Mul(factorial, units[i], m)
	}
	var p Word
	reciprocal := modular.Inverse(factorial, m)
	for i, difference := range slices.Backward(differences) {
		p = p.TimesLinear(modular.Sub(0, (first+uint64(i))%m, m), modular.Mul(difference, reciprocal, m), m)
		reciprocal = modular.Mul(reciprocal, units[i], m)
	}
	return p
}
