//go:build !purego

package ntt

import (
	"math"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C _asm . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg ntt

func quickestKernels(p uint64) kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return vector{float64(p)}
	}
	return newScalar(p)
}

// vector has the kernels in AVX2. An element is the bits of a float64 that holds an
// integer of size at most 1.8p, and a twiddle one of size at most p/2 + 1. The generator,
// in _asm/arithmetic.go, shows that nothing is ever rounded away.
type vector struct{ p float64 }

func (v vector) twiddle(x uint64) uint64 {
	w := float64(x)
	if w > v.p/2 {
		w -= v.p
	}
	return math.Float64bits(w)
}

func (v vector) scaleTwiddles(dst, src []uint64, by uint64) {
	scaleTwiddlesAVX2(v.p, dst, src[:len(dst)], by)
}

func (v vector) load(dst, src []uint64)       { loadAVX2(v.p, dst[:len(src)], src) }
func (v vector) multiply(dst, a, b []uint64)  { multiplyAVX2(v.p, dst, a[:len(dst)], b[:len(dst)]) }
func (v vector) unload(x []uint64, by uint64) { unloadAVX2(v.p, x, v.twiddle(by)) }

func (v vector) forward2(low, high []uint64, w uint64)  { forward2AVX2(v.p, low, high[:len(low)], w) }
func (v vector) backward2(low, high []uint64, w uint64) { backward2AVX2(v.p, low, high[:len(low)], w) }

func (v vector) forward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	forward4AVX2(v.p, x, quarter, columns, outer, inner)
}

func (v vector) backward4(x []uint64, quarter, columns int, outer, inner []uint64) {
	backward4AVX2(v.p, x, quarter, columns, outer, inner)
}

func (v vector) forwardLast(x, outer, inner []uint64)  { forwardLastAVX2(v.p, x, outer, inner) }
func (v vector) backwardLast(x, outer, inner []uint64) { backwardLastAVX2(v.p, x, outer, inner) }
