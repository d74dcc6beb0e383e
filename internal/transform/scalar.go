package transform

import (
	"math/bits"

	"example.com/openchess.git/internal/modular"
)

// scalar has the kernels in Go. An element is any word congruent to it; a twiddle is an
// element of the Montgomery ring, so that multiplying by it leaves no stray factor.
//
// Bounds, for p < 2^49:
//
//	shrink and mul give             x < 2p
//	a forward level adds 2p, so     x < 50p after 24 levels
//	multiplyBack needs              50p * 50p < p * 2^64
//	backward passes take and give   x < 4p, and meet nothing above 16p
type scalar struct{ modular.Ring }

func newScalar(p uint64) kernels { return scalar{modular.NewRing(p)} }

// mul returns a*b/R in (0, 2p), for a*b < p*R.
func (s scalar) mul(a, b uint64) uint64 { return s.ReduceLazily(bits.Mul64(a, b)) }

// shrink returns a congruent word below 2^49 + 2^15 * 2^30, which is below 2p.
func (s scalar) shrink(x uint64) uint64 { return x - x>>primeBits*s.Modulus() }

func (s scalar) twiddle(x uint64) uint64 { return s.Element(x) }

func (s scalar) scaleTwiddles(dst, src []uint64, by uint64) {
	for i, w := range src {
		dst[i] = s.Mul(w, by)
	}
}

func (s scalar) load(sums, differences, low, high []uint64) {
	differences, low, high = differences[:len(sums)], low[:len(sums)], high[:len(sums)]
	for i := range sums {
		a, b := s.shrink(low[i]), s.shrink(high[i])
		sums[i], differences[i] = a+b, a-b+2*s.Modulus()
	}
}

func (s scalar) unload(dst, low, high []uint64, sign int, by uint64) {
	low, high = low[:len(dst)], high[:len(dst)]
	by = s.Element(s.Element(by)) // one R for the product here, and one for that in multiplyBack
	for i := range dst {
		dst[i] = s.mul(low[i]+uint64(sign)*high[i]+4*s.Modulus(), by)
	}
}

// split returns a + wb and a - wb.
func (s scalar) split(a, b, w uint64) (uint64, uint64) {
	b = s.mul(b, w)
	return a + b, a - b + 2*s.Modulus()
}

// merge returns a + b and w(a - b), for b < 8p.
func (s scalar) merge(a, b, w uint64) (uint64, uint64) {
	return a + b, s.mul(a-b+8*s.Modulus(), w)
}

func (s scalar) forward2(low, high []uint64, w uint64) {
	high = high[:len(low)]
	for i := range low {
		low[i], high[i] = s.split(low[i], high[i], w)
	}
}

func (s scalar) backward2(low, high []uint64, w uint64) {
	high = high[:len(low)]
	for i := range low {
		sum, difference := s.merge(low[i], high[i], w)
		low[i], high[i] = s.shrink(sum), difference
	}
}

func quarters(x []uint64, quarter, columns int) (x0, x1, x2, x3 []uint64) {
	return x[:columns], x[quarter:][:columns], x[2*quarter:][:columns], x[3*quarter:][:columns]
}

func (s scalar) forward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	for j, w := range outer {
		x0, x1, x2, x3 := quarters(x[4*quarter*j:], quarter, columns)
		even, odd := inner[2*j], inner[2*j+1]
		for i := range x0 {
			y0, y2 := s.split(x0[i], x2[i], w)
			y1, y3 := s.split(x1[i], x3[i], w)
			x0[i], x1[i] = s.split(y0, y1, even)
			x2[i], x3[i] = s.split(y2, y3, odd)
		}
	}
}

func (s scalar) backward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	for j, w := range outer {
		x0, x1, x2, x3 := quarters(x[4*quarter*j:], quarter, columns)
		even, odd := inner[2*j], inner[2*j+1]
		for i := range x0 {
			y0, y1 := s.merge(x0[i], x1[i], even)
			y2, y3 := s.merge(x2[i], x3[i], odd)
			y0, x2[i] = s.merge(y0, y2, w)
			x0[i] = s.shrink(y0)
			x1[i], x3[i] = s.merge(y1, y3, w)
		}
	}
}

func (s scalar) forwardLast(x, w16, w8, w4, w2 []uint64) {
	s.forward4(x, 4, 4, w16, w8)
	s.forwardFours(x, w4, w2)
}

func (s scalar) addProducts(x, a, b []uint64) {
	a, b = a[:len(x)], b[:len(x)]
	for i := range x {
		x[i] = s.shrink(x[i] + s.mul(a[i], b[i]))
	}
}

func (s scalar) multiplyBack(x, a, b, w16, w8, w4, w2 []uint64) {
	a, b = a[:len(x)], b[:len(x)]
	for i := range x {
		x[i] = s.mul(a[i], b[i])
	}
	s.backwardFours(x, w4, w2)
	s.backward4(x, 4, 4, w16, w8)
}

// forwardFours is forward4 for blocks of 4 elements, without its loop over the columns.
func (s scalar) forwardFours(x, outer, inner []uint64) {
	for j, w := range outer {
		b := (*[4]uint64)(x[4*j:])
		y0, y2 := s.split(b[0], b[2], w)
		y1, y3 := s.split(b[1], b[3], w)
		b[0], b[1] = s.split(y0, y1, inner[2*j])
		b[2], b[3] = s.split(y2, y3, inner[2*j+1])
	}
}

func (s scalar) backwardFours(x, outer, inner []uint64) {
	for j, w := range outer {
		b := (*[4]uint64)(x[4*j:])
		y0, y1 := s.merge(b[0], b[1], inner[2*j])
		y2, y3 := s.merge(b[2], b[3], inner[2*j+1])
		y0, b[2] = s.merge(y0, y2, w)
		b[0] = s.shrink(y0)
		b[1], b[3] = s.merge(y1, y3, w)
	}
}
