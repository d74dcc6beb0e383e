// Command asm writes the AVX2 kernels of package ntt. Run it with go generate there.
// The interface ntt.kernels says what each kernel does.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

func main() {
	ConstraintExpr("!purego")
	function("scaleTwiddles", "dst, src []uint64, by uint64", scaleTwiddles)
	function("load", "dst, src []uint64", load)
	function("multiply", "dst, a, b []uint64", multiply)
	function("unload", "x []uint64, by uint64", unload)

	const radix2 = "low, high []uint64, w uint64"
	function("forward2", radix2, forward2)
	function("backward2", radix2, backward2)

	const radix4 = "x []uint64, quarter, columns int, outer, inner []uint64"
	function("forward4", radix4, func(m modulus) { pass4(m.forward4) })
	function("backward4", radix4, func(m modulus) { pass4(m.backward4) })

	function("forwardLast", "x, outer, inner []uint64", func(m modulus) {
		lastPass(func(x [4]vec, w twiddles) [4]vec { return m.forward4(transpose(x), w) })
	})
	function("backwardLast", "x, outer, inner []uint64", func(m modulus) {
		lastPass(func(x [4]vec, w twiddles) [4]vec { return transpose(m.backward4(x, w)) })
	})
	Generate()
}

func scaleTwiddles(m modulus) {
	by := broadcast(parameter("by"))
	elementwise([]string{"dst", "src"}, func(at []Mem) {
		VMOVUPD(m.reduce(m.mul(read(at[1]), by)), at[0])
	})
}

// load converts each half of a word by writing it into the mantissa of a power of two.
// The high half, times 2^32, is exact, and reduces exactly by FMA to about p/2.
func load(m modulus) {
	lowUnit, highUnit := constant(1<<52), constant(1<<84)
	elementwise([]string{"dst", "src"}, func(at []Mem) {
		word, low, high := read(at[1]), YMM(), YMM()
		VPBLENDD(U8(0b10101010), lowUnit, word, low)
		VPSRLQ(U8(32), word, high)
		VPOR(highUnit, high, high)
		VMOVUPD(add(m.reduce(sub(high, highUnit)), sub(low, lowUnit)), at[0])
	})
}

// multiply is a product with B = 2 * 1.8 * 1.8 < 8, so its result is within 0.91.
func multiply(m modulus) {
	elementwise([]string{"dst", "a", "b"}, func(at []Mem) {
		VMOVUPD(m.mul(read(at[1]), read(at[2])), at[0])
	})
}

// unload adds p to a negative product, which is within 0.62, and reads off its mantissa.
func unload(m modulus) {
	by, unit, zero := broadcast(parameter("by")), constant(1<<52), constant(0)
	elementwise([]string{"x"}, func(at []Mem) {
		const less = 1
		x, negative := m.mul(read(at[0]), by), YMM()
		VCMPPD(U8(less), zero, x, negative)
		x = add(add(x, apply(VANDPD, negative, m.p)), unit)
		VMOVUPD(apply(VXORPD, x, unit), at[0])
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

type butterfly func(x [4]vec, w twiddles) [4]vec

func (b butterfly) inPlace(at [4]Mem, w twiddles) {
	var x [4]vec
	for i := range x {
		x[i] = read(at[i])
	}
	for i, result := range b(x, w) {
		VMOVUPD(result, at[i])
	}
}

// pass4 gives each lane a column, and all lanes the same twiddles.
func pass4(b butterfly) {
	block, outer, inner := base("x"), base("outer"), base("inner")
	quarter, threeQuarters := Load(Param("quarter"), GP64()), GP64()
	SHLQ(U8(3), quarter) // in bytes
	LEAQ(Mem{Base: quarter, Index: quarter, Scale: 2}, threeQuarters)

	loop("block", length("outer"), 1, func() {
		w := twiddles{broadcast(outer), broadcast(inner), broadcast(inner.Offset(wordBytes))}
		x := Mem{Base: GP64()}
		MOVQ(block.Base, x.Base)
		loop("column", Load(Param("columns"), GP64()), lanes, func() {
			b.inPlace([4]Mem{x, x.Idx(quarter, 1), x.Idx(quarter, 2), x.Idx(threeQuarters, 1)}, w)
			advance(x, lanes)
		})
		LEAQ(block.Idx(quarter, 4), block.Base)
		advance(outer, 1)
		advance(inner, 2)
	})
}

// lastPass gives each lane a block of 4 elements, with its own twiddles.
func lastPass(b butterfly) {
	const row = lanes * wordBytes
	x, outer, inner := base("x"), base("outer"), base("inner")
	loop("blocks", length("outer"), lanes, func() {
		const swapMiddle = 0b11_01_10_00
		first, second := read(inner), read(inner.Offset(row))
		w := twiddles{read(outer), apply(VUNPCKLPD, first, second), apply(VUNPCKHPD, first, second)}
		VPERMPD(U8(swapMiddle), w.even, w.even)
		VPERMPD(U8(swapMiddle), w.odd, w.odd)
		b.inPlace([4]Mem{x, x.Offset(row), x.Offset(2 * row), x.Offset(3 * row)}, w)
		advance(x, 4*lanes)
		advance(outer, lanes)
		advance(inner, 2*lanes)
	})
}

// transpose swaps lane j of register i with lane i of register j.
func transpose(x [4]vec) [4]vec {
	const lowHalves, highHalves = 0x20, 0x31
	even01, odd01 := apply(VUNPCKLPD, x[0], x[1]), apply(VUNPCKHPD, x[0], x[1])
	even23, odd23 := apply(VUNPCKLPD, x[2], x[3]), apply(VUNPCKHPD, x[2], x[3])
	x = [4]vec{YMM(), YMM(), YMM(), YMM()}
	VPERM2F128(U8(lowHalves), even23, even01, x[0])
	VPERM2F128(U8(lowHalves), odd23, odd01, x[1])
	VPERM2F128(U8(highHalves), even23, even01, x[2])
	VPERM2F128(U8(highHalves), odd23, odd01, x[3])
	return x
}
