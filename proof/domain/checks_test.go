package domain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/proof/claim"
)

func runQuickly(t *testing.T, seed uint64, check claim.Check) claim.Result {
	return claim.Claim{Checks: []claim.Check{check}}.Run(t.Context(), claim.Options{Seed: seed, Depth: claim.Quick})
}

func TestEachFormHasItsVerdicts(t *testing.T) {
	kind := Integers()
	multipleOf := func(m int) Rule[int] { return Predicate(fmt.Sprint("by-", m), func(n int) bool { return n%m == 0 }) }
	never := Predicate("never", func(int) bool { return false })
	small := Predicate("small", func(n int) bool { return n < 123_456 })
	ofEven := Statistic("of-even", func(n int) int { return 1 / (1 - n%2) })
	for want, check := range map[string]claim.Check{
		"holds": kind.Implies(multipleOf(4), ofEven), // which would panic where the premise is false

		"refuted 2: by-2 gives 1, by-2 gives 1, by-4 gives 0": kind.Same(multipleOf(2), multipleOf(2), multipleOf(4)),
		"refuted 2: by-2 is true, but by-4 is false":          kind.Implies(multipleOf(2), multipleOf(4)),
		"refuted 123456: small is false":                      kind.Always(small),

		"inconclusive the rules only ever gave one answer (0)":    kind.Same(never, never),
		"inconclusive the premise never was never true":           kind.Implies(never, never),
		"inconclusive at 1: the rule of-even: the check panicked": kind.Same(multipleOf(1), ofEven),
		"inconclusive at 3: the rule of-even: the check panicked": kind.Implies(multipleOf(3), ofEven),
		"inconclusive at 0: the field Answers":                    kind.Always(Rule[int]{}),
	} {
		result := runQuickly(t, 1, check)
		got := string(result.Verdict) + " " + result.Obstacle
		if result.Counterexample != nil {
			got += result.Counterexample.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARareAnswerIsMetAtLargeSizesAndReplays(t *testing.T) {
	check := Permutations().Same(
		Predicate("avoids", func(p []int) bool { return avoids231(p, sound) }),
		Predicate("sortable", func(p []int) bool { return stackSorts(p, sound) }))
	result := runQuickly(t, 7, check)
	if result.Verdict != claim.Holds {
		t.Fatalf("got %s (%s)", result.Verdict, result.Obstacle)
	}
	classes := result.Evidence[1].Coverage
	if len(classes) != 2 || slices.ContainsFunc(classes, func(c claim.Coverage) bool { return c.Drawn < 100 || c.Largest < 33 }) {
		t.Errorf("got %v", classes)
	}
	again, other := runQuickly(t, 7, check), runQuickly(t, 8, check)
	if !reflect.DeepEqual(again.Evidence, result.Evidence) || reflect.DeepEqual(other.Evidence, result.Evidence) {
		t.Error("the evidence must depend on the seed, and on nothing else")
	}
}

// The check starts at the empty object, and has several classes, so that every move meets odd parents.
func TestSteeredObjectsAreOfTheirKind(t *testing.T) {
	checkSteering(t, Permutations(), isPermutation, 40)
	checkSteering(t, Words(3), isTernaryWord, 40)
	checkSteering(t, Grids(3), isTernaryGrid, 9)
	checkSteering(t, Integers(), isNatural, math.MaxInt)
}

func checkSteering[V any](t *testing.T, kind Kind[V], isValid func(V) bool, maxSize int) {
	t.Helper()
	check := kind.Always(Statistic("valid", func(object V) int {
		if !isValid(object) {
			return 0
		}
		return 1 + min(kind.Size(object), 2)
	}))
	check.From, check.To, check.MaxSize = 0, claim.Always(1), claim.Always(maxSize)
	if result := runQuickly(t, 1, check); result.Verdict != claim.Holds {
		t.Errorf("%s: got %s %v", kind.Name(), result.Obstacle, result.Counterexample)
	}
}

func TestAnErrorAfterAllAnswersIsLaidToTheLastObject(t *testing.T) {
	late := Rule[[]int]{Name: "late", Answers: func(_ context.Context, objects [][]int) ([]*big.Int, error) {
		return slices.Repeat([]*big.Int{big.NewInt(1)}, len(objects)), errors.New("it crashed")
	}}
	const want = "at [3 2 1]: the rule late: it crashed"
	if _, err := Permutations().Sum(t.Context(), late, 3); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
