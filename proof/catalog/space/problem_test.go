package space

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
)

func TestAQueenCoversWhatItCanWalkTo(t *testing.T) {
	const n = 5
	for _, queen := range cube(n) {
		walked := map[cell]bool{}
		for _, step := range cube(3) { // less 1 on each axis: the 26 directions, and standing still
			for k := range n {
				walked[cell{queen[0] + k*(step[0]-1), queen[1] + k*(step[1]-1), queen[2] + k*(step[2]-1)}] = true
			}
		}
		for _, target := range cube(n) {
			if covers(queen, target) != walked[target] {
				t.Fatalf("from %v to %v, the rule and the walk differ", queen, target)
			}
		}
	}
}

// These values come from a separate program of this project, not from print.
func TestMinimumCovers(t *testing.T) {
	for n, want := range map[int]int{2: 1, 3: 1, 4: 4, 5: 6} {
		queens, err := cover.First(t.Context(), cover.Branching, cube(n), covers, want)
		uncovered := slices.DeleteFunc(cube(n), func(c cell) bool { return anyCovers(queens, c) })
		if err != nil || len(queens) != want || len(uncovered) > 0 {
			t.Errorf("n = %d: %v (%v) leave %v uncovered; want a cover of %d", n, queens, err, uncovered, want)
		}
	}
}

func TestFalseVariantsAreRefuted(t *testing.T) {
	for variant, err := range map[string]error{
		"4 queens cannot cover side 4": tooFewToCover(t.Context(), cover.Branching, 4, 4),
		"side 7 holds 49 queens":       linearQueensArePeaceful(7),
	} {
		if refutation, _ := errors.AsType[*claim.Refutation](err); refutation == nil || len(refutation.Boards) == 0 {
			t.Errorf("%s: got %v", variant, err)
		}
	}
}

func TestSearchesStopWithTheirContext(t *testing.T) {
	for _, search := range []func(context.Context, int) (uint64, error){mostBySearch, mostByBounds} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if _, err := search(ctx, 6); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		cancel()
	}
}

// These values come from a separate program of this project, not from print.
func TestNumbersOfLargestSets(t *testing.T) {
	for n, want := range map[int]uint64{2: 8, 3: 16, 4: 1344} {
		if _, got, err := subsets.Most(t.Context(), cube(n), covers); err != nil || got != want {
			t.Errorf("n = %d: got %d (%v), want %d", n, got, err, want)
		}
	}
}
