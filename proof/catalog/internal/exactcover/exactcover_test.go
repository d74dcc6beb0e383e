package exactcover

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/seeded"
	"example.com/openchess.git/proof/catalog/internal/jobs"
)

// plainCovers lists the covers that extend a choice, always covering the lowest open item.
func plainCovers(p Problem, chosen []int) [][]int {
	times := make([]int, p.Items)
	for _, item := range p.Taken {
		times[item] = 1
	}
	for _, i := range chosen {
		for _, item := range p.Options[i] {
			if times[item]++; times[item] > 1 {
				return nil
			}
		}
	}
	open := slices.Index(times, 0)
	if open < 0 {
		return [][]int{slices.Sorted(slices.Values(chosen))}
	}
	var covers [][]int
	for i, option := range p.Options {
		if slices.Contains(option, open) {
			covers = append(covers, plainCovers(p, append(chosen, i))...)
		}
	}
	return covers
}

// drawProblem aims at the edges of words, and may plant a cover.
func drawProblem(t *rapid.T) Problem {
	p := Problem{Items: rapid.IntRange(9, 14).Draw(t, "items")}
	item := rapid.IntRange(0, p.Items-1)
	options := rapid.SampledFrom([]int{0, 5, 30, 63, 64, 65, 128, 129, 260}).Draw(t, "options")
	p.Options = rapid.SliceOfN(rapid.SliceOfN(item, 3, 5), options, options).Draw(t, "random")
	p.Taken = rapid.SliceOfN(item, 0, 2).Draw(t, "taken")
	if rapid.Bool().Draw(t, "planted") {
		var open []int
		for item := range p.Items {
			if !slices.Contains(p.Taken, item) {
				open = append(open, item)
			}
		}
		p.Options = slices.AppendSeq(p.Options, slices.Chunk(rapid.Permutation(open).Draw(t, "order"), 3))
	}
	return p
}

func TestEverySearchAgreesWithThePlainOne(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		want := plainCovers(p, nil)
		if count, err := p.Count(t.Context(), ""); err != nil || count != uint64(len(want)) {
			t.Fatalf("Count = %d, %v; want %d", count, err, len(want))
		}
		all, err := jobs.All(t.Context(), "", p.Covers(t.Context()))
		if err != nil || !sameCovers(all, want) {
			t.Fatalf("All = %v, %v; want %v", all, err, want)
		}
		first, found, err := jobs.First(t.Context(), "", p.Covers(t.Context()))
		if err != nil || found != (len(want) > 0) || found && !slices.Equal(first, all[0]) {
			t.Fatalf("First = %v, %t, %v; All = %v", first, found, err, all)
		}

		// Splitting finishes most small problems, so walk from the root as well.
		var walked [][]int
		w := walker{ctx: t.Context(), rank: make([]int, len(p.Options)), yield: func(cover []int) bool {
			walked = append(walked, cover)
			return true
		}}
		if w.descend(newTable(p), new(level)); !slices.EqualFunc(walked, all, slices.Equal) {
			t.Fatalf("one walk gives %v, but All gives %v", walked, all)
		}
	})
}

func sameCovers(a, b [][]int) bool {
	sorted := func(covers [][]int) (sorted [][]int) {
		for _, cover := range covers {
			sorted = append(sorted, slices.Sorted(slices.Values(cover)))
		}
		slices.SortFunc(sorted, slices.Compare)
		return sorted
	}
	return slices.EqualFunc(sorted(a), sorted(b), slices.Equal)
}

func TestSmallCases(t *testing.T) {
	for name, test := range map[string]struct {
		problem Problem
		want    [][]int
	}{
		"no item":       {Problem{}, [][]int{{}}},
		"no option":     {Problem{Items: 1}, nil},
		"equal options": {Problem{Items: 1, Options: [][]int{{0}, {0}}}, [][]int{{0}, {1}}},
		"repeated item": {Problem{Items: 1, Options: [][]int{{0, 0}}}, nil},
		"taken item":    {Problem{Items: 2, Options: [][]int{{0, 1}, {1}}, Taken: []int{0}}, [][]int{{1}}},
		"all taken":     {Problem{Items: 1, Options: [][]int{{0}}, Taken: []int{0}}, [][]int{{}}},
	} {
		if got, err := jobs.All(t.Context(), "", test.problem.Covers(t.Context())); err != nil || !sameCovers(got, test.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, test.want)
		}
	}
}

// pairings returns the problem of putting the items in pairs.
func pairings(items int) Problem {
	p := Problem{Items: items}
	for a := range items {
		for b := range a {
			p.Options = append(p.Options, []int{a, b})
		}
	}
	return p
}

func TestPairingsNumberTheProductOfOddNumbers(t *testing.T) {
	want := uint64(1)
	for items := 2; items <= 14; items += 2 {
		want *= uint64(items - 1)
		if got, err := pairings(items).Count(t.Context(), ""); err != nil || got != want {
			t.Errorf("%d items: got %d, %v; want %d", items, got, err, want)
		}
	}
}

// An odd number of items has no pairing, and finding that out for 41 would take years.
func TestAnInterruptedSearchStopsAndGivesNoAnswer(t *testing.T) {
	p := pairings(41)
	for name, search := range map[string]func(context.Context) error{
		"Count": func(ctx context.Context) error { _, err := p.Count(ctx, ""); return err },
		"All":   func(ctx context.Context) error { _, err := jobs.All(ctx, "", p.Covers(ctx)); return err },
		"First": func(ctx context.Context) error { _, _, err := jobs.First(ctx, "", p.Covers(ctx)); return err },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if err := search(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s returned %v", name, err)
		}
		cancel()
	}
}

func TestAMalformedProblemPanics(t *testing.T) {
	for _, option := range [][]int{{}, {-1}, {2}} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("the option %v was accepted", option)
				}
			}()
			_, _ = Problem{Items: 2, Options: [][]int{option}}.Count(t.Context(), "")
		}()
	}
}
