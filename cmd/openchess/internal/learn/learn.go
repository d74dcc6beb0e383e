// Package learn guesses the automaton of a rule on words, by asking the rule questions.
//
// It follows Kearns and Vazirani. Each state is named by a word that reaches it, and a tree of endings tells the states
// apart: two words are different states only if some ending gives them different answers. So no state is ever
// spurious. What stays a guess is that none is missing, and the evidence for that is a search for a word on which the
// automaton and the rule differ. Each such word adds a state, by Rivest and Schapire's bisection.
package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

const (
	mostStates, pathLimit = 2000, 300

	// The work of a question is its length, and workPerWord more. Each batch costs workPerBatch besides, since a rule
	// with no automaton can make the tree as deep as it is large, and then every level is a batch of a word or two.
	mostWork, workPerWord, workPerBatch = 50_000_000, 20, 400

	// lengthsPerPath is how many times longer than the longest path to a state the test words get.
	lengthsPerPath = 4
)

// A Subject is a rule on words.
type Subject struct {
	Rule     domain.Rule[[]int]
	Letters  int
	Shortest int // the rule is asked about no shorter word, and is taken to answer 0 there
	Sampled  int // the least length that test words reach; 0 for that of the standard depth
}

// An Automaton is a guess at a rule: a word's answer is that of the state to which its letters lead from state 0.
type Automaton struct {
	Next    [][]int // by state and letter
	Answers []*big.Int

	// It agreed with the rule on every word up to the length Listed, on so many Probes
	// through its transitions, and on so many Steered words, up to the length Longest.
	Listed, Probes, Steered, Longest int
}

// A learner holds an automaton that agrees with all that the tree says.
type learner struct {
	Subject
	states []*state
	root   *node
	work   int
	random *rand.Rand
	task   *progress.Task
}

// Learn returns an automaton that came through a whole round of tests unchanged. If
// there is none, it returns a limit error that says why. Any other error is the rule's.
func Learn(ctx context.Context, subject Subject) (Automaton, error) {
	l := &learner{Subject: subject, random: rand.New(rand.NewPCG(1, 0)), task: progress.Start(ctx, "learning", 0)}
	defer l.task.Done()
	l.Sampled = cmp.Or(l.Sampled, domain.Words(l.Letters).Always(l.Rule).MaxSize.Standard)
	if err := l.begin(ctx); err != nil {
		return Automaton{}, err
	}
	isSimple, err := l.learnListed(ctx)
	if err != nil {
		return Automaton{}, err
	}
	early := len(l.states)
	found, err := l.learnLonger(ctx)
	if err != nil && isSimple && len(l.states) > early {
		err = fmt.Errorf("%w, and %w", ErrLateTwist, err)
	}
	return found, err
}

// ErrLateTwist says that the counts of short words cannot be trusted to show the pattern of the rule.
var ErrLateTwist = errors.New("the rule follows a simple pattern on short words but not on long ones")

// learnListed fits the automaton to every short word. It reports whether those
// words are several times as long as any path, so that they seem to show all.
func (l *learner) learnListed(ctx context.Context) (isSimple bool, err error) {
	words := domain.Words(l.Letters)
	listed := words.Listed().Standard
	for n := l.Shortest; n <= listed; n++ {
		for _, part := range words.Every(n) {
			if _, err := l.reconcile(ctx, slices.Collect(part)); err != nil {
				return false, err
			}
		}
	}
	return 3*l.longestPath() <= listed, nil
}

func (l *learner) learnLonger(ctx context.Context) (Automaton, error) {
	for round := uint64(1); ; round++ {
		var found Automaton
		var err error
		before := len(l.states)
		if found.Probes, err = l.probe(ctx); err != nil {
			return Automaton{}, err
		}
		if len(l.states) > before {
			continue
		}
		if err := l.steer(ctx, round, &found); err != nil {
			return Automaton{}, err
		}
		if len(l.states) == before {
			l.describe(&found)
			return found, nil
		}
	}
}

func (l *learner) describe(found *Automaton) {
	for _, s := range l.states {
		next := make([]int, l.Letters)
		for letter := range next {
			next[letter] = s.after(letter).number
		}
		found.Next, found.Answers = append(found.Next, next), append(found.Answers, s.answer)
	}
}

// length returns the length that test words reach.
func (l *learner) length() int { return max(l.Sampled, lengthsPerPath*l.longestPath()) }

func (l *learner) longestPath() int {
	return len(slices.MaxFunc(l.states, func(a, b *state) int { return len(a.path) - len(b.path) }).path)
}

// steer runs the ordinary claim that the rule and the automaton are the same. It
// mends the automaton at each counterexample, so that one run can add many states.
func (l *learner) steer(ctx context.Context, seed uint64, found *Automaton) error {
	var failure error
	rule, automaton := l.Rule, domain.Rule[[]int]{Name: "automaton"}
	rule.Answers = func(ctx context.Context, words [][]int) (answers []*big.Int, _ error) {
		answers, failure = l.reconcile(ctx, words)
		return answers, failure
	}
	automaton.Answers = func(_ context.Context, words [][]int) (answers []*big.Int, _ error) {
		for _, word := range words {
			answers = append(answers, l.states[0].reach(word).answer)
		}
		return answers, nil
	}
	check := domain.Words(l.Letters).Same(rule, automaton)
	check.From, check.MaxSize = l.Shortest, claim.Always(max(l.length(), check.To.Standard+1))
	check.Enough = func(answers []string) error {
		if len(answers) == 1 {
			return errors.New("the rule gave the same answer to every word that was tried")
		}
		return nil
	}
	result := claim.Claim{Checks: []claim.Check{check}}.Run(ctx, claim.Options{Seed: seed, Depth: claim.Standard})
	if err := cmp.Or(ctx.Err(), failure); err != nil {
		return err
	}
	if result.Verdict != claim.Holds {
		return limit.Errorf("%s", result.Obstacle)
	}
	listed, steered := result.Evidence[0], result.Evidence[1]
	found.Listed, found.Steered, found.Longest = listed.Sizes.To, int(steered.Cases), steered.Sizes.To
	return nil
}

// ask returns the rule's answer to each word.
func (l *learner) ask(ctx context.Context, words ...[]int) ([]*big.Int, error) {
	asked := slices.DeleteFunc(slices.Clone(words), func(word []int) bool { return len(word) < l.Shortest })
	l.work += workPerBatch
	for _, word := range asked {
		l.work += workPerWord + len(word)
	}
	if l.work > mostWork {
		return nil, limit.Errorf("the questions passed the work of 5 * 10^7 letters, with %d states so far", len(l.states))
	}
	answers, err := l.Rule.Answers(ctx, asked)
	if err != nil {
		return nil, fmt.Errorf("the rule %s, at %v: %w", l.Rule.Name, asked[min(len(answers), len(asked)-1)], err)
	}
	all := make([]*big.Int, len(words))
	for i, word := range words {
		if len(word) < l.Shortest {
			all[i] = new(big.Int)
		} else {
			all[i], answers = answers[0], answers[1:]
		}
	}
	return all, nil
}
