package subsets

import "math/bits"

const wordBits = 64

// A bitset holds i if bit i%64 of word i/64 is set. The arguments of its methods
// have at least as many words as the receiver.
type bitset []uint64

func (s bitset) add(i int) { s[i/wordBits] |= 1 << (i % wordBits) }

func (s bitset) size() int { return s.shared(s) }

// shared returns the number of members that s and other have in common.
func (s bitset) shared(other bitset) int {
	other = other[:len(s)]
	size := 0
	for i, word := range s {
		size += bits.OnesCount64(word & other[i])
	}
	return size
}

// intersect sets s to the members of both a and b that it has room for.
func (s bitset) intersect(a, b bitset) {
	for i := range s {
		s[i] = a[i] & b[i]
	}
}

// members yields the members in rising order.
func (s bitset) members(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*wordBits + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
