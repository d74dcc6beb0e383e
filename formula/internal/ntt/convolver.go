package ntt

import (
	"context"

	"example.com/openchess.git/internal/arena"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/transform"
)

// A Convolver slides a few short sequences, of K terms each, along one long sequence of 2K terms
// after another. For each short sequence it gives the K sums
//
//	sum(s) = short[0]*long[K+s] + short[1]*long[K+s-1] + ... + short[K-1]*long[s+1]
//
// for 0 <= s < K. All terms are elements of its ring. A round is [Convolver.Load] for every strip,
// [Convolver.Multiply], and [Convolver.Sums] for any strips.
type Convolver struct {
	transformer *transform.Transformer
	joiner      *joiner
	primes      int

	valueMemory, productMemory [][]uint64 // for each short sequence, at the greatest K
	values, products           []transform.Image
	terms                      int // K
}

// A Shape is the size of a convolver.
type Shape struct {
	Modulus   uint64
	Sequences int // how many short ones, at least 1
	Terms     int // the greatest K: a power of two, from MinTerms to MaxTerms
}

// The bounds of K.
const (
	MinTerms = transform.MinLength / 2
	MaxTerms = transform.MaxLength / 2
)

func (s Shape) basis() *transform.Basis { return transform.BasisFor(s.Terms, s.Modulus-1) }

// Primes returns the number of primes that the products need. The time grows in proportion.
func (s Shape) Primes() int { return s.basis().Primes() }

// Words returns how much memory a convolver takes from its arena.
func (s Shape) Words() int64 { return int64(s.Primes()*(4*s.Sequences+1)) * int64(s.Terms) }

// NewConvolver returns a convolver for an odd modulus above 1. It lasts as long as the arena.
func NewConvolver(shape Shape, memory *arena.Arena) *Convolver {
	basis := shape.basis()
	c := &Convolver{
		transformer: transform.New(basis, memory.Take(basis.Primes()*shape.Terms)),
		joiner:      newJoiner(newWeights(basis, shape.Modulus), basis.Primes(), modular.NewRing(shape.Modulus)),
		primes:      basis.Primes(),
		values:      make([]transform.Image, shape.Sequences),
		products:    make([]transform.Image, shape.Sequences),
	}
	for range shape.Sequences {
		c.valueMemory = append(c.valueMemory, memory.Take(c.primes*2*shape.Terms))
		c.productMemory = append(c.productMemory, memory.Take(c.primes*2*shape.Terms))
	}
	return c
}

// Lend returns as many words as the greatest K, for each short sequence. They are the caller's until the
// first round with that K: shorter rounds fill only the first half of the memory that they come from.
func (c *Convolver) Lend(which int) []uint64 {
	memory := c.productMemory[which]
	return memory[len(memory)/2:][:len(memory)/2/c.primes]
}

// Fix sets one of the short sequences, by having write fill it in strips, side by side. Before a
// round, all must have been set with the same number of terms.
func (c *Convolver) Fix(ctx context.Context, which, terms int, write func(dst []uint64, from int)) error {
	c.terms = terms
	short := c.productMemory[0][:terms] // no product is there until the next round
	transform.EachStrip(terms, func(from, width int) { write(short[from:][:width], from) })
	c.values[which] = transform.NewImage(c.valueMemory[which], c.primes, 2*c.terms)
	c.products[which] = transform.NewImage(c.productMemory[which], c.primes, 2*c.terms)
	c.transformer.LoadShifted(c.values[which], short)
	return c.transformer.Forward(ctx, c.values[which])
}

// Load sets the terms of the long sequence from column on, and those from K + column on.
func (c *Convolver) Load(column int, low, high []uint64) {
	c.transformer.Load(c.products[len(c.products)-1], column, low, high)
}

// Multiply forms the cyclic products of length 2K, which hold the sums.
func (c *Convolver) Multiply(ctx context.Context) error {
	return c.transformer.Multiply(ctx, c.values, c.products)
}

// A Scratch is the memory in which one goroutine finishes its sums.
type Scratch [transform.MaxPrimes][transform.StripWidth]uint64

// Sums writes sum(from), sum(from+1), ... of one short sequence to dst, which is at most a strip wide.
func (c *Convolver) Sums(dst []uint64, which, from int, scratch *Scratch) {
	var shares [transform.MaxPrimes][]uint64
	for i := range shares {
		shares[i] = scratch[i][:len(dst)]
	}
	// sum(s) is coefficient K+s of the product, so it is at place K-1-s.
	c.transformer.Unload(shares[:], c.products[which], c.terms-from-len(dst))
	c.joiner.join(dst, shares[:c.primes])
}
