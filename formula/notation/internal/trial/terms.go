package trial

import (
	"maps"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
)

// Terms are the given terms.
type Terms struct {
	values  map[int64]*big.Int
	indices []int64          // rising
	library evaluate.Library // the terms of other entries
	change
}

// NewTerms leaves out indices beyond 2^62, so that none overflows.
func NewTerms(values map[int64]*big.Int, library evaluate.Library) Terms {
	isUnusable := func(index int64) bool { return index > 1<<62 || index < -1<<62 || values[index] == nil }
	return Terms{values: values, indices: slices.DeleteFunc(slices.Sorted(maps.Keys(values)), isUnusable), library: library}
}

func (t Terms) count() int64 { return int64(len(t.indices)) }
func (t Terms) first() int64 { return t.indices[0] - t.shift }
func (t Terms) last() int64  { return t.indices[len(t.indices)-1] - t.shift }

func (t Terms) at(index int64) (term exact.Number, isGiven bool) {
	if index < t.first() || index > t.last() || t.values[index+t.shift] == nil {
		return term, false
	}
	value := t.values[index+t.shift]
	if t.negated != (t.alternating && index&1 == 1) {
		value = new(big.Int).Neg(value)
	}
	return exact.FromInt(value), true
}

// marks has a flag for each given term.
type marks []bool

func (t Terms) mark(used marks, index int64) {
	if i, found := slices.BinarySearch(t.indices, index+t.shift); found {
		used[i] = true
	}
}

func (t Terms) unmarked(used marks) (indices []int64) {
	for i, index := range t.indices {
		if !used[i] {
			indices = append(indices, index-t.shift)
		}
	}
	return indices
}
