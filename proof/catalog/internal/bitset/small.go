package bitset

import "math/bits"

// MaxSmall is the most points that a [Small] holds.
const MaxSmall = 256

// A Small set holds points in 0..MaxSmall-1, and is a value. The zero set is empty. Its words
// are fields, since the compiler keeps those in registers, and an array in memory.
type Small struct{ w0, w1, w2, w3 uint64 }

// Where returns the set of the points in 0..points-1 that pass the test. It panics
// if one of them is past the limit.
func Where(points int, test func(point int) bool) Small {
	var words [MaxSmall / 64]uint64
	for point := range points {
		if test(point) {
			words[point/64] |= 1 << (point % 64)
		}
	}
	return Small{words[0], words[1], words[2], words[3]}
}

// Below returns the set 0..points-1.
func Below(points int) Small { return Where(points, func(int) bool { return true }) }

// only returns the set of one point. A shift by 64 or more gives 0, so one word is set.
func only(point int) Small {
	p := uint(point)
	return Small{1 << p, 1 << (p - 64), 1 << (p - 128), 1 << (p - 192)}
}

// With returns the set with the point added.
func (s Small) With(point int) Small {
	t := only(point)
	return Small{s.w0 | t.w0, s.w1 | t.w1, s.w2 | t.w2, s.w3 | t.w3}
}

// Without returns the set with the point taken out.
func (s Small) Without(point int) Small { return s.Minus(only(point)) }

// And returns the points that are in both sets.
func (s Small) And(t Small) Small { return Small{s.w0 & t.w0, s.w1 & t.w1, s.w2 & t.w2, s.w3 & t.w3} }

// Minus returns the points of s that are not in t.
func (s Small) Minus(t Small) Small {
	return Small{s.w0 &^ t.w0, s.w1 &^ t.w1, s.w2 &^ t.w2, s.w3 &^ t.w3}
}

// Empty reports whether the set has no point.
func (s Small) Empty() bool { return s.w0|s.w1|s.w2|s.w3 == 0 }

// Len returns the number of points.
func (s Small) Len() int {
	return bits.OnesCount64(s.w0) + bits.OnesCount64(s.w1) + bits.OnesCount64(s.w2) + bits.OnesCount64(s.w3)
}

// Least returns the least point, or MaxSmall if there is none.
func (s Small) Least() int {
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

// Members yields the points in rising order.
func (s Small) Members(yield func(int) bool) { Set{s.w0, s.w1, s.w2, s.w3}.Members(yield) }

// Pick returns the items whose indices are in the set, in order.
func Pick[Item any](items []Item, s Small) []Item {
	picked := make([]Item, 0, s.Len())
	for point := range s.Members {
		picked = append(picked, items[point])
	}
	return picked
}
