package transform

import (
	"math/bits"

	"example.com/openchess.git/internal/modular"
)

// Every prime lies in (2^49 - 2^30, 2^49) and is 1 mod MaxLength. They are small enough
// for exact arithmetic in float64, and so near 2^49 that a shift divides by them.
const primeBits = 49

// MaxLength is the length of the longest cyclic product.
const MaxLength = 1 << 24

type prime struct {
	value      uint64
	nonResidue uint64 // its powers hold a root of unity of every order that is needed
}

var primes = [...]prime{{562949869535233, 5}, {562949517213697, 5}, {562949282332673, 3}, {562949164892161, 7}}

// kernels are the inner loops of the transform, modulo one prime. Each implementation
// stores an element in a word in its own way, within its own bounds. Every length and
// count of columns is a multiple of 8.
type kernels interface {
	// twiddle returns a number below the prime as a twiddle.
	twiddle(x uint64) uint64
	// scaleTwiddles sets dst[i] to the twiddle src[i] * by.
	scaleTwiddles(dst, src []uint64, by uint64)

	// load does the first level of a transform: it takes any words, and makes elements of
	// low[i] + high[i] and low[i] - high[i]. It may work in place.
	load(sums, differences, low, high []uint64)
	// unload does the last level of the way back. It sets dst[i] to a number below twice the prime
	// that is congruent to (low[i] + sign*high[i]) * by, for a sign of 1 or -1.
	unload(dst, low, high []uint64, sign int, by uint64)

	// forward2 maps each pair (a, b) of low[i] and high[i] to (a + wb, a - wb).
	forward2(low, high []uint64, w uint64)
	// backward2 is its transpose: (a + b, w(a - b)).
	backward2(low, high []uint64, w uint64)

	// forward4 does two levels of forward2 on the first columns of the quarters of
	// len(outer) adjacent blocks. Block j uses outer[j], then inner[2j] and inner[2j+1].
	forward4(x []uint64, quarter, columns int, outer, inner []uint64)
	// backward4 is its transpose.
	backward4(x []uint64, quarter, columns int, outer, inner []uint64)

	// forwardLast does the last four levels, on an even number of blocks of 16 elements.
	// It takes the twiddles of the blocks of each length, and may shuffle its results.
	forwardLast(x, w16, w8, w4, w2 []uint64)
	// addProducts multiplies two results of forwardLast element by element, and adds the products to x.
	// The word 0 is the element 0. The sums go back through multiplyBack, with the twiddle 1 as their factor.
	addProducts(x, a, b []uint64)
	// multiplyBack multiplies two results of forwardLast element by element, takes the products back
	// through the transpose of forwardLast, and writes them to x, which may be a or b.
	multiplyBack(x, a, b, w16, w8, w4, w2 []uint64)
}

// A field transforms modulo one prime.
type field struct {
	kernels

	// twiddles[0] = 1, and twiddles[2j] and twiddles[2j+1] are the square roots of
	// twiddles[j] and of its negative.
	twiddles []uint64
}

// newField fills the table of twiddles, whose length, half that of the longest
// transform, is a power of two and at least 8.
func newField(p prime, k kernels, twiddles []uint64) *field {
	ring := modular.NewRing(p.value)
	root := func(order int) uint64 {
		return ring.Number(ring.Pow(ring.Element(p.nonResidue), (p.value-1)>>bits.TrailingZeros(uint(order))))
	}
	const registerWords = 8
	numbers := []uint64{1}
	for size := 1; size < registerWords; size *= 2 {
		by := root(4 * size)
		for _, number := range numbers[:size] {
			numbers = append(numbers, modular.Mul(number, by, p.value))
		}
	}
	for i, number := range numbers {
		twiddles[i] = k.twiddle(number)
	}
	for size := registerWords; size < len(twiddles); size *= 2 {
		k.scaleTwiddles(twiddles[size:2*size], twiddles[:size], k.twiddle(root(4*size)))
	}
	return &field{kernels: k, twiddles: twiddles}
}
