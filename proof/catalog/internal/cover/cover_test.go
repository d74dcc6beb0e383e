package cover

import (
	"context"
	"errors"
	"iter"
	"math/bits"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/seeded"
	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

func forEachSearch(t *testing.T, test func(*testing.T, Search)) {
	t.Run("subsets", func(t *testing.T) { test(t, Subsets) })
	t.Run("branching", func(t *testing.T) { test(t, Branching) })
}

// ring has n points in a circle, each covering itself and the next width-1.
func ring(n, width int) func(source, target int) bool {
	return func(source, target int) bool { return (target-source+n)%n < width }
}

// minimumMasks tries all sets of points, given the mask of each point's targets.
func minimumMasks(targets []uint) []uint {
	var best []uint
	for mask := range uint(1) << len(targets) {
		var covered uint
		for point, reach := range targets {
			covered |= reach * (mask >> point & 1)
		}
		switch {
		case covered != 1<<len(targets)-1:
		case best == nil || bits.OnesCount(mask) < bits.OnesCount(best[0]):
			best = []uint{mask}
		case bits.OnesCount(mask) == bits.OnesCount(best[0]):
			best = append(best, mask)
		}
	}
	return best
}

func TestSearchesListExactlyTheMinimumCovers(t *testing.T) {
	forEachSearch(t, func(t *testing.T, search Search) {
		seeded.Check(t, func(t *rapid.T) {
			n := rapid.IntRange(1, 11).Draw(t, "n")
			point := rapid.IntRange(0, n-1)
			targets := make([]uint, n)
			for target := range n {
				for _, source := range rapid.SliceOfN(point, 1, 4).Draw(t, "sources") {
					targets[source] |= 1 << target
				}
			}
			relation := func(source, target int) bool { return targets[source]>>target&1 == 1 }
			covers, err := Every(t.Context(), search, grid.Indices(n), relation)
			var got []uint
			for _, cover := range covers {
				var mask uint
				for _, point := range cover {
					mask |= 1 << point
				}
				got = append(got, mask)
			}
			slices.Sort(got)
			if want := minimumMasks(targets); err != nil || !slices.Equal(got, want) {
				t.Fatalf("got %b (%v), want %b", got, err, want)
			}
			if first, err := First(t.Context(), search, grid.Indices(n), relation, n); err != nil || !slices.Equal(first, covers[0]) {
				t.Fatalf("First gives %v (%v), but Every starts with %v", first, err, covers[0])
			}
		})
	})
}

// A ring of 3w points is cut into three arcs of width w in w ways.
func TestCoversThatSpanEveryWord(t *testing.T) {
	forEachSearch(t, func(t *testing.T, search Search) {
		const width = bitset.MaxSmall / 3
		covers, err := Every(t.Context(), search, grid.Indices(3*width), ring(3*width, width))
		if err != nil || len(covers) != width {
			t.Fatalf("%d covers (%v), want %d", len(covers), err, width)
		}
		for _, cover := range covers {
			if start := cover[0]; !slices.Equal(cover, []int{start, start + width, start + 2*width}) {
				t.Errorf("%v is no cover", cover)
			}
		}
	})
}

func TestNoCoverWithinTheLimit(t *testing.T) {
	forEachSearch(t, func(t *testing.T, search Search) {
		if covers, err := Every(t.Context(), search, grid.Indices(3), ring(3, 0)); err != nil || covers != nil {
			t.Errorf("where nothing is covered, Every gives %v, %v", covers, err)
		}
		if cover, err := First(t.Context(), search, grid.Indices(9), ring(9, 2), 4); err != nil || cover != nil {
			t.Errorf("where 5 are needed, First gives %v, %v", cover, err)
		}
	})
}

// Each part of these searches would outlast the test by years.
func TestPartsStopWithTheirContext(t *testing.T) {
	points, rook := grid.Indices(bitset.MaxSmall), func(a, b int) bool { return a/16 == b/16 || a%16 == b%16 }
	forEachSearch(t, func(t *testing.T, search Search) {
		onePart := func(ctx context.Context, r *Relation, _ int) []iter.Seq[bitset.Small] { return search(ctx, r, 15)[:1] }
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if _, err := Every(ctx, onePart, points, rook); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("Every gives %v", err)
		}
		ctx, cancel = context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if _, err := First(ctx, onePart, points, rook, 1); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("First gives %v", err)
		}
	})
}

func TestASizeOutOfRangePanics(t *testing.T) {
	for _, n := range []int{0, bitset.MaxSmall + 1} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%d points were accepted", n)
				}
			}()
			newRelation(make([]int, n), func(int, int) bool { return false })
		}()
	}
}
