package subsets

import (
	"context"
	"errors"
	"math/big"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/seeded"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

func never(_, _ grid.Cell) bool { return false }

// tally tries every subset of the cells, and counts the peaceful ones by size.
func tally(cells []grid.Cell, attacks func(a, b grid.Cell) bool) []uint64 {
	counts := make([]uint64, len(cells)+2)
	for mask := range 1 << len(cells) {
		var set []grid.Cell
		for i, cell := range cells {
			if mask>>i&1 == 1 {
				set = append(set, cell)
			}
		}
		if Peaceful(set, attacks) {
			counts[len(set)]++
		}
	}
	return counts
}

func TestAgreesWithTryingEverySubset(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		const mostCells = 10
		cells := grid.Board{Rows: 1, Columns: rapid.IntRange(0, mostCells).Draw(t, "cells")}.Cells()
		pairs := rapid.SliceOfN(rapid.Bool(), mostCells*mostCells, mostCells*mostCells).Draw(t, "pairs")
		attacks := func(a, b grid.Cell) bool { return pairs[mostCells*min(a.X, b.X)+max(a.X, b.X)] }

		counts, most := tally(cells, attacks), 0
		for q, want := range counts {
			if got, err := Count(t.Context(), cells, attacks, q); got != want || err != nil {
				t.Fatalf("Count(%d) = %d, %v; want %d", q, got, err, want)
			}
			if want > 0 {
				most = q
			}
		}
		if pieces, ways, err := Most(t.Context(), cells, attacks); pieces != most || ways != counts[most] || err != nil {
			t.Fatalf("Most = %d, %d, %v; want %d, %d", pieces, ways, err, most, counts[most])
		}
	})
}

// A row of n cells has C(n-q+1, q) sets of q cells with no two side by side.
func TestCountsAcrossWords(t *testing.T) {
	sideBySide := func(a, b grid.Cell) bool { return a.X == b.X+1 || b.X == a.X+1 }
	for _, n := range []int{63, 64, 65, 127, 128, 129, 200} {
		for q := range 5 {
			want := new(big.Int).Binomial(int64(n-q+1), int64(q)).Uint64()
			if got, err := Count(t.Context(), grid.Board{Rows: 1, Columns: n}.Cells(), sideBySide, q); got != want || err != nil {
				t.Errorf("%d of %d cells: got %d, %v; want %d", q, n, got, err, want)
			}
		}
	}
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Count(ctx, grid.Square(8).Cells(), never, 32); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Count: got %v, want the deadline", err)
	}
	if _, _, err := Most(ctx, grid.Square(8).Cells(), never); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Most: got %v, want the deadline", err)
	}
}
