package trial

import (
	"maps"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
)

// Terms are the given terms, perhaps seen with a change that might repair a line.
type Terms struct {
	values  map[int64]*big.Int
	indices []int64 // rising

	Library evaluate.Library // the terms of other entries, or nil

	Shift       int64 // the line's a(n) is the given a(n+Shift)
	Negated     bool
	Alternating bool // whether the terms at odd indices are negated
	OtherSeries bool // whether an ordinary generating function is taken for exponential, and the reverse
}

// NewTerms returns the terms as they are given. It leaves out indices beyond 2^62, so that none overflows.
func NewTerms(values map[int64]*big.Int) Terms {
	isUnusable := func(index int64) bool { return index > 1<<62 || index < -1<<62 || values[index] == nil }
	return Terms{values: values, indices: slices.DeleteFunc(slices.Sorted(maps.Keys(values)), isUnusable)}
}

// Len returns how many terms there are.
func (t Terms) Len() int { return len(t.indices) }

func (t Terms) first() int64 { return t.indices[0] - t.Shift }
func (t Terms) last() int64  { return t.indices[len(t.indices)-1] - t.Shift }

func (t Terms) at(index int64) (term exact.Number, isGiven bool) {
	if index < t.first() || index > t.last() || t.values[index+t.Shift] == nil {
		return term, false
	}
	value := t.values[index+t.Shift]
	if t.Negated != (t.Alternating && index&1 == 1) {
		value = new(big.Int).Neg(value)
	}
	return exact.FromInt(value), true
}

// marks has a flag for each given term.
type marks []bool

func (t Terms) mark(used marks, index int64) {
	if i, found := slices.BinarySearch(t.indices, index+t.Shift); found {
		used[i] = true
	}
}

func (t Terms) unmarked(used marks) (indices []int64) {
	for i, index := range t.indices {
		if !used[i] {
			indices = append(indices, index-t.Shift)
		}
	}
	return indices
}
