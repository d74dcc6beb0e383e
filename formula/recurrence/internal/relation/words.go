package relation

import (
	"math/bits"

	"example.com/openchess.git/internal/modular"
)

// dot returns the sum of weights[i] * row[i] modulo m, with one reduction for the whole sum.
func dot(weights, row []uint64, m uint64) uint64 {
	var top, high, low uint64
	row = row[:len(weights)]
	for i, weight := range weights {
		hi, lo := bits.Mul64(weight, row[i])
		var carry uint64
		low, carry = bits.Add64(low, lo, 0)
		high, carry = bits.Add64(high, hi, carry)
		top, _ = bits.Add64(top, 0, carry)
	}
	return bits.Rem64(bits.Rem64(top, high, m), low, m)
}

// subtractMultiple takes factor times the pivot from the weights, modulo any m. It multiplies in
// Shoup's way: with ratio = floor(factor * 2^64 / m), the high word of x * ratio is the quotient
// of x * factor by m, or one less. So what is left is below 2m, and one subtraction reduces it.
func subtractMultiple(weights []uint64, factor uint64, pivot []uint64, m uint64) {
	ratio, _ := bits.Div64(factor, 0, m) // factor < m
	weights = weights[:len(pivot)]
	for i, x := range pivot {
		quotient, _ := bits.Mul64(x, ratio)
		productHi, productLo := bits.Mul64(x, factor)
		multipleHi, multipleLo := bits.Mul64(quotient, m)
		left, borrow := bits.Sub64(productLo, multipleLo, 0)
		leftHi, _ := bits.Sub64(productHi, multipleHi, borrow)
		left, borrow = bits.Sub64(left, m, 0)
		left += m & (leftHi - borrow) // which is all ones if m was too much to take, and else 0
		weights[i] = modular.Sub(weights[i], left, m)
	}
}
