package domain

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/shortcut"
	"example.com/openchess.git/proof/claim"
)

// compositions yields the lists of positive numbers that add up to n.
func compositions(n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if n == 0 {
			yield(nil)
		}
		for last := 1; last <= n; last++ {
			for rest := range compositions(n - last) {
				if !yield(append(slices.Clone(rest), last)) {
					return
				}
			}
		}
	}
}

// runLengths maps the binary words that start with 0 onto the compositions.
func runLengths(word []int) (lengths []int) {
	for i, letter := range word {
		if i == 0 || letter != word[i-1] {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

func one[V any]() Rule[V] { return Predicate("one", func(V) bool { return true }) }

func outcomeOf(result claim.Result) string {
	if result.Counterexample != nil {
		return "refuted " + result.Counterexample.Error()
	}
	return string(result.Verdict) + " " + result.Obstacle
}

func TestFamiliesHaveTheirVerdicts(t *testing.T) {
	listed, words := Listed("compositions", compositions), Words(2).Family()
	fromZero := words.Where("words from 0", Predicate("zero", func(w []int) bool { return w[0] == 0 }))
	none := words.Where("none", Predicate("never", func([]int) bool { return false }))
	decoded := Decoded(Words(2), "compositions", func(w []int) ([]int, bool) { return runLengths(w), true })
	undecodable := Decoded(Words(2), "compositions", func([]int) ([]int, bool) { return nil, false })
	twice := Listed("twice", func(n int) iter.Seq[int] { return slices.Values([]int{n, 0, n}) })
	reused := Listed("reused", func(int) iter.Seq[[]int] {
		return func(yield func([]int) bool) {
			for buffer := []int{0}; yield(buffer); {
				buffer[0]++
			}
		}
	})
	parts := Statistic("parts", func(c []int) int { return len(c) })
	runs := Statistic("runs", func(w []int) int { return len(runLengths(w)) })
	small := Predicate("small", func(c []int) bool { return slices.Max(c) < 30 })
	itself, sorted := Tuple("itself", slices.Clone[[]int]), func(c []int) []int { return slices.Sorted(slices.Values(c)) }
	for _, test := range []struct {
		check claim.Check
		want  string
	}{
		{claim.Equinumerous{listed.Headcount(), fromZero.Headcount()}, "holds"},
		{claim.Equidistributed{listed.Census(parts), fromZero.Census(runs)}, "holds"},
		{Bijection("runs", runLengths, fromZero, listed), "holds"},
		{listed.Always(small), "holds"},
		{fromZero.Always(Predicate("zero", func(w []int) bool { return w[0] == 0 })), "holds"},

		{listed.DrawnAs(decoded).Always(small), "refuted [30]: small is false"},
		{decoded.Always(small), "refuted [30]: small is false"},
		{fromZero.Always(Predicate("short", func(w []int) bool { return len(w) < 14 })), "refuted [0 0 0 0 0 0 0 0 0 0 0 0 0 0]"},
		{listed.Same(itself, Tuple("sorted", sorted)), "refuted [2 1]: itself gives [2 1], sorted gives [1 2]"},
		{listed.Same(itself, Text("word", func([]int) string { return "[1]" })), `refuted [1]: itself gives [1], word gives "[1]"`},
		{Bijection("runs", runLengths, words, listed), "refuted n = 1: runs maps both [0] and [1] to [1]"},
		{Bijection("copy", slices.Clone[[]int], fromZero, listed), "refuted n = 1: copy maps [0] to [0], which is not in compositions"},
		{Bijection("copy", slices.Clone[[]int], fromZero, words), "refuted n = 1: copy maps nothing to [1]"},

		{none.Always(small), "inconclusive there are no none"},
		{Bijection("runs", runLengths, none, none), "inconclusive there are no none"},
		{listed.DrawnAs(undecodable).Always(small), "inconclusive no draw gave"},
		{claim.Equinumerous{decoded.Headcount(), words.Headcount()}, "inconclusive at n = 1: the family compositions is decoded"},
		{twice.Always(one[int]()), "inconclusive the family twice yields 1 twice"},
		{reused.Always(small), "inconclusive the family reused changed an object"},
		{listed.Always(itself), "inconclusive at [1]: the field Answers"},
		{Bijection("f", func(c []int) []int { return c[:2] }, listed, listed), "inconclusive at n = 1: at [1]: the rule f: "},
		{Family[int]{Scope: listed.Scope}.Always(one[int]()), "inconclusive the family has no objects"},
	} {
		if got := outcomeOf(runQuickly(t, 1, test.check)); !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestOnlyMembersOfAFamilyAreEvidence(t *testing.T) {
	short := Words(2).Family().Where("short words", Predicate("short", func(w []int) bool { return len(w) <= 3 }))
	result := runQuickly(t, 1, short.Always(one[[]int]()))
	if result.Verdict != claim.Holds || len(result.Evidence) != 1 || result.Evidence[0].Cases != 2+4+8 {
		t.Errorf("got %s, with %+v", outcomeOf(result), result.Evidence)
	}
}

// The shortcut fails in some part, so the rule takes over there. Each object must be counted once either way.
func TestTheRuleGoesOnWhereAShortcutStops(t *testing.T) {
	const n = 11
	family, rank := Words(3).Family(), func(word []int) int { return valueOf(word, 3) }
	total := family.source.count(n)
	for _, cause := range []error{context.DeadlineExceeded, errors.New("broken")} {
		family.Shortcut = func(_ context.Context, part shortcut.Part) ([]shortcut.Group[[]int], error) {
			if part.Start > total/2 {
				return nil, cause
			}
			return []shortcut.Group[[]int]{{Answer: fmt.Sprint(part.Count * (2*part.Start + part.Count - 1) / 2), Count: 1}}, nil
		}
		sum, _, err := family.Sum(t.Context(), Statistic("rank", rank), n)
		if batches.IsTimeout(cause) && (err != nil || sum.Uint64() != total*(total-1)/2) {
			t.Errorf("after a silence: got %v, %v", sum, err)
		}
		if !batches.IsTimeout(cause) && !errors.Is(err, cause) {
			t.Errorf("after a failure that did not come again: got %v, %v", sum, err)
		}
	}
}

// The shortcut answers for the integers below a bound, and falls silent there. Each must be judged once either way.
func TestAShortcutAndTheRulesShareOutACheck(t *testing.T) {
	const last = 3000
	even := Predicate("even", func(n int) bool { return n%2 == 0 })
	notOdd := Predicate("not odd", func(n int) bool { return n&1 == 0 })
	for _, bound := range []int{0, 1500, 2 * last} {
		family := Integers().Family().UpTo(last)
		family.MaxSize = family.To
		family.Shortcut = func(_ context.Context, part shortcut.Part) (groups []shortcut.Group[int], err error) {
			for n := part.Size; n < part.Size+int(part.Count); n++ {
				if n >= bound {
					return nil, context.DeadlineExceeded
				}
				groups = append(groups, shortcut.Group[int]{Answer: fmt.Sprint(1 - n%2), Count: 1, Members: []int{n}})
			}
			return groups, nil
		}
		result := runQuickly(t, 1, family.Implies(even, notOdd))
		want := []claim.Coverage{
			{Class: "even true", Drawn: last/2 + 1, Largest: last}, {Class: "even false", Drawn: last / 2, Largest: last - 1},
		}
		if result.Verdict != claim.Holds || !slices.Equal(result.Evidence[0].Coverage, want) {
			t.Errorf("with the bound %d: got %s, with %v", bound, outcomeOf(result), result.Evidence[0].Coverage)
		}
	}
}

func TestLongAnswersThatDifferOnlyInTheMiddleAreTwoAnswers(t *testing.T) {
	padding := strings.Repeat("x", 50)
	long := Text("long", func(n int) string { return fmt.Sprint(padding, n%2, padding) })
	if result := runQuickly(t, 1, Integers().Same(long, long)); result.Verdict != claim.Holds {
		t.Error(outcomeOf(result))
	}
}

func TestAListedFamilySkipsNoSizeThoughItIsDrawnFromTheIntegers(t *testing.T) {
	listed := Listed("sizes", func(n int) iter.Seq[int] { return slices.Values([]int{n}) })
	decoded := Decoded(Integers(), "sizes", func(n int) (int, bool) { return n, true })
	result := runQuickly(t, 1, listed.DrawnAs(decoded).Always(Predicate("lucky", func(n int) bool { return n != 13 })))
	if got := outcomeOf(result); got != "refuted 13: lucky is false" {
		t.Error(got)
	}
}
