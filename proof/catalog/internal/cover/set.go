package cover

import "math/bits"

// MaxPoints is the most points that a [Set] or a [Relation] holds.
const MaxPoints = 256

// A Set holds points in 0..MaxPoints-1. The zero Set is empty. Its words are fields,
// since the compiler keeps those in registers, and an array in memory.
type Set struct{ w0, w1, w2, w3 uint64 }

// Where returns the set of the points in 0..points-1 that pass the test. It panics
// if one of them is past the limit.
func Where(points int, test func(point int) bool) Set {
	var words [MaxPoints / 64]uint64
	for point := range points {
		if test(point) {
			words[point/64] |= 1 << (point % 64)
		}
	}
	return Set{words[0], words[1], words[2], words[3]}
}

// All returns the set 0..points-1.
func All(points int) Set { return Where(points, func(int) bool { return true }) }

// only returns the set of one point. A shift by 64 or more gives 0, so one word is set.
func only(point int) Set {
	p := uint(point)
	return Set{1 << p, 1 << (p - 64), 1 << (p - 128), 1 << (p - 192)}
}

// With returns the set with the point added.
func (s Set) With(point int) Set {
	t := only(point)
	return Set{s.w0 | t.w0, s.w1 | t.w1, s.w2 | t.w2, s.w3 | t.w3}
}

// Without returns the set with the point taken out.
func (s Set) Without(point int) Set { return s.Minus(only(point)) }

// And returns the points that are in both sets.
func (s Set) And(t Set) Set { return Set{s.w0 & t.w0, s.w1 & t.w1, s.w2 & t.w2, s.w3 & t.w3} }

// Minus returns the points of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.w0 &^ t.w0, s.w1 &^ t.w1, s.w2 &^ t.w2, s.w3 &^ t.w3} }

// Empty reports whether the set has no point.
func (s Set) Empty() bool { return s.w0|s.w1|s.w2|s.w3 == 0 }

// Len returns the number of points.
func (s Set) Len() int {
	return bits.OnesCount64(s.w0) + bits.OnesCount64(s.w1) + bits.OnesCount64(s.w2) + bits.OnesCount64(s.w3)
}

// Least returns the least point, or MaxPoints if there is none.
func (s Set) Least() int {
	switch {
	case s.w0 != 0:
		return bits.TrailingZeros64(s.w0)
	case s.w1 != 0:
		return 64 + bits.TrailingZeros64(s.w1)
	case s.w2 != 0:
		return 128 + bits.TrailingZeros64(s.w2)
	default:
		return 192 + bits.TrailingZeros64(s.w3)
	}
}

// Points yields the points in rising order.
func (s Set) Points(yield func(int) bool) {
	for i, word := range [...]uint64{s.w0, s.w1, s.w2, s.w3} {
		for ; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
