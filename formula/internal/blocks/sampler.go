package blocks

import (
	"context"

	"example.com/openchess.git/formula/internal/modular"
	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/internal/progress"
)

// A sampler knows the first d blocks of length d, and computes others from them.
type sampler struct {
	ring      modular.Ring
	known     []block
	convolver *ntt.Convolver
}

// newSampler makes room for blocks up to the given length, which the convolver must allow.
func newSampler(ring modular.Ring, convolver *ntt.Convolver, length int) *sampler {
	s := &sampler{ring: ring, known: make([]block, firstLength, length), convolver: convolver}
	for i := range uint64(firstLength) {
		s.known[i] = steps(ring, i*firstLength, (i+1)*firstLength)
	}
	return s
}

// fixWeights hands g(j) w(j), for both polynomials, to the convolver.
func (s *sampler) fixWeights(ctx context.Context) error {
	ring, d, scratch := s.ring, len(s.known), s.convolver.Scratch
	weighted, inverseFactorials := ntt.Pair{scratch[:d], scratch[d : 2*d]}, scratch[2*d:3*d]

	one, minusOne := ring.Element(1), ring.Element(ring.Modulus()-1)
	inverse, factor := ring.Inverse(steps(ring, 0, uint64(d)).p), ring.Element(uint64(d))
	for j := d - 1; j >= 0; j-- {
		inverse, factor = ring.Mul(inverse, factor), ring.Add(factor, minusOne)
		inverseFactorials[j] = inverse
	}
	signs := [2]uint64{minusOne, one} // by the parity of j, as d is even
	chunk := chunkLength(d)
	eachChunk(d/chunk, func(c int) {
		for j := c * chunk; j < (c+1)*chunk; j++ {
			w := ring.Mul(signs[j%2], ring.Mul(inverseFactorials[j], inverseFactorials[d-1-j]))
			weighted[0][j], weighted[1][j] = ring.Mul(s.known[j].p, w), ring.Mul(s.known[j].q, w)
		}
	})
	return s.convolver.Fix(ctx, weighted)
}

// double goes from d blocks of length d to 2d blocks of length 2d.
func (s *sampler) double(ctx context.Context) error {
	if err := s.fixWeights(ctx); err != nil {
		return err
	}
	d := len(s.known)
	longer := s.known[:2*d]
	for i := range d / 2 {
		longer[i] = s.known[2*i].then(s.known[2*i+1], s.ring)
	}
	err := s.window(ctx, uint64(d), 3*d, func(offset int, p, q []uint64) {
		joined := longer[(d+offset)/2:][:len(p)/2]
		for i := range joined {
			joined[i] = block{p[2*i], q[2*i]}.then(block{p[2*i+1], q[2*i+1]}, s.ring)
		}
	})
	s.known = longer
	return err
}

// fold joins blocks 0..count-1, for count >= d.
func (s *sampler) fold(ctx context.Context, count uint64, task *progress.Task) (block, error) {
	if err := s.fixWeights(ctx); err != nil {
		return block{}, err
	}
	ring, d := s.ring, len(s.known)
	none := block{p: ring.Element(1)}
	join := func(total block, blocks []block) block {
		for _, b := range blocks {
			total = total.then(b, ring)
		}
		return total
	}

	total, chunk := join(none, s.known), chunkLength(d)
	byChunk := make([]block, 3*d/chunk)
	for first := uint64(d); first < count; first += 3 * uint64(d) {
		size := int(min(count-first, 3*uint64(d)))
		err := s.window(ctx, first, size, func(offset int, p, q []uint64) {
			joined := none
			for i := range p {
				joined = joined.then(block{p[i], q[i]}, ring)
			}
			byChunk[offset/chunk] = joined
		})
		if err != nil {
			return block{}, err
		}
		total = join(total, byChunk[:(size+chunk-1)/chunk])
		task.Add(uint64(size))
	}
	return total, nil
}
