//go:build !purego

package transform

import (
	"math"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C ../_asm . -pkg transform -out ../transform/kernels_amd64.s -stubs ../transform/kernels_amd64.go

// usableKernels returns the kinds of kernel that this processor runs, the quickest last.
func usableKernels() []func(p uint64) kernels {
	usable := []func(uint64) kernels{newScalar}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		usable = append(usable, func(p uint64) kernels { return avx2{vector{float64(p)}} })
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL {
		usable = append(usable, func(p uint64) kernels { return avx512{vector{float64(p)}} })
	}
	return usable
}

// A vector is what the kernels in assembly have in common. An element is the bits of a float64 that
// holds an integer of size at most 1.8p, and a twiddle one of size at most p/2 + 1. The generator,
// in internal/_asm/arithmetic.go, shows that nothing is ever rounded away.
type vector struct{ p float64 }

func (v vector) twiddle(x uint64) uint64 {
	w := float64(x)
	if w > v.p/2 {
		w -= v.p
	}
	return math.Float64bits(w)
}

// avx2 has the kernels with 4 elements to a register.
type avx2 struct{ vector }

func (v avx2) scaleTwiddles(dst, src []uint64, by uint64) {
	scaleTwiddlesAVX2(v.p, dst, src[:len(dst)], by)
}

func (v avx2) load(sums, differences, low, high []uint64) {
	loadAVX2(v.p, sums, differences[:len(sums)], low[:len(sums)], high[:len(sums)])
}

func (v avx2) unload(dst, low, high []uint64, sign int, by uint64) {
	unloadAVX2(v.p, dst, low[:len(dst)], high[:len(dst)], float64(sign), v.twiddle(by))
}

func (v avx2) forward2(low, high []uint64, w uint64)  { forward2AVX2(v.p, low, high[:len(low)], w) }
func (v avx2) backward2(low, high []uint64, w uint64) { backward2AVX2(v.p, low, high[:len(low)], w) }

func (v avx2) forward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	forward4AVX2(v.p, x, quarter, columns, outer, inner)
}

func (v avx2) backward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	backward4AVX2(v.p, x, quarter, columns, outer, inner)
}

func (v avx2) forwardLast(x, w16, w8, w4, w2 []uint64) { forwardLastAVX2(v.p, x, w16, w8, w4, w2) }

func (v avx2) addProducts(x, a, b []uint64) { addProductsAVX2(v.p, x, a[:len(x)], b[:len(x)]) }

func (v avx2) multiplyBack(x, a, b, w16, w8, w4, w2 []uint64) {
	multiplyBackAVX2(v.p, x, a[:len(x)], b[:len(x)], w16, w8, w4, w2)
}

// avx512 has the kernels with 8 elements to a register.
type avx512 struct{ vector }

func (v avx512) scaleTwiddles(dst, src []uint64, by uint64) {
	scaleTwiddlesAVX512(v.p, dst, src[:len(dst)], by)
}

func (v avx512) load(sums, differences, low, high []uint64) {
	loadAVX512(v.p, sums, differences[:len(sums)], low[:len(sums)], high[:len(sums)])
}

func (v avx512) unload(dst, low, high []uint64, sign int, by uint64) {
	unloadAVX512(v.p, dst, low[:len(dst)], high[:len(dst)], float64(sign), v.twiddle(by))
}

func (v avx512) forward2(low, high []uint64, w uint64) { forward2AVX512(v.p, low, high[:len(low)], w) }
func (v avx512) backward2(low, high []uint64, w uint64) {
	backward2AVX512(v.p, low, high[:len(low)], w)
}

func (v avx512) forward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	forward4AVX512(v.p, x, quarter, columns, outer, inner)
}

func (v avx512) backward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	backward4AVX512(v.p, x, quarter, columns, outer, inner)
}

func (v avx512) forwardLast(x, w16, w8, w4, w2 []uint64) { forwardLastAVX512(v.p, x, w16, w8, w4, w2) }

func (v avx512) addProducts(x, a, b []uint64) { addProductsAVX512(v.p, x, a[:len(x)], b[:len(x)]) }

func (v avx512) multiplyBack(x, a, b, w16, w8, w4, w2 []uint64) {
	multiplyBackAVX512(v.p, x, a[:len(x)], b[:len(x)], w16, w8, w4, w2)
}
