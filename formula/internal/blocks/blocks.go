// Package blocks computes n! and !n modulo m in O(sqrt(n) log n) steps, by the method of
// Bostan, Gaudry and Schost (2007).
//
// # Blocks
//
// The d steps from x to x+d act on the pair (x!, !x) through two polynomials:
//
//	(x+d)! = x! * P(x)         P(x) = (x+1)(x+2)...(x+d)
//	!(x+d) = !x + x! * Q(x)    Q(x) = 1 + (x+1) + ... + (x+1)...(x+d-1)
//
// Block i is the pair P(id), Q(id). Both are polynomials in i: Q of degree d-1, and P of
// degree d with leading coefficient d^d. So blocks 0..d-1 determine all the others.
//
// # Windows
//
// By Lagrange's formula, either polynomial g has, for i >= d,
//
//	g(i) = i(i-1)...(i-d+1) * (lead + sum over j < d of g(j) w(j) / (i-j))
//	w(j) = (-1)^(d-1-j) / (j! (d-1-j)!)
//
// where lead is its coefficient of i^d. The sum is a convolution with the reciprocals of
// consecutive integers, so one cyclic product of length 4d gives a window of 3d new blocks.
//
// # The whole
//
// The first window makes 4d blocks in all, and neighbours join into 2d blocks of length 2d.
// Doubling goes on until d is near sqrt(n/8). Then window after window is computed and
// folded into the result, so that memory depends on d alone.
package blocks

import (
	"context"

	"example.com/openchess.git/formula/internal/modular"
	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/internal/progress"
)

const (
	firstLength = 32                // of the blocks that are computed step by step
	maxLength   = ntt.MaxLength / 4 // longer runs take more windows, not more memory

	// With c*d blocks in all, n = c*d*d, and the transforms cost about (24 + 4c)*d. That is
	// least at c = 6, and within an eighth of it for c from 4 to 16. Long blocks outgrow
	// the caches, and do better with c from 8 to 32, which also saves memory.
	leastRatio, leastLongRatio = 4, 8
	longLength                 = 1 << 18

	// All doublings together take about as long as folding doublingCost*d blocks.
	doublingCost = 5

	// MinSteps is the least n that [Factorials] takes.
	MinSteps = 1 << 13
)

// A block is what some steps do to (x!, !x): they multiply the first by p, and add q
// times the first to the second. Both are elements of the ring.
type block struct{ p, q uint64 }

// then returns the block for the steps of a followed by those of b.
func (a block) then(b block, ring modular.Ring) block {
	return block{p: ring.Mul(a.p, b.p), q: ring.Add(a.q, ring.Mul(a.p, b.q))}
}

// steps returns the block from x = from to x = to, one step at a time.
func steps(ring modular.Ring, from, to uint64) block {
	one, x := ring.Element(1), ring.Element(from)
	b := block{p: one}
	for range to - from {
		x = ring.Add(x, one)
		b = block{p: ring.Mul(b.p, x), q: ring.Add(b.q, b.p)}
	}
	return b
}

// blockLength returns the final d for n >= MinSteps.
func blockLength(n uint64) int {
	d := uint64(firstLength)
	for ; d < maxLength; d *= 2 {
		ratio := uint64(leastRatio)
		if d >= longLength {
			ratio = leastLongRatio
		}
		if n < ratio*(2*d)*(2*d) {
			break
		}
	}
	return int(d)
}

// Factorials returns n! and !n modulo m, for n >= MinSteps.
//
// It divides by the integers up to n/d + 4d, which is below n/8, so m must have no prime
// factor below n/8.
func Factorials(ctx context.Context, n, m uint64) (factorial, left uint64, err error) {
	ring, length := modular.NewRing(m), blockLength(n)
	count := n / uint64(length)
	task := progress.Start(ctx, "computing !n", count+doublingCost*uint64(length))
	defer task.Done()

	convolver, err := ntt.NewConvolver(ring, length)
	if err != nil {
		return 0, 0, err
	}
	defer convolver.Free()
	s := newSampler(ring, convolver, length)
	for len(s.known) < length {
		if err := s.double(ctx); err != nil {
			return 0, 0, err
		}
		task.Add(doublingCost * uint64(len(s.known)) / 2)
	}
	total, err := s.fold(ctx, count, task)
	if err != nil {
		return 0, 0, err
	}
	total = total.then(steps(ring, count*uint64(length), n), ring)
	return ring.Number(total.p), ring.Number(total.q), nil
}
