package learn

import (
	"context"
	"slices"
)

// Random words rarely get far into an automaton, and a missing state shows only to the right ending. So each probe
// takes a chosen transition, goes on without falling into a trap, and closes with an ending from the tree.

const (
	// Each state gets about so many short probes, and a small automaton gets leastProbes in all.
	probesPerState, leastProbes = 48, 6000

	longProbes = 400
)

// probe tests words through each transition, also of the states that it adds, and returns how many.
func (l *learner) probe(ctx context.Context) (probes int, err error) {
	each := max(probesPerState, leastProbes/len(l.states))/l.Letters + 3
	for i := 0; i < len(l.states) && err == nil; i++ {
		words := l.stretched(l.states[i])
		for letter := range l.Letters {
			for j := range each {
				words = append(words, l.through(l.states[i], letter, j%4))
			}
		}
		before := len(l.states)
		if _, err = l.reconcile(ctx, words); len(l.states) > before {
			each = probesPerState/l.Letters + 3 // this round is not the last
		}
		probes += len(words)
	}
	if err != nil {
		return 0, err
	}
	words, length := make([][]int, longProbes), l.length()
	for i := range words {
		from := pick(l, l.states)
		words[i] = l.through(from, l.random.IntN(l.Letters), (length-len(from.path))*(i+1)/longProbes)
	}
	_, err = l.reconcile(ctx, words)
	return probes + len(words), err
}

func pick[T any](l *learner, choices []T) T { return choices[l.random.IntN(len(choices))] }

// through returns a word that takes a transition, then so many more letters, and then an ending.
func (l *learner) through(from *state, letter, more int) []int {
	word := l.wander(from.after(letter), slices.Concat(from.path, []int{letter}), more)
	ended := pick(l, []*state{from, l.states[0].reach(word), pick(l, l.states)})
	fork := ended.leaf.parent
	for fork != l.root && l.random.IntN(3) == 0 {
		fork = fork.parent
	}
	return append(word, fork.ending...)
}

// stretched returns words that expose a counter which the automaton has cut off at this state. If the rule matches
// brackets, the state is the deepest so far, and only a word that goes deeper and comes all the way back shows more.
func (l *learner) stretched(s *state) (words [][]int) {
	const mostDetours = 30
	back := s.wayOut()
	var doubled []int
	for _, letter := range slices.Concat(s.path, back) {
		doubled = append(doubled, letter, letter)
	}
	detours := [][]int{nil}
	for i := 0; len(detours)+l.Letters <= 1+mostDetours; i++ {
		for letter := range l.Letters {
			detours = append(detours, slices.Concat(detours[i], []int{letter}))
		}
	}
	for _, detour := range append(detours, slices.Concat(s.path, back)) {
		words = append(words, slices.Concat(s.path, detour, back))
	}
	return append(words, doubled)
}

// wayOut returns a shortest word that leads from the state to another answer, or nil if there is none.
func (s *state) wayOut() []int {
	type arrival struct {
		from   *state
		letter int
	}
	arrivals := map[*state]arrival{s: {}}
	for queue := []*state{s}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.answer.Cmp(s.answer) != 0 {
			var word []int
			for ; at != s; at = arrivals[at].from {
				word = append(word, arrivals[at].letter)
			}
			slices.Reverse(word)
			return word
		}
		for letter, next := range at.next {
			if _, isMet := arrivals[next.state]; !isMet {
				arrivals[next.state], queue = arrival{at, letter}, append(queue, next.state)
			}
		}
	}
	return nil
}

// wander adds so many letters to a word that has reached a state. They repeat a pattern, with some noise.
func (l *learner) wander(at *state, word []int, more int) []int {
	period, noise := 1+l.random.IntN(1+l.random.IntN(8)), pick(l, []float64{0, 0, 0.05, 1})
	for i := range more {
		letter := l.random.IntN(l.Letters)
		if i >= period && l.random.Float64() >= noise {
			letter = word[len(word)-period]
		}
		for tries := 0; at.after(letter).isTrap() && tries < l.Letters; tries++ {
			letter = (letter + 1) % l.Letters
		}
		word, at = append(word, letter), at.after(letter)
	}
	return word
}

// isTrap reports whether no letter leads out of the state.
func (s *state) isTrap() bool {
	return !slices.ContainsFunc(s.next, func(next *node) bool { return next != s.leaf })
}
