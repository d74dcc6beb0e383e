package transform

import (
	"math/bits"

	"example.com/openchess.git/internal/parallel"
)

// A block of n elements with index j is a polynomial modulo x^n - w^2, where w is
// twiddles[j]. One forward level splits it into its remainders modulo x^(n/2) - w and
// x^(n/2) + w: the blocks 2j and 2j+1. From block 0, which is modulo x^n - 1, the levels
// end at the polynomial's values at the n-th roots of unity.
//
// The way back is the transpose of those steps. It needs no second table of twiddles,
// and gives coefficient t, times n, at place -t mod n.

const (
	leafLength     = 1 << 10 // a few such slices fit the first-level cache
	parallelLength = 1 << 15 // shorter blocks are done before another core has woken
)

// A block is a node in the tree of remainders, and the cores that may work on it.
type block struct {
	from, length int // its place in the whole transform
	cores        int
}

func (b block) index() int { return b.from / b.length }

func (b block) of(x []uint64) []uint64 { return x[b.from : b.from+b.length] }

// radix is 4, but for one level where their number is odd. That one waits until the block is in the cache.
func (b block) radix() int {
	if b.length <= 2*leafLength && bits.TrailingZeros(uint(b.length))%2 == 1 {
		return 2
	}
	return 4
}

func (b block) isLeaf() bool { return b.length <= leafLength && b.radix() == 4 }

// share runs the jobs on the block's cores.
func (b block) share(jobs int, job func(i int)) {
	if b.cores > 1 && b.length >= parallelLength {
		parallel.Each(jobs, job)
		return
	}
	for i := range jobs {
		job(i)
	}
}

// split visits the block's equal parts.
func (b block) split(parts int, visit func(part block)) {
	length := b.length / parts
	b.share(parts, func(i int) {
		visit(block{from: b.from + i*length, length: length, cores: (b.cores + parts - 1) / parts})
	})
}

// A direction is the pair of kernels for a pass, forward or backward.
type direction struct {
	radix2 func(k kernels, low, high []uint64, w uint64)
	radix4 func(k kernels, x []uint64, quarter, columns int, outer, inner []uint64)
}

var (
	forward  = direction{kernels.forward2, kernels.forward4}
	backward = direction{kernels.backward2, kernels.backward4}
)

// pass takes the block to its radix() parts, or back, in strips of columns.
func (f *field) pass(way direction, whole []uint64, b block) {
	x, j, part := b.of(whole), b.index(), b.length/b.radix()
	columns := min(part, parallelLength/4)
	b.share(part/columns, func(i int) {
		strip := x[i*columns:]
		if b.radix() == 2 {
			way.radix2(f.kernels, strip[:columns], strip[part:part+columns], f.twiddles[j])
		} else {
			way.radix4(f.kernels, strip, part, columns, f.twiddles[j:j+1], f.twiddles[2*j:2*j+2])
		}
	})
}

// level returns the twiddles for the blocks of the given length within b.
func (f *field) level(b block, length int) []uint64 {
	shift := bits.TrailingZeros(uint(length))
	return f.twiddles[b.from>>shift : (b.from+b.length)>>shift]
}

func (f *field) forwardLeaf(whole []uint64, b block) {
	for quarter := b.length / 4; quarter >= 16; quarter /= 4 {
		f.forward4(b.of(whole), quarter, quarter, f.level(b, 4*quarter), f.level(b, 2*quarter))
	}
	f.forwardLast(b.of(whole), f.level(b, 16), f.level(b, 8), f.level(b, 4), f.level(b, 2))
}

// multiplyLeaf multiplies the values x and y of one leaf, and takes the products back to coefficients.
func (f *field) multiplyLeaf(whole, x, y []uint64, b block) {
	f.multiplyBack(b.of(whole), x, y, f.level(b, 16), f.level(b, 8), f.level(b, 4), f.level(b, 2))
	for quarter := 16; quarter < b.length; quarter *= 4 {
		f.backward4(b.of(whole), quarter, quarter, f.level(b, 4*quarter), f.level(b, 2*quarter))
	}
}

// transform replaces a block of at least 64 elements by its values.
func (f *field) transform(x []uint64, b block) {
	if b.isLeaf() {
		f.forwardLeaf(x, b)
		return
	}
	f.pass(forward, x, b)
	b.split(b.radix(), func(part block) { f.transform(x, part) })
}

// multiplyBy sets each product to that of the polynomial in the last product with the one whose
// values are given. Each leaf goes forward and back while it is still in the cache.
func (f *field) multiplyBy(values, products [][]uint64, b block) {
	last := products[len(products)-1]
	if b.isLeaf() {
		f.forwardLeaf(last, b)
		for i, product := range products {
			f.multiplyLeaf(product, b.of(last), b.of(values[i]), b)
		}
		return
	}
	f.pass(forward, last, b)
	b.split(b.radix(), func(part block) { f.multiplyBy(values, products, part) })
	for _, product := range products {
		f.pass(backward, product, b)
	}
}

// dot sets sum to that of the products of the polynomials whose values are left[i] and right[i].
// The slice ones has the twiddle 1 for each place of a leaf.
func (f *field) dot(sum []uint64, left, right [][]uint64, ones []uint64, b block) {
	if b.isLeaf() {
		clear(b.of(sum))
		for i := range left {
			f.addProducts(b.of(sum), b.of(left[i]), b.of(right[i]))
		}
		f.multiplyLeaf(sum, b.of(sum), ones, b)
		return
	}
	b.split(b.radix(), func(part block) { f.dot(sum, left, right, ones, part) })
	f.pass(backward, sum, b)
}
