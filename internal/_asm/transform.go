package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// transformKernels emits what the interface transform.kernels describes.
func transformKernels() {
	kernel("scaleTwiddles", "dst, src []uint64, by uint64", scaleTwiddles)
	kernel("load", "sums, differences, low, high []uint64", load)
	kernel("unload", "dst, low, high []uint64, sign float64, by uint64", unload)

	const radix2 = "low, high []uint64, w uint64"
	kernel("forward2", radix2, forward2)
	kernel("backward2", radix2, backward2)

	const radix4 = "x []uint64, quarter, columns int, outer, inner []uint64"
	kernel("forward4", radix4, func(m modulus) { pass4(m.forward4()) })
	kernel("backward4", radix4, func(m modulus) { pass4(m.backward4()) })

	kernel("forwardLast", "x, w16, w8, w4, w2 []uint64", forwardLast)
	kernel("addProducts", "x, a, b []uint64", addProducts)
	kernel("multiplyBack", "x, a, b, w16, w8, w4, w2 []uint64", multiplyBack)
}

// kernel emits the twin of a method of scalar. Its first parameter is the prime.
func kernel(method, parameters string, body func(m modulus)) {
	function(method, "scalar."+method, "p float64, "+parameters, func() { body(loadModulus()) })
}

func scaleTwiddles(m modulus) {
	by := broadcast(parameter("by"))
	elementwise([]string{"dst", "src"}, func(at []Mem) {
		VMOVUPD(m.reduce(m.mul(read(at[1]), by)), at[0])
	})
}

// load converts each half of a word by writing it into the mantissa of a power of two.
// The high half, times 2^32, is exact, and reduces exactly by FMA to about p/2.
// So a sum or difference is within 1.01.
func load(m modulus) {
	lowUnit, highUnit, lowHalf := constant(1<<52), constant(1<<84), everyLane(math.MaxUint32)
	element := func(word vec) vec {
		low, high := apply(VORPD, apply(VANDPD, word, lowHalf), lowUnit), apply(VORPD, highHalf(word), highUnit)
		return add(m.reduce(sub(high, highUnit)), sub(low, lowUnit))
	}
	elementwise([]string{"sums", "differences", "low", "high"}, func(at []Mem) {
		low, high := element(read(at[2])), element(read(at[3]))
		VMOVUPD(add(low, high), at[0])
		VMOVUPD(sub(low, high), at[1])
	})
}

// unload adds p to a product with B = 3.6, which is within 0.73, and reads off the mantissa.
func unload(m modulus) {
	sign, by, unit := broadcast(parameter("sign")), broadcast(parameter("by")), constant(1<<52)
	offset := add(m.p, unit)
	elementwise([]string{"dst", "low", "high"}, func(at []Mem) {
		x := read(at[1])
		VFMADD231PD(at[2], sign, x)
		VMOVUPD(apply(VXORPD, add(m.mul(x, by), offset), unit), at[0])
	})
}

// forward2 gives sizes within 0.5 + 0.62.
func forward2(m modulus) {
	w := broadcast(parameter("w"))
	elementwise([]string{"low", "high"}, func(at []Mem) {
		low, high := m.split(m.reduce(read(at[0])), read(at[1]), w)
		VMOVUPD(low, at[0])
		VMOVUPD(high, at[1])
	})
}

// backward2 gives sizes within 0.73.
func backward2(m modulus) {
	w := broadcast(parameter("w"))
	elementwise([]string{"low", "high"}, func(at []Mem) {
		low, high := m.merge(read(at[0]), read(at[1]), w)
		VMOVUPD(m.reduce(low), at[0])
		VMOVUPD(high, at[1])
	})
}

// addProducts reduces the sum of x and a product with B = 2 * 1.8 * 1.8 < 8.
func addProducts(m modulus) {
	elementwise([]string{"x", "a", "b"}, func(at []Mem) {
		prefetch(at[1], target.lanes)
		prefetch(at[2], target.lanes)
		VMOVUPD(m.reduce(add(m.mul(read(at[1]), read(at[2])), read(at[0]))), at[0])
	})
}

// pass4 gives each lane a column, and all lanes the same twiddles.
func pass4(b butterfly) {
	block, outer, inner := base("x"), base("outer"), base("inner")
	quarter, threeQuarters := Load(Param("quarter"), GP64()), GP64()
	SHLQ(U8(3), quarter) // in bytes
	LEAQ(Mem{Base: quarter, Index: quarter, Scale: 2}, threeQuarters)

	loop("block", length("outer"), 1, func() {
		whole, even, odd := broadcast(outer), broadcast(inner), broadcast(inner.Offset(wordBytes))
		w := twiddles{func() vec { return whole }, func() (vec, vec) { return even, odd }}
		x := Mem{Base: GP64()}
		MOVQ(block.Base, x.Base)
		at := [4]Mem{x, x.Idx(quarter, 1), x.Idx(quarter, 2), x.Idx(threeQuarters, 1)}
		staggered("column", Load(Param("columns"), GP64()), target.lanes, func(ahead int) (column [4]vec) {
			for i := range column {
				column[i] = read(register(at[i], ahead))
			}
			return b.first(column, w)
		}, func(column [4]vec) {
			for i, result := range b.second(column, w) {
				VMOVUPD(result, at[i])
			}
			advance(x, target.lanes)
		})
		LEAQ(block.Idx(quarter, 4), block.Base)
		advance(outer, 1)
		advance(inner, 2)
	})
}
