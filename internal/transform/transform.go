// Package transform multiplies polynomials with 64-bit coefficients exactly, by number-theoretic
// transforms modulo up to four primes. A [Basis] says how the results make up a coefficient.
//
// On amd64 the inner loops are in assembly, for AVX2 and for AVX-512. Elsewhere, or under the
// build tag purego, their twins in Go take over.
package transform

import (
	"context"
	"runtime"
	"slices"

	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/parallel"
)

// MinLength is the length of the shortest cyclic product.
const MinLength = 128

// An Image is a polynomial modulo x^L - 1 and modulo each prime: a slice of L words for each.
// L is a power of two, from [MinLength] to [MaxLength].
//
// An image is loaded and unloaded in strips of columns. Column c is the words c and L/2 + c. The
// first level of the transform joins just those two, so it runs while a strip is in the cache.
// The place and width of a strip are multiples of 8, and different strips may run side by side.
type Image [][]uint64

// NewImage cuts an image from the front of the memory, which needs primes*length words.
func NewImage(memory []uint64, primes, length int) Image {
	image := make(Image, primes)
	for i := range image {
		image[i] = memory[i*length : (i+1)*length]
	}
	return image
}

// A Transformer multiplies images.
type Transformer struct {
	basis  *Basis
	fields []*field
}

// New returns a transformer for lengths up to L. It keeps the memory, of L/2 words for each prime.
func New(basis *Basis, memory []uint64) *Transformer {
	return newTransformer(basis, memory, quickestKernels)
}

func quickestKernels(p uint64) kernels {
	usable := usableKernels()
	return usable[len(usable)-1](p)
}

func newTransformer(basis *Basis, memory []uint64, newKernels func(p uint64) kernels) *Transformer {
	t := &Transformer{basis: basis}
	for i, twiddles := range NewImage(memory, basis.Primes(), len(memory)/basis.Primes()) {
		t.fields = append(t.fields, newField(primes[i], newKernels(primes[i].value), twiddles))
	}
	return t
}

func strip(words []uint64, column, width int) (low, high []uint64) {
	return words[column:][:width], words[len(words)/2+column:][:width]
}

// Load sets a strip of x from the coefficients in its low and its high half, which are any words.
func (t *Transformer) Load(x Image, column int, low, high []uint64) {
	for i, f := range t.fields {
		sums, differences := strip(x[i], column, len(low))
		f.load(sums, differences, low, high)
	}
}

// Forward turns a loaded image into values, for [Transformer.Multiply].
func (t *Transformer) Forward(ctx context.Context, x Image) error {
	return t.eachHalf(ctx, len(x[0]), func(prime int, half block) { t.fields[prime].transform(x[prime], half) })
}

// Multiply takes the image that was loaded into the last of the products. It sets each product
// to that image times the corresponding values. To square, pass that image itself as the values.
func (t *Transformer) Multiply(ctx context.Context, values, products []Image) error {
	return t.eachHalf(ctx, len(products[0][0]), func(prime int, half block) {
		t.fields[prime].multiplyBy(modulo(prime, values), modulo(prime, products), half)
	})
}

// Dot sets sum to that of the products of the values left[i] and right[i]. It is then unloaded as one product.
func (t *Transformer) Dot(ctx context.Context, sum Image, left, right []Image) error {
	return t.eachHalf(ctx, len(sum[0]), func(prime int, half block) {
		f := t.fields[prime]
		ones := slices.Repeat([]uint64{f.twiddle(1)}, min(half.length, leafLength))
		f.dot(sum[prime], modulo(prime, left), modulo(prime, right), ones, half)
	})
}

// modulo returns the words of each image for one prime.
func modulo(prime int, images []Image) [][]uint64 {
	words := make([][]uint64, len(images))
	for i, image := range images {
		words[i] = image[prime]
	}
	return words
}

// eachHalf visits both halves of an image for each prime. They are independent of each other.
func (t *Transformer) eachHalf(ctx context.Context, length int, visit func(prime int, half block)) error {
	halves := 2 * len(t.fields)
	job := func(i int) error {
		cores := (runtime.GOMAXPROCS(0) + halves - 1) / halves
		visit(i/2, block{from: i % 2 * length / 2, length: length / 2, cores: cores})
		return nil
	}
	if length >= parallelLength {
		return parallel.For(ctx, halves, job)
	}
	for i := range halves {
		_ = job(i) // it returns no error
	}
	return ctx.Err()
}

// Unload finishes a product, at the places from the given one on, all in one half. It fills the
// shares of each prime. The transform runs backwards: place i has coefficient -i mod L.
func (t *Transformer) Unload(shares [][]uint64, x Image, place int) {
	length, sign := len(x[0]), 1
	if place >= length/2 {
		place, sign = place-length/2, -1
	}
	for i, f := range t.fields {
		low, high := strip(x[i], place, len(shares[i]))
		f.unload(shares[i], low, high, sign, t.weight(i, length))
	}
}

// weight returns what turns the output of a backward transform into a share.
func (t *Transformer) weight(prime, length int) uint64 {
	p := primes[prime].value
	return modular.Mul(t.basis.inverses[prime], p-(p-1)/uint64(length), p) // the factor is 1/length
}
