// Package bitset holds sets of small numbers, a bit each: a [Set] of any size, and a quicker [Small] one.
package bitset

import "math/bits"

// A Set holds i >= 0 if bit i%64 of word i/64 is set. The arguments of its methods
// have at least as many words as the receiver.
type Set []uint64

// Words returns the length of a set with room for 0..size-1.
func Words(size int) int { return (size + 63) / 64 }

// New returns an empty set with room for 0..size-1.
func New(size int) Set { return make(Set, Words(size)) }

// Add puts i in the set.
func (s Set) Add(i int) { s[uint(i)/64] |= 1 << (uint(i) % 64) }

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return s[uint(i)/64]>>(uint(i)%64)&1 == 1 }

// Len returns the number of members.
func (s Set) Len() int { return s.Shared(s) }

// Shared returns the number of members that s and other have in common.
func (s Set) Shared(other Set) int {
	other = other[:len(s)]
	size := 0
	for i, word := range s {
		size += bits.OnesCount64(word & other[i])
	}
	return size
}

// Intersect sets s to the members of both a and b that it has room for.
func (s Set) Intersect(a, b Set) {
	for i := range s {
		s[i] = a[i] & b[i]
	}
}

// Members yields the members in rising order.
func (s Set) Members(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
