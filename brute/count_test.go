package brute

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
)

// openCounts are f(1), f(2), ...
var openCounts = []uint64{0, 0, 2, 12, 70, 464, 3498, 29572, 277406, 2863800}

func TestPositionsAreDistinctAndInOrder(t *testing.T) {
	for n, want := range map[int]int{1: 1, 4: 24, 10: 3628800} {
		parts, err := Positions(n)
		if err != nil {
			t.Fatal(err)
		}
		var last Position
		count := 0
		for _, part := range parts {
			for p := range part {
				if p.Size() != n || slices.Compare(last.rows, p.rows) >= 0 {
					t.Fatalf("%v follows %v", p, last)
				}
				last = p
				count++
			}
		}
		if count != want {
			t.Errorf("n = %d: %d positions, want %d", n, count, want)
		}
	}
}

func TestCountBySearch(t *testing.T) {
	for i, want := range openCounts[:9] {
		if got, err := CountBySearch(t.Context(), i+1); got != want || err != nil {
			t.Errorf("n = %d: got %d, %v, want %d", i+1, got, err, want)
		}
	}
}

// With no column merged, the frontier method is a plain search of every order.
func TestFrontierWhereverMergingStops(t *testing.T) {
	for i, want := range openCounts {
		n := i + 1
		for merged := range n + 1 {
			if got, err := countByFrontier(t.Context(), n, merged); err != nil || got.Uint64() != want {
				t.Errorf("n = %d, %d columns merged: got %v, %v, want %d", n, merged, got, err, want)
			}
		}
	}
}

func TestFrontierPastTheSizeOfAByte(t *testing.T) { wantFrontier(t, 15, "1127139219770") }

func wantFrontier(t *testing.T, n int, want string) {
	t.Helper()
	if got, err := CountByFrontier(t.Context(), n); err != nil || got.String() != want {
		t.Errorf("n = %d: got %v, %v, want %s", n, got, err, want)
	}
}

func TestAMergerTakesEveryReachAtOnce(t *testing.T) {
	m, all := newMerger(3), []reach{0, 1, 2}
	m.add(all, []uint64{5, 6, 7}, all)
	m.add(all, []uint64{1, 1, 1}, all)
	if got := fmt.Sprint(m.flush(), m.out); got != "{0 2} {[1 2] [7 8]}" {
		t.Errorf("got %s", got)
	}
}

func TestEveryReachHasANumber(t *testing.T) {
	if size := len(newReachTable(MaxFrontier).masks); size > MaxFrontier*MaxFrontier*MaxFrontier {
		t.Errorf("%d reaches", size)
	}
}

func TestCountsRefuseAndStop(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	counts := map[int]func(n int) error{
		MaxEnumerated: func(n int) error { _, err := CountBySearch(cancelled, n); return err },
		MaxFrontier:   func(n int) error { _, err := CountByFrontier(cancelled, n); return err },
	}
	for most, count := range counts {
		if err := count(0); err == nil || errors.Is(err, ErrLimit) || errors.Is(err, context.Canceled) {
			t.Errorf("n = 0: got %v, want a plain error", err)
		}
		if err := count(most); !errors.Is(err, context.Canceled) {
			t.Errorf("n = %d: got %v, want it cancelled", most, err)
		}
		if err := count(most + 1); !errors.Is(err, ErrLimit) {
			t.Errorf("n = %d: got %v, want a refusal", most+1, err)
		}
	}
}

func BenchmarkCountBySearch(b *testing.B) {
	for b.Loop() {
		if _, err := CountBySearch(b.Context(), 10); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCountByFrontier(b *testing.B) {
	for b.Loop() {
		if _, err := CountByFrontier(b.Context(), 20); err != nil {
			b.Fatal(err)
		}
	}
}
