package conjecture

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/driver"
	"example.com/openchess.git/cmd/openchess/internal/learn"
	"example.com/openchess.git/cmd/openchess/internal/problemfile"
	"example.com/openchess.git/cmd/openchess/internal/query"
	"example.com/openchess.git/cmd/openchess/internal/states"
	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/claim"
)

// A guesser finds the formula of a sequence that computes its own terms.
type guesser struct {
	query.Query
	method claim.Method

	hasLateTwist bool // long words are known to break the pattern of the listed ones
}

// FromSequence tries the certain recurrence of finite states, or else a learned automaton, and falls back on the terms.
func FromSequence(ctx context.Context, q query.Query) (recurrence.Conjecture, error) {
	if q.Method == "" && problemfile.Machine(q.Sequence) != nil {
		q.Method = "states"
	}
	method, err := q.Choose(q.Method, big.NewInt(int64(q.First)), q.Modulus)
	if err != nil {
		return recurrence.Conjecture{}, err
	}
	if q.Formula != nil && q.Method == "" {
		method = forFormula(q, method)
	}
	g := guesser{Query: q, method: method}

	var why []string
	if machine, ok := method.Counter.(*states.Machine); ok {
		found, err := g.fromStates(ctx, machine)
		if !errors.Is(err, claim.ErrLimit) {
			return found, err
		}
		why = []string{fmt.Sprintf("Nothing is certain: %v.", err)}
	}
	if words := problemfile.Words(method); words != nil {
		found, err := g.fromAutomaton(ctx, *words)
		if err == nil || ctx.Err() != nil {
			return found, err
		}
		why = []string{fmt.Sprintf("No automaton was learned: %s.", firstLine(err))}
		g.hasLateTwist = errors.Is(err, learn.ErrLateTwist)
	}
	found, err := g.fromTerms(ctx)
	found.Evidence = append(found.Evidence, why...)
	return found, err
}

// forFormula returns the method that gives a formula's terms: the fast one if that reaches them all, or else the plain
// one, as far as it is cheap. All are taken at once, since a part such as floor(n/40) does not show in the first few.
func forFormula(q query.Query, m claim.Method) claim.Method {
	if m.Name != "fast" || m.Counter.Refuse(big.NewInt(int64(m.Checked.Deep)), 0) != nil {
		if plain, err := q.Choose("plain", big.NewInt(int64(q.First)), 0); err == nil {
			m = plain
			m.Hooks = &claim.Hooks{Cheaply: q.Formula.Cheaply}
		}
	}
	m.Checked = claim.Always(m.Checked.Deep)
	return m
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

func (g guesser) fromStates(ctx context.Context, machine *states.Machine) (recurrence.Conjecture, error) {
	finite, err := machine.Recurrence(ctx, g.First, g.Modulus)
	finite.Evidence = slices.Concat([]string{fmt.Sprintf("Certain, if the states are right. %s", finite.Argument())},
		finite.Evidence, []string{fmt.Sprintf("The terms are from the method states: %s.", g.method.How)})
	return finite.Conjecture, err
}

func (g guesser) fromAutomaton(ctx context.Context, words learn.Subject) (recurrence.Conjecture, error) {
	automaton, err := learn.Learn(ctx, words)
	if err != nil {
		return recurrence.Conjecture{}, err
	}
	finite, err := states.FromTable("the automaton", automaton.Next, automaton.Answers).Recurrence(ctx, g.First, g.Modulus)
	finite.Evidence = slices.Concat([]string{
		fmt.Sprintf("A guess, and well supported. It counts by an automaton of %d states, learned from the rule %s.",
			finite.States, words.Rule.Name),
		fmt.Sprintf("They agree on every word up to length %d, on %d words that take each transition, and on %d steered words "+
			"up to length %d.", automaton.Listed, automaton.Probes, automaton.Steered, automaton.Longest),
	}, finite.Evidence)
	return finite.Conjecture, err
}

// fromTerms guesses from a quarter more terms each time, until the same formula is well supported twice or the terms end.
func (g guesser) fromTerms(ctx context.Context) (found recurrence.Conjecture, err error) {
	first := g.First
	due := g.method.Checked.Quick - first + 1
	if g.method.HooksOrNone().Cheaply != nil {
		due = g.method.Checked.Standard - first + 1
	}
	task := progress.Start(ctx, "", 0)
	defer task.Done()

	var terms []*big.Int
	ending, isSettled := "", false
	for term, err := range g.terms(ctx) {
		if err != nil && len(terms) > 0 && isTooMuch(err) {
			ending = " The next was too much work: " + firstLine(err) + "."
			break
		} else if err != nil {
			return found, err
		}
		terms = append(terms, new(big.Int).Set(term))
		task.Relabel(fmt.Sprintf("%d terms", len(terms)))
		if len(terms) < due {
			continue
		}
		before := found
		if found, err = recurrence.GuessModulo(ctx, first, terms, g.Modulus); err != nil {
			return found, err
		}
		if isSettled = before.WellSupported && found.Formula == before.Formula; isSettled {
			break
		}
		due = len(terms) + max(1, len(terms)/4)
	}
	if !isSettled {
		if found, err = recurrence.GuessModulo(ctx, first, terms, g.Modulus); err != nil {
			return found, err
		}
	}
	if doubt := g.doubt(terms); doubt != "" && found.WellSupported {
		found.WellSupported, found.Evidence[0] = false, "A weak guess. "+doubt
	}
	found.Evidence = append(found.Evidence, fmt.Sprintf("The terms for n = %d..%d are from the method %s: %s.%s",
		first, first+len(terms)-1, g.method.Name, g.method.How, ending))
	if advice := moreTerms(g.method.Name); !found.WellSupported && g.InFile != "" && advice != "" {
		found.Evidence = append(found.Evidence, "For more terms, "+advice+"; or give guess a file of terms.")
	}
	return found, nil
}

// moreTerms says how a method of a problem file can be made to go further.
func moreTerms(method string) string {
	return map[string]string{
		"count": "give the sequence a quicker source (term or states), or raise count under [sizes]",
		"term":  "raise timeout, or give the sequence states",
	}[method]
}

// terms yields the terms, as far as a deep verify would take them, or as a count can be listed. They are exact, unless
// the method has only residues.
func (g guesser) terms(ctx context.Context) iter.Seq2[*big.Int, error] {
	const mostCounts = 500
	m, hooks, n := g.method, g.method.HooksOrNone(), g.First
	last := max(m.Checked.Quick, m.Checked.Standard, m.Checked.Deep, n)
	if m.IsDefinition {
		last = n + mostCounts - 1
	}
	var modulus uint64
	if _, err := g.Choose(m.Name, big.NewInt(int64(n)), 0); err != nil {
		modulus = g.Modulus
	}
	return func(yield func(*big.Int, error) bool) {
		terms := m.Counter.From(ctx, big.NewInt(int64(n)), modulus)
		if hooks.Cheaply != nil {
			terms = hooks.Cheaply(ctx, n)
		}
		for term, err := range terms {
			n++
			if !yield(term, err) || n > last || m.Counter.Refuse(big.NewInt(int64(n)), modulus) != nil {
				return
			}
			if hooks.Affords != nil && !hooks.Affords(ctx, claim.Deep, n) {
				return
			}
		}
	}
}

// doubt says why counts of words may hide the pattern of longer ones, or returns "".
func (g guesser) doubt(counts []*big.Int) string {
	switch words := problemfile.Words(g.method); {
	case words != nil && isOneAnswer(counts, g.First, words.Letters):
		return "The counts are those of a rule with one answer for all words, and longer words may differ."
	case g.hasLateTwist:
		return "The rule treats long words in ways that the listed ones do not show."
	default:
		return ""
	}
}

// isTooMuch reports whether a term failed only because it takes too long.
func isTooMuch(err error) bool {
	failure, _ := errors.AsType[*driver.Failure](err)
	return errors.Is(err, claim.ErrLimit) || failure != nil && failure.Cause == driver.Silent
}

// isOneAnswer reports whether the counts are c * letters^n, for an integer c.
func isOneAnswer(counts []*big.Int, first, letters int) bool {
	base := big.NewInt(int64(letters))
	words := new(big.Int).Exp(base, big.NewInt(int64(first)), nil)
	want := new(big.Int).Quo(counts[0], words)
	want.Mul(want, words)
	for _, count := range counts {
		if count.Cmp(want) != 0 {
			return false
		}
		want.Mul(want, base)
	}
	return true
}
