// Package blocks multiplies n consecutive values of a matrix of polynomials, modulo any m, in about
// sqrt(n) log n operations. That gives far terms of any linear recurrence with polynomial coefficients.
// The method is that of Bostan, Gaudry and Schost (2007).
//
// # Blocks
//
// The step from x to x+1 multiplies (x!, !x) by a matrix, and so do the B steps from x to x+B:
//
//	| x+1  0 |        | P(x)  0 |     P(x) = (x+1)(x+2)...(x+B)
//	|  1   1 |        | Q(x)  1 |     Q(x) = 1 + (x+1) + ... + (x+1)...(x+B-1)
//
// Block i is the second matrix at x = iB. For any system, its entries are polynomials in i. If their
// degrees are below K, then blocks 0..K-1 determine all the others.
//
// # Windows
//
// By Lagrange's formula, an entry g has, for i >= K,
//
//	g(i) = i(i-1)...(i-K+1) * sum over j < K of g(j) w(j) / (i-j)
//	w(j) = (-1)^(K-1-j) / (j! (K-1-j)!)
//
// The sum is a convolution with the reciprocals of consecutive integers, so one cyclic product of
// length 2K gives a window of K new blocks. The reciprocals are transformed once for all entries,
// and an entry that is constant needs no product.
//
// # The whole
//
// Three windows make 4K blocks in all, and neighbours join into 2K blocks of length 2B, whose degrees
// are below 2K. Doubling goes on until a few more windows reach n. Then window after window is computed
// and folded into the result, so that memory depends on K alone.
//
// The reciprocals exist only if m has no small prime factor. For the small primes, see periodic.go.
package blocks

import (
	"context"
	"math"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
)

// A System is a step that multiplies a column by a square matrix of polynomials, and divides it by another polynomial.
type System struct {
	Step    [][]poly.Word
	Divisor poly.Word // 1 if nil
}

// Advance returns Step(steps-1) * ... * Step(0) * state, and Divisor(0) * ... * Divisor(steps-1),
// modulo any m >= 1. It leaves the division to the caller, as the divisor may share a factor with m.
func (s System) Advance(ctx context.Context, state []uint64, steps, m uint64) (scaled []uint64, divisor uint64, err error) {
	start := state
	if s.Divisor != nil {
		start = append(state[:len(state):len(state)], 1)
	}
	result := make([]uint64, len(start))
	for _, part := range s.split(steps, m) {
		column, err := part.advance(ctx, columnMatrix(start, part.modulus), steps)
		if err != nil {
			return nil, 0, err
		}
		for i, row := range column {
			result[i] = modular.Add(result[i], modular.Embed(row[0], part.modulus, m), m)
		}
	}
	if s.Divisor == nil {
		return result, 1 % m, nil
	}
	return result[:len(state)], result[len(state)], nil
}

// Cost estimates the seconds that [System.Advance] takes on one core.
func (s System) Cost(steps, m uint64) float64 {
	var cost float64
	for _, part := range s.split(steps, m) {
		cost += part.cost(steps)
	}
	return cost
}

// A part is the system modulo one factor of m. The Chinese remainder theorem joins the parts' results.
type part struct {
	stepper

	// periodic is the modulus as a prime power, if the steps go through so many periods that
	// it pays to use them. Otherwise it is zero.
	periodic factor.Power
}

// split makes a part of each prime power that is periodic, and one of all the others.
func (s System) split(steps, m uint64) []part {
	var parts []part
	rest, leastPrime := m, uint64(math.MaxUint64)
	for _, power := range factor.Of(m) {
		if power.Prime < steps/uint64(power.Exponent) && len(s.Step) < maxSize {
			parts = append(parts, part{stepper: newStepper(s, power.Value(), power.Prime), periodic: power})
			rest /= power.Value()
		} else {
			leastPrime = min(leastPrime, power.Prime)
		}
	}
	if rest > 1 {
		parts = append(parts, part{stepper: newStepper(s, rest, leastPrime)})
	}
	return parts
}

func (p part) advance(ctx context.Context, operand matrix, steps uint64) (matrix, error) {
	if p.periodic.Prime != 0 {
		return p.applyByPeriods(ctx, operand, steps, p.periodic)
	}
	return p.apply(ctx, operand, 0, steps)
}

func (p part) cost(steps uint64) float64 {
	if p.periodic.Prime == 0 {
		return p.choosePlan(steps, 1).cost
	}
	return float64(p.periodic.Exponent+1) * p.choosePlan(p.periodic.Prime, p.size).cost
}
