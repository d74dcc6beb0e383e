package products

import "math/bits"

// marks is a set of small numbers, with a bit for each.
type marks []uint64

// newMarks returns an empty set with room for 0..size-1.
func newMarks(size int) marks { return make(marks, (size+63)/64) }

// addEvery adds first, first + step, ..., as far as they are below end.
func (m marks) addEvery(first, step, end uint) {
	for i := first; i < end; i += step {
		m[i/64] |= 1 << (i % 64)
	}
}

func (m marks) count() uint64 {
	var count uint64
	for _, word := range m {
		count += uint64(bits.OnesCount64(word))
	}
	return count
}
