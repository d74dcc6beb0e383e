package modular

import "math/bits"

// A Divisor takes remainders by any m >= 1 without dividing, after Möller and Granlund, "Improved division
// by invariant integers" (2011). Unlike a [Ring], it works on the numbers themselves.
type Divisor struct {
	shift      int    // that gives m its top bit
	shifted    uint64 // m << shift
	reciprocal uint64 // floor((2^128 - 1)/shifted) - 2^64
}

// NewDivisor returns the divisor m >= 1.
func NewDivisor(m uint64) *Divisor {
	d := &Divisor{shift: bits.LeadingZeros64(m)}
	d.shifted = m << d.shift
	d.reciprocal, _ = bits.Div64(^d.shifted, ^uint64(0), d.shifted)
	return d
}

// Mul returns a * b mod m for a < m and any b.
func (d *Divisor) Mul(a, b uint64) uint64 { return d.remainder(bits.Mul64(a<<(d.shift&63), b)) }

// Rem returns (hi*2^64 + lo) mod m for hi < m.
func (d *Divisor) Rem(hi, lo uint64) uint64 {
	shift := d.shift & 63
	return d.remainder(hi<<shift|lo>>(64-shift), lo<<shift)
}

// remainder takes a number that was shifted as m was. Its estimate of the quotient is off by at most 1.
func (d *Divisor) remainder(hi, lo uint64) uint64 {
	quotient, fraction := MulAdd(hi+1, lo, d.reciprocal, hi)
	r := lo - quotient*d.shifted
	if r > fraction {
		r += d.shifted
	}
	return min(r, r-d.shifted) >> (d.shift & 63)
}
