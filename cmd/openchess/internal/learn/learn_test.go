package learn

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/domain"
)

func subject(letters int, answer func(word []int) int) Subject {
	answers := func(_ context.Context, words [][]int) (answers []*big.Int, _ error) {
		for _, word := range words {
			answers = append(answers, big.NewInt(int64(answer(word))))
		}
		return answers, nil
	}
	return Subject{Letters: letters, Rule: domain.Rule[[]int]{Name: "r", Answers: answers}}
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func sum(word []int) (sum int) {
	for _, letter := range word {
		sum += letter
	}
	return sum
}

// lightWindows is 1 if no letters in a row, so many of them, add up to more than most.
func lightWindows(word []int, width, most int) int {
	for i := range word {
		if sum(word[i:min(i+width, len(word))]) > most {
			return 0
		}
	}
	return 1
}

// brackets is 1 for a balanced word that nests at most so deep.
func brackets(word []int, deepest int) int {
	depth := 0
	for _, letter := range word {
		if depth += 2*letter - 1; depth < 0 || depth > deepest {
			return 0
		}
	}
	return truth(depth == 0)
}

// No state is spurious, so an automaton with as many states as the least true one is that one.
func TestLateTwistsAreLearned(t *testing.T) {
	for name, c := range map[string]struct {
		letters, states int
		answer          func(word []int) int
	}{
		"at most 40 ones":       {2, 42, func(w []int) int { return truth(sum(w) <= 40) }},
		"at least 40 ones":      {2, 41, func(w []int) int { return truth(sum(w) >= 40) }},
		"apart, and at most 30": {2, 61, func(w []int) int { return lightWindows(w, 2, 1) * truth(sum(w) <= 30) }},
		"no run of 30":          {2, 31, func(w []int) int { return lightWindows(w, 30, 29) }},
		"brackets 30 deep":      {2, 32, func(w []int) int { return brackets(w, 30) }},
		"a statistic":           {5, 7, func(w []int) int { return sum(w) % 7 }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found, err := Learn(t.Context(), subject(c.letters, c.answer))
			if err != nil || len(found.Next) != c.states || found.Longest < 270 {
				t.Errorf("got %d states, words up to %d, and %v; want %d states", len(found.Next), found.Longest, err, c.states)
			}
		})
	}
}

func TestOtherRulesYieldNoAutomaton(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]struct {
		letters int
		answer  func(word []int) int
	}{
		"one answer": {2, func([]int) int { return 1 }},
		"brackets":   {2, func(w []int) int { return brackets(w, len(w)) }},
		"three equal runs": {3, func(w []int) int {
			return truth(slices.IsSorted(w) && sum(w) == len(w) && 3*slices.Index(w, 1) == len(w))
		}},
		"a late twist": {2, func(w []int) int { return max(sum(w), 40) * lightWindows(w, 2, 1) }},
		"no bound":     {2, sum},
		"random":       {2, func([]int) int { return random.IntN(2) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found, err := Learn(t.Context(), subject(c.letters, c.answer))
			if !errors.Is(err, limit.Err) && (err == nil || !strings.Contains(err.Error(), "two answers")) {
				t.Errorf("got %d states, and %v", len(found.Next), err)
			}
			if errors.Is(err, ErrLateTwist) != (name == "a late twist") {
				t.Errorf("got %v", err)
			}
		})
	}
}
