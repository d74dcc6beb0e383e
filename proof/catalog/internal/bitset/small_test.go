package bitset

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/seeded"
)

func TestSetsActAsSortedLists(t *testing.T) {
	point := rapid.OneOf(rapid.IntRange(0, MaxSmall-1), rapid.SampledFrom([]int{63, 64, 127, 128, 191, 192, 255}))
	seeded.Check(t, func(t *rapid.T) {
		a, b, p := rapid.SliceOf(point).Draw(t, "a"), rapid.SliceOf(point).Draw(t, "b"), point.Draw(t, "p")
		inA := func(i int) bool { return slices.Contains(a, i) }
		inB := func(i int) bool { return slices.Contains(b, i) }
		s, other := Where(MaxSmall, inA), Where(MaxSmall, inB)
		checkSet(t, "Where", s, inA)
		checkSet(t, "And", s.And(other), func(i int) bool { return inA(i) && inB(i) })
		checkSet(t, "Minus", s.Minus(other), func(i int) bool { return inA(i) && !inB(i) })
		checkSet(t, "With", s.With(p), func(i int) bool { return inA(i) || i == p })
		checkSet(t, "Without", s.Without(p), func(i int) bool { return inA(i) && i != p })
		checkSet(t, "Below", Below(p), func(i int) bool { return i < p })
	})
}

func checkSet(t *rapid.T, name string, s Small, has func(int) bool) {
	var want []int
	least := MaxSmall
	for i := range MaxSmall {
		if has(i) {
			want, least = append(want, i), min(least, i)
		}
	}
	got := slices.Collect(s.Members)
	if !slices.Equal(got, want) || s.Len() != len(want) || s.Empty() != (want == nil) || s.Least() != least {
		t.Fatalf("%s gives %v (Len %d, Empty %v, Least %d), want %v", name, got, s.Len(), s.Empty(), s.Least(), want)
	}
}
