package trial

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// An equation, or inequality, is one link of a statement.
type equation struct {
	*expr.Statement
	rule     evaluate.Rule
	relation expr.Function
}

func newEquation(s *expr.Statement, left, right *expr.Node, relation expr.Function) equation {
	link := expr.Statement{Sides: []*expr.Node{left, right}, Variable: s.Variable, When: s.When}
	return equation{s, evaluate.NewRule(link), relation}
}

// family tests an equation at each value of its second variable, if it has one, and returns how often it was tested.
func (t *trial) family(q equation) (count int) {
	const patience = 64 // values in a row at which nothing can be tested
	if q.Second == "" {
		return t.equation(q)
	}
	first := min(max(t.terms.first(), 0), 1)
	if q.When != nil && q.When.Mentions(q.Second) {
		first = 0
	}
	for value, lastUsed := first, first; value < lastUsed+patience && value <= t.terms.count()+patience && t.goesOn; value++ {
		member := *q.Statement
		member.Text, member.When = fmt.Sprintf("%s, at %s = %d", q.Text, q.Second, value), q.When.With(q.Second, value)
		left, right := q.rule.Left.With(q.Second, value), q.rule.Right.With(q.Second, value)
		if tested := t.equation(newEquation(&member, left, right, q.relation)); tested > 0 {
			count, lastUsed = count+tested, value
		}
	}
	return count
}

// equation tests it at each value of its variable for which all its terms are given, and returns how often that was.
func (t *trial) equation(q equation) (count int) {
	const mostBeyond = 8 // after so many indices in a row beyond the given terms, a(2^n) will not come back
	step, shift, isStated := q.rule.Step, q.rule.Shift, q.rule.From != math.MinInt64
	beyond := 0
	for n := range t.candidates(q) {
		index := n
		if step != 0 {
			index = step*n + shift
		}
		if _, isStart := t.starts[index]; isStart && step != 0 {
			continue // the line gives that term apart, and so makes it an exception
		}
		comparison, holds, err := t.compare(q, n)
		switch {
		case err != nil && (errors.Is(err, evaluate.ErrNoTerm) || t.lacksTerm(q, n)):
			if beyond++; !t.beyond {
				beyond = 0
			}
		case comparison == nil && err == nil:
		case !holds && !isStated && n == 0 && t.terms.first() > 0: // with offset 1, a(n+1) = ... may be meant from n = 1
		case !holds && !isStated && index == t.terms.first() && q.rule.Right.HasDots() && q.rule.Right.Has(expr.Term):
			// a(0)*...*a(n-1) is not meant to be empty
		case err != nil:
			t.obstruct(err, n)
		default:
			// An inequality that could fail once is taken to be able to from then on, which saves most of the work.
			used, isKnownToTest := slices.Clone(t.read), q.relation != expr.Equal && count > 0 && len(t.read) > 0
			if !holds || isKnownToTest || t.couldFail(q, comparison) {
				t.record(*comparison, holds)
				t.count(subject(index, used), used...)
				count++
			}
			beyond = 0
		}
		if !t.goesOn || step == 0 && beyond > mostBeyond {
			break
		}
	}
	if count == 1 && isMirrored(q) { // a(-n) = a(n) says nothing at n = 0
		return 0
	}
	return count
}

// subject returns the term that a test is about: the one at the index, or else the highest that it used.
func subject(index int64, used []int64) int64 {
	if len(used) == 0 || slices.Contains(used, index) {
		return index
	}
	return slices.Max(used)
}

func (t *trial) compare(q equation, n int64) (comparison *Failure, holds bool, err *expr.Error) {
	clear(t.cited)
	err = t.e.Run(q.Variable, evaluate.Value{Number: exact.Int(n)}, func() {
		if t.read = t.read[:0]; !t.e.Holds(q.When) {
			return
		}
		left := t.e.Number(q.rule.Left)
		isTerm := q.rule.Left.Kind == expr.Term && !q.rule.Left.Args[0].Has(expr.Term)
		givesTerm := q.relation == expr.Equal && isTerm && len(t.read) == 1
		right := t.e.Number(q.rule.Right)
		if q.relation == expr.Equal {
			holds = t.equal(left, right)
		} else {
			holds = !q.relation.Row().Binary(&t.e.Machine, left, right).IsZero()
		}
		comparison = &Failure{Statement: q.Statement, At: n, Left: left, Right: right, GivesTerm: givesTerm}
	})
	return comparison, holds, err
}

// least returns the least value of the variable that the equation speaks of. If the line does not state it,
// n is not negative unless the offset is, and a recurrence begins after its starting values.
func (t *trial) least(r evaluate.Rule) int64 {
	if r.From != math.MinInt64 {
		return r.From
	} else if len(t.starts) > 0 && r.Step == 1 && r.IsRecurrence() {
		return max(min(t.terms.first(), 0), slices.Min(slices.Collect(maps.Keys(t.starts)))-r.Shift)
	}
	return min(t.terms.first(), 0)
}

// candidates yields, in order, the values of the variable at which the highest term may be given.
func (t *trial) candidates(q equation) iter.Seq[int64] {
	step, shift, least := q.rule.Step, q.rule.Shift, t.least(q.rule)
	return func(yield func(int64) bool) {
		if q.Variable == "" {
			yield(t.terms.first())
			return
		}
		next := max(least, min(t.terms.first(), 0))
		for ; step == 0 && next <= min(t.terms.last()+1, max(least, 0)+t.terms.count()); next++ {
			if !yield(next) {
				return
			}
		}
		for _, index := range t.terms.indices {
			n := index - t.terms.shift
			if step != 0 && (n-shift)%step == 0 && (n-shift)/step >= least && !yield((n-shift)/step) {
				return
			}
			if step == 0 && n >= next && !yield(n) {
				return
			}
		}
	}
}

// lacksTerm reports whether the equation names a term that is not given, so that any other fault at n does not matter.
func (t *trial) lacksTerm(q equation, n int64) bool {
	t.beyond = false
	return t.e.Left() >= 0 && slices.ContainsFunc(evaluate.TermsOf(q.rule.Left, q.rule.Right), func(term *expr.Node) bool {
		step, shift, ok := expr.Linear(term.Args[0], q.Variable)
		_, isGiven := t.terms.at(step*n + shift)
		_, isStart := t.starts[step*n+shift]
		return ok && !isGiven && !isStart
	})
}

func isMirrored(q equation) bool {
	return slices.ContainsFunc(evaluate.TermsOf(q.rule.Left, q.rule.Right), func(term *expr.Node) bool {
		step, _, _ := expr.Linear(term.Args[0], q.Variable)
		return step < 0
	})
}
