// Package ntt multiplies polynomials modulo any odd 64-bit number, by number-theoretic
// transforms modulo up to four primes and the Chinese remainder theorem.
//
// The inner loops are in assembly on amd64 with AVX2 and FMA. Elsewhere, or under the
// build tag purego, their twins in Go take over.
package ntt

import (
	"context"
	"runtime"

	"example.com/openchess.git/formula/internal/arena"
	"example.com/openchess.git/formula/internal/modular"
)

// A Pair holds the coefficients of two polynomials.
type Pair [2][]uint64

// A Convolver multiplies a pair of short polynomials by one long one after another.
// Coefficients are elements of its ring.
type Convolver struct {
	// Scratch has 4*maxTerms words, in which the caller can build the polynomials.
	Scratch []uint64

	memory *arena.Arena
	lanes  []lane
	joiner joiner
	length int // of the last product
}

// A lane is the work modulo one prime.
type lane struct {
	*field
	values   Pair // of the short polynomials
	products Pair
}

// NewConvolver returns a convolver for short polynomials of up to maxTerms coefficients:
// a power of two from 16 to MaxLength/4. It takes 32*maxTerms bytes, and 144*maxTerms for
// each prime, until [Convolver.Free].
func NewConvolver(ring modular.Ring, maxTerms int) (*Convolver, error) {
	return newConvolver(ring, maxTerms, quickestKernels)
}

func newConvolver(ring modular.Ring, maxTerms int, newKernels func(p uint64) kernels) (*Convolver, error) {
	const buffersPerLane = 4
	joiner, length := newJoiner(ring, maxTerms), 4*maxTerms
	memory, err := arena.New(length + joiner.primes*(buffersPerLane*length+length/2))
	if err != nil {
		return nil, err
	}
	c := &Convolver{Scratch: memory.Take(length), memory: memory, joiner: joiner}
	for _, p := range primes[:joiner.primes] {
		c.lanes = append(c.lanes, lane{
			field:    newField(p, newKernels(p.value), memory.Take(length/2)),
			values:   Pair{memory.Take(length), memory.Take(length)},
			products: Pair{memory.Take(length), memory.Take(length)},
		})
	}
	return c, nil
}

// Free releases the memory, with Scratch and all that Take returned.
func (c *Convolver) Free() { c.memory.Free() }

func whole(length int) block { return block{length: length, cores: runtime.GOMAXPROCS(0)} }

// Fix sets the short polynomials. Both have d coefficients, a power of two from 16 to maxTerms.
func (c *Convolver) Fix(ctx context.Context, short Pair) error {
	for _, lane := range c.lanes {
		for i, values := range lane.values {
			if err := ctx.Err(); err != nil {
				return err
			}
			// A polynomial of d terms is its own remainder in each quarter.
			whole(4*len(short[i])).split(4, func(quarter block) {
				lane.load(quarter.of(values), short[i])
				lane.transform(values, quarter)
			})
		}
	}
	return nil
}

// Multiply forms the products of the short polynomials with a long one, modulo x^L - 1.
// The long one has L coefficients, where L is 2d or 4d.
func (c *Convolver) Multiply(ctx context.Context, long []uint64) error {
	c.length = len(long)
	for _, lane := range c.lanes {
		if err := ctx.Err(); err != nil {
			return err
		}
		whole(c.length).split(4, func(part block) { lane.load(part.of(lane.products[1]), part.of(long)) })
		lane.multiplyBy(&lane.values, &lane.products, whole(c.length))
	}
	return nil
}

// Take returns coefficients from..from+count-1 of both products, which are the caller's
// until the next Multiply. It needs from >= 1 and a count that is a multiple of 4. Each
// coefficient can be taken once; calls may run side by side.
func (c *Convolver) Take(from, count int) Pair {
	var taken Pair
	end := c.length - from + 1 // coefficient t is at place L - t
	for which := range taken {
		var residues [len(primes)][]uint64
		for i, lane := range c.lanes {
			residues[i] = lane.products[which][end-count : end]
			lane.unload(residues[i], c.joiner.weight(i, c.length))
		}
		taken[which] = c.joiner.join(&residues)
	}
	return taken
}
