package blocks

import (
	"context"

	"example.com/openchess.git/formula/internal/modular"
	"example.com/openchess.git/internal/parallel"
)

// chunkLength is the unit of work in a window: it divides d, and fits the cache.
func chunkLength(d int) int { return min(d, 1024) }

// eachChunk runs the jobs, on all cores if there are enough to be worth waking them.
func eachChunk(chunks int, job func(i int)) {
	const fewestShared = 16
	if chunks >= fewestShared {
		parallel.Each(chunks, job)
		return
	}
	for i := range chunks {
		job(i)
	}
}

// window computes blocks first..first+size-1, for first >= d and size <= 3d. It hands them
// to visit a chunk at a time, with the chunk's offset from first; calls run side by side.
func (s *sampler) window(ctx context.Context, first uint64, size int, visit func(offset int, p, q []uint64)) error {
	ring, d := s.ring, len(s.known)
	chunk := chunkLength(d)

	// reciprocals[t] is 1/(lowest+t), so block first+i is at coefficient d-1+i.
	lowest, reciprocals := first-uint64(d)+1, s.convolver.Scratch[:4*d]
	if size <= d {
		reciprocals = reciprocals[:2*d]
	}
	products := make([]fraction, len(reciprocals)/chunk)
	eachChunk(len(products), func(c int) {
		products[c] = invertRun(ring, lowest+uint64(c*chunk), reciprocals[c*chunk:][:chunk])
	})
	if err := s.convolver.Multiply(ctx, reciprocals); err != nil {
		return err
	}

	falling := slidingProducts(ring, products, d/chunk)
	one, lead := ring.Element(1), ring.Pow(ring.Element(uint64(d)), uint64(d))
	eachChunk((size+chunk-1)/chunk, func(c int) {
		offset := c * chunk
		sums, used := s.convolver.Take(d-1+offset, chunk), min(chunk, size-offset)
		p, q := sums[0][:used], sums[1][:used]

		// factor is i(i-1)...(i-d+1). On to the next i, it gains i+1 and loses i-d+1.
		factor, i := falling[c], ring.Element(first+uint64(offset))
		for t, lost := range reciprocals[offset:][:used] {
			p[t], q[t] = ring.Mul(ring.Add(p[t], lead), factor), ring.Mul(q[t], factor)
			i = ring.Add(i, one)
			factor = ring.Mul(factor, ring.Mul(i, lost))
		}
		visit(offset, p, q)
	})
	return nil
}

// A fraction is an element with its reciprocal.
type fraction struct{ value, reciprocal uint64 }

// slidingProducts returns the product of each run of width neighbours.
func slidingProducts(ring modular.Ring, factors []fraction, width int) []uint64 {
	var products []uint64
	product := ring.Element(1)
	for i, factor := range factors {
		product = ring.Mul(product, factor.value)
		if i+1 >= width {
			products = append(products, product)
			product = ring.Mul(product, factors[i+1-width].reciprocal)
		}
	}
	return products
}

// invertRun sets out[t] = 1/(from+t), and returns the product of those integers. It inverts
// that product once, and peels off the factors. The even and the odd t form two chains, so
// that the processor need not wait for each product.
func invertRun(ring modular.Ring, from uint64, out []uint64) fraction {
	one, minusOne := ring.Element(1), ring.Element(ring.Modulus()-1)
	even, odd, x := one, one, ring.Element(from-1)
	for t := 0; t+1 < len(out); t += 2 {
		x = ring.Add(x, one)
		out[t], even = even, ring.Mul(even, x)
		x = ring.Add(x, one)
		out[t+1], odd = odd, ring.Mul(odd, x)
	}
	product := fraction{value: ring.Mul(even, odd)}
	product.reciprocal = ring.Inverse(product.value)

	even, odd = ring.Mul(product.reciprocal, odd), ring.Mul(product.reciprocal, even)
	for t := len(out) - 1; t >= 1; t -= 2 {
		out[t], odd = ring.Mul(out[t], odd), ring.Mul(odd, x)
		x = ring.Add(x, minusOne)
		out[t-1], even = ring.Mul(out[t-1], even), ring.Mul(even, x)
		x = ring.Add(x, minusOne)
	}
	return product
}
