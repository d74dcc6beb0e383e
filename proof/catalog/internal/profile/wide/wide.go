// Package wide adds counts of up to 192 bits without allocating.
package wide

import (
	"math"
	"math/big"
	"math/bits"

	"example.com/openchess.git/internal/limit"
)

// A Count is an integer below 2^192 - 1, or else "too large", which has every bit
// set and stays too large in any sum. The zero value is 0.
type Count struct{ low, middle, high uint64 }

// One returns 1.
func One() Count { return Count{low: 1} }

func tooLarge() Count { return Count{math.MaxUint64, math.MaxUint64, math.MaxUint64} }

// Plus returns c + d.
func (c Count) Plus(d Count) Count {
	low, carry := bits.Add64(c.low, d.low, 0)
	middle, carry := bits.Add64(c.middle, d.middle, carry)
	high, carry := bits.Add64(c.high, d.high, carry)
	if carry != 0 {
		return tooLarge()
	}
	return Count{low, middle, high}
}

// Big returns the count, or a refusal if it is too large.
func (c Count) Big() (*big.Int, error) {
	if c == tooLarge() {
		return nil, limit.Errorf("the count needs more than 192 bits; try a smaller board")
	}
	value := new(big.Int)
	for _, word := range []uint64{c.high, c.middle, c.low} {
		value.Lsh(value, 64)
		value.Add(value, new(big.Int).SetUint64(word))
	}
	return value, nil
}
