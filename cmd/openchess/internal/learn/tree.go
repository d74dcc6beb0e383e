package learn

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/internal/limit"
)

// A state stands for the words that no known ending tells from its path.
type state struct {
	number int
	path   []int
	answer *big.Int
	leaf   *node
	next   []*node // for each letter, how far down the tree path+letter has been sifted
}

// A node of the tree is a leaf with its state, or else sorts words by the rule's answer to word+ending.
// The root has the empty ending, so all the words below one of its children have one answer.
type node struct {
	state    *state
	ending   []int
	children map[string]*node // by answer
	parent   *node
}

func (s *state) after(letter int) *state { return s.next[letter].state }

func (s *state) reach(word []int) *state {
	for _, letter := range word {
		s = s.after(letter)
	}
	return s
}

func (l *learner) begin(ctx context.Context) error {
	answers, err := l.ask(ctx, nil)
	if err != nil {
		return err
	}
	l.root = &node{children: map[string]*node{}}
	l.addState(l.root, answers[0], nil, answers[0])
	return l.sift(ctx)
}

// addState adds a leaf for the words that answer key below the parent.
func (l *learner) addState(parent *node, key *big.Int, path []int, answer *big.Int) {
	s := &state{number: len(l.states), path: path, answer: answer, next: slices.Repeat([]*node{l.root}, l.Letters)}
	l.states = append(l.states, s)
	s.hang(parent, key)
}

func (s *state) hang(parent *node, key *big.Int) {
	s.leaf = &node{state: s, parent: parent}
	parent.children[key.String()] = s.leaf
}

// answerBelow returns the answer that all the words below a node other than the root share.
func (n *node) answerBelow() *big.Int {
	for _, child := range n.children {
		return child.answerBelow()
	}
	return n.state.answer
}

// sift moves every transition down to a leaf, all of them one level at a time. An answer that is new to a node is a new state.
func (l *learner) sift(ctx context.Context) error {
	type transition struct {
		from   *state
		letter int
	}
	var open []transition
	for known := 0; ; {
		if len(l.states) > mostStates || len(l.states[len(l.states)-1].path) > pathLimit {
			return limit.Errorf("states kept coming, past the limit of %d states or a path of %d letters", mostStates, pathLimit)
		}
		l.task.Relabel(fmt.Sprintf("learning, %d states", len(l.states)))
		for ; known < len(l.states); known++ {
			for letter, at := range l.states[known].next {
				if at.state == nil {
					open = append(open, transition{l.states[known], letter})
				}
			}
		}
		if len(open) == 0 {
			return nil
		}
		words := make([][]int, len(open))
		for i, t := range open {
			words[i] = slices.Concat(t.from.path, []int{t.letter}, t.from.next[t.letter].ending)
		}
		answers, err := l.ask(ctx, words...)
		if err != nil {
			return err
		}
		for i, t := range open {
			t.from.next[t.letter] = l.child(t.from.next[t.letter], answers[i], words[i][:len(t.from.path)+1])
		}
		open = slices.DeleteFunc(open, func(t transition) bool { return t.from.after(t.letter) != nil })
	}
}

// child returns the child of a node for a word with this key, and makes the word a state if there is none.
func (l *learner) child(parent *node, key *big.Int, word []int) *node {
	if parent.children[key.String()] == nil {
		answer := key
		if parent != l.root {
			answer = parent.answerBelow()
		}
		l.addState(parent, key, word, answer)
	}
	return parent.children[key.String()]
}

// reconcile adds states until the automaton agrees with the rule on all the words, and returns the rule's answers.
func (l *learner) reconcile(ctx context.Context, words [][]int) ([]*big.Int, error) {
	answers, err := l.ask(ctx, words...)
	for before := 0; err == nil && len(l.states) > before; {
		before = len(l.states)
		for i, word := range words {
			for err == nil && l.states[0].reach(word).answer.Cmp(answers[i]) != 0 {
				err = l.split(ctx, word, answers[i])
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return answers, nil
}

// split adds a state, given a word on which the automaton is wrong.
//
// Replace the first i letters of the word by the path of the state that they reach. At i = 0 the rule gives its own
// answer, and at the word's end the automaton's. So the answer changes at some i, and the rest of the word then tells
// the transition on letter i from the state to which it was thought to lead.
func (l *learner) split(ctx context.Context, word []int, answer *big.Int) error {
	start := l.states[0]
	low, high, other := 0, len(word), start.reach(word).answer // the answer is kept at low, and is other at high
	for high-low > 1 {
		middle := (low + high) / 2
		answers, err := l.ask(ctx, slices.Concat(start.reach(word[:middle]).path, word[middle:]))
		if err != nil {
			return err
		}
		if answers[0].Cmp(answer) == 0 {
			low = middle
		} else {
			high, other = middle, answers[0]
		}
	}
	path, old := slices.Concat(start.reach(word[:low]).path, word[low:high]), start.reach(word[:high])
	if high == len(word) || slices.Equal(path, old.path) { // the tree has sorted this very question differently
		return fmt.Errorf("the rule %s gave two answers to %v", l.Rule.Name, slices.Concat(path, word[high:]))
	}
	fork := old.leaf
	fork.state, fork.ending, fork.children = nil, word[high:], map[string]*node{}
	old.hang(fork, other)
	l.addState(fork, answer, path, old.answer)
	return l.sift(ctx)
}
