package ntt

import (
	"context"
	"math/bits"

	"example.com/openchess.git/internal/arena"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/transform"
)

// A Stream multiplies a fixed polynomial, the kernel, by one that arrives in blocks of W coefficients,
// modulo any m >= 1. Block i of the product is
//
//	the sum over j <= i of the middle product of block j with the kernel's blocks i-j-1 and i-j.
//
// Each of those factors is transformed once, at the length 2W, and the sum is taken on their values. So a
// product costs three transforms a block, and its time does not jump at a power of two. A block may depend on
// what the earlier ones give, which is how a quotient is found (Bernstein, "Removing redundancy in
// high-precision Newton iteration", 2004).
//
// One stream serves for many products in turn, and keeps its memory until [Stream.Free].
type Stream struct {
	modulus uint64
	tools   [transform.MaxPrimes + 1]tools // by the number of primes
	arena   *arena.Arena
	memory  []uint64

	// The product under way.
	width, primes int
	kernel        []uint64
	unused        []uint64          // of the memory
	span          int               // the greatest i-j that counts
	pairs         []transform.Image // the values of the kernel's blocks d-1 and d, once they were needed
	blocks        []transform.Image // those of the blocks so far; an old one lends its memory to a new one
	work          transform.Image
}

// tools serve the products with one basis, up to a width.
type tools struct {
	*transform.Transformer
	width int
	join  func(dst []uint64, shares [][]uint64) // as [joiner.joinInGo], but it gives the coefficients themselves
}

// NewStream returns a stream modulo m.
func NewStream(m uint64) *Stream { return &Stream{modulus: m} }

// Free gives the memory back.
func (s *Stream) Free() {
	if s.arena != nil {
		s.arena.Free()
	}
	s.arena, s.memory = nil, nil
}

// Width returns W for the first coefficients of a product. It is at least [MinTerms], and below any greater length.
func Width(length, kernel int) int {
	const (
		mostBlocks = 12      // more would shorten the transforms, but the sums grow with their square
		shared     = 1 << 15 // the least width at which all cores have enough to do
	)
	return 1 << bits.Len(uint(max(MinTerms-1, min(length/mostBlocks, max(kernel, shared)-1))))
}

// Start begins a product of which so many coefficients are wanted. A caller that calls [Stream.Factor] says how often.
// It then asks for each block before it pushes that block, and does not push the last.
func (s *Stream) Start(kernel []uint64, length, factors int) error {
	s.width, s.kernel = Width(length, len(kernel)), kernel
	basis := transform.BasisFor(max(len(kernel), s.width), s.modulus-1)
	s.primes, s.span = basis.Primes(), min(len(kernel)+s.width-1, length-1)/s.width
	if t := &s.tools[s.primes]; t.width < s.width {
		*t = tools{transform.New(basis, make([]uint64, s.primes*s.width)), s.width, newJoin(basis, s.modulus)}
	}
	images := 2*(s.span+1) + 1
	if factors > 0 {
		images = s.span + min(s.span+1, (length-1)/s.width) + 1 + factors
	}
	if words := images * s.primes * 2 * s.width; words > len(s.memory) {
		s.Free()
		memory, err := arena.NewInSmallPages(words)
		if err != nil {
			return err
		}
		s.arena, s.memory = memory, memory.Take(words)
	}
	s.unused, s.pairs, s.blocks = s.memory, make([]transform.Image, s.span+1), s.blocks[:0]
	s.work = s.newImage()
	return nil
}

func newJoin(basis *transform.Basis, m uint64) func(dst []uint64, shares [][]uint64) {
	w := newWeights(basis, m)
	if m%2 == 1 && m > 1 {
		ring := modular.NewRing(m)
		return newJoiner(w.times(ring.Element(1), m), basis.Primes(), ring).join
	}
	divisor := modular.NewDivisor(m)
	return func(dst []uint64, shares [][]uint64) {
		for place := range dst {
			dst[len(dst)-1-place] = divisor.Rem(w.sum(shares, place))
		}
	}
}

// Work returns about how many nanoseconds a transform of the product under way takes.
func (s *Stream) Work() int64 { return int64(s.primes) * int64(s.width) * 5 }

func (s *Stream) newImage() transform.Image {
	image := transform.NewImage(s.unused, s.primes, 2*s.width)
	s.unused = s.unused[s.primes*2*s.width:]
	return image
}

// values transforms x^offset times a polynomial. As with all steps of a stream, that is too short to need cancelling.
func (s *Stream) values(image transform.Image, offset int, coefficients []uint64) transform.Image {
	s.tools[s.primes].LoadAt(image, offset, coefficients)
	_ = s.tools[s.primes].Forward(context.Background(), image)
	return image
}

// Push takes the next block. The missing coefficients of a short one are 0.
func (s *Stream) Push(block []uint64) {
	var image transform.Image
	if old := len(s.blocks) - s.span - 1; old >= 0 {
		image = s.blocks[old]
	} else {
		image = s.newImage()
	}
	s.blocks = append(s.blocks, s.values(image, 1, block))
}

// Block writes the beginning of block i of the kernel times the blocks so far, of which none is past i.
func (s *Stream) Block(dst []uint64, i int) {
	first := min(max(0, i-s.span), len(s.blocks))
	var pairs []transform.Image
	for j := first; j < len(s.blocks); j++ {
		if d := i - j; s.pairs[d] == nil {
			s.pairs[d] = s.values(s.newImage(), (1-d)*s.width, s.kernel)
		}
		pairs = append(pairs, s.pairs[i-j])
	}
	_ = s.tools[s.primes].Dot(context.Background(), s.work, s.blocks[first:], pairs)
	s.unload(dst)
}

// Factor returns a function that multiplies a block in place by the given one, modulo x^W.
func (s *Stream) Factor(factor []uint64) func(block []uint64) {
	values := []transform.Image{s.values(s.newImage(), s.width, factor)}
	return func(block []uint64) {
		s.tools[s.primes].LoadShifted(s.work, block)
		_ = s.tools[s.primes].Multiply(context.Background(), values, []transform.Image{s.work})
		s.unload(block)
	}
}

// unload finishes a middle product, whose coefficient W+t is at place W-1-t. The shares take the place
// of a strip's low half, and the coefficients that of its high half.
func (s *Stream) unload(dst []uint64) {
	transform.EachStrip(s.width, func(from, width int) {
		if from >= len(dst) {
			return
		}
		place := s.width - from - width
		shares := make([][]uint64, s.primes)
		for i, words := range s.work {
			shares[i] = words[place:][:width]
		}
		coefficients := s.work[0][s.width+place:][:width]
		s.tools[s.primes].Unload(shares, s.work, place)
		s.tools[s.primes].join(coefficients, shares)
		copy(dst[from:], coefficients)
	})
}
