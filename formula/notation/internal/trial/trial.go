// Package trial tests the statements of a line against given terms.
package trial

import (
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// Terms are the given terms, perhaps seen with a change that might repair a line.
type Terms struct {
	values  map[int64]*big.Int
	indices []int64 // rising

	Shift       int64 // the line's a(n) is the given a(n+Shift)
	Negated     bool
	Alternating bool // whether the terms at odd indices are negated
	OtherSeries bool // whether an ordinary generating function is taken for exponential, and the reverse
}

// NewTerms returns the terms as they are given. It leaves out indices beyond 2^62, so that none overflows.
func NewTerms(values map[int64]*big.Int) Terms {
	isUnusable := func(index int64) bool { return index > 1<<62 || index < -1<<62 || values[index] == nil }
	return Terms{values: values, indices: slices.DeleteFunc(slices.Sorted(maps.Keys(values)), isUnusable)}
}

// Len returns how many terms there are.
func (t Terms) Len() int { return len(t.indices) }

func (t Terms) first() int64 { return t.indices[0] - t.Shift }
func (t Terms) last() int64  { return t.indices[len(t.indices)-1] - t.Shift }

func (t Terms) at(index int64) (term exact.Number, isGiven bool) {
	if index < t.first() || index > t.last() || t.values[index+t.Shift] == nil {
		return term, false
	}
	value := t.values[index+t.Shift]
	if t.Negated != (t.Alternating && index&1 == 1) {
		value = new(big.Int).Neg(value)
	}
	return exact.FromInt(value), true
}

// A Failure is a value of the index at which a statement is false.
type Failure struct {
	Statement   *expr.Statement
	At          int64
	Left, Right exact.Number
}

// An Outcome is what testing a line showed.
type Outcome struct {
	Tested int // at how many indices

	First    *Failure // the one at the least index, or nil
	Failures int
	LastBad  int64 // the last index at which it fails or has no value
	Later    int   // how many indices after that were tested, by the statement that has the fewest
	Complete bool  // whether every index was tried

	Obstacle   *expr.Error // the first thing that kept an index from being tested
	ObstacleAt int64
	Untested   *expr.Statement // one that no given term could test

	// Stray is set if a starting value lies so far before the given terms that nothing bears it out.
	Stray bool

	// Truncated is set if a generating function was built from terms that begin after x^1.
	Truncated bool
}

// Holds reports whether all of the line was tested, and is true.
func (o *Outcome) Holds() bool {
	return o.First == nil && o.Obstacle == nil && o.Untested == nil && o.Tested > 0
}

type trial struct {
	Outcome
	terms       Terms
	e           *evaluate.Evaluator
	maxFailures int

	starts map[int64]exact.Number // the line's starting values
	tested map[int64]bool
	passed int  // indices since the last bad one, in the equation under way
	isBad  bool // whether that equation has had a bad index
	beyond bool // whether the last term that was missed lies after all that are given
}

// Run tests a line. It stops early after so many failures, or if the meter runs out.
func Run(line *expr.Line, terms Terms, meter *exact.Meter, maxFailures int) *Outcome {
	t := &trial{
		terms: terms, e: evaluate.New(line, meter), maxFailures: maxFailures,
		starts: map[int64]exact.Number{}, tested: map[int64]bool{},
	}
	t.LastBad, t.Later, t.Complete = math.MinInt64, math.MaxInt, true
	if terms.Len() == 0 {
		return &t.Outcome
	}
	t.e.Term = t.term
	var general []*expr.Statement
	for i := range line.Statements {
		if s := &line.Statements[i]; !t.startingValues(s) {
			general = append(general, s)
		}
	}
	for _, s := range general {
		for link := range s.Relations {
			t.link(s, link)
		}
	}
	t.Tested = len(t.tested)
	for index := range t.starts {
		_, isFollowed := t.starts[index+1]
		t.Stray = t.Stray || index < terms.first()-1 && !isFollowed
	}
	return &t.Outcome
}

func (t *trial) term(index exact.Number) evaluate.Value {
	small, isSmall := index.Int64()
	value, isKnown := t.terms.at(small)
	if !isKnown {
		value, isKnown = t.starts[small]
	}
	if !isSmall || !isKnown {
		t.beyond = index.Num().Cmp(big.NewInt(t.terms.last())) > 0
		t.e.Fail(evaluate.ErrNoTerm)
	}
	return evaluate.Value{Number: value}
}

// startingValues tests a statement such as a(0) = a(1) = 1, and reports whether it is one.
func (t *trial) startingValues(s *expr.Statement) (isOne bool) {
	err := t.e.Run("", evaluate.Value{}, func() {
		var values map[int64]exact.Number
		values, isOne = t.e.StartingValues(*s)
		for _, index := range slices.Sorted(maps.Keys(values)) {
			t.starts[index] = values[index]
			if given, ok := t.terms.at(index); ok {
				t.record(Failure{s, index, given, values[index]}, index, t.e.Equal(given, values[index]))
			}
		}
	})
	if err != nil {
		t.obstruct(err, 0)
	}
	return isOne || err != nil
}

// link tests one equation or inequality of a chain. In a(n) = X = Y, both X and Y are compared with a(n).
func (t *trial) link(s *expr.Statement, i int) {
	isOwn := func(side *expr.Node) bool { return side.Has(expr.Term, expr.Series) }
	left, right := s.Sides[i], s.Sides[i+1]
	if anchor := slices.IndexFunc(s.Sides, isOwn); anchor >= 0 && s.IsEquation() {
		if i < anchor {
			right = left
		}
		left = s.Sides[anchor]
	}
	t.passed, t.isBad = 0, false
	test := t.family
	if s.IsSeries {
		test = t.series
	}
	if test(equation{s, left, right, s.Relations[i]}) == 0 && t.Untested == nil {
		t.Untested = s
	}
	if t.isBad {
		t.Later = min(t.Later, t.passed)
	}
}

// record notes the result of a comparison that tested the term at an index.
func (t *trial) record(comparison Failure, index int64, holds bool) {
	t.tested[index] = true
	if holds {
		t.passed++
		return
	}
	if t.First == nil || comparison.At < t.First.At {
		t.First = &comparison
	}
	t.bad(comparison.At)
	if t.Failures++; t.Failures >= t.maxFailures {
		t.Complete = false
	}
}

func (t *trial) bad(n int64) { t.LastBad, t.passed, t.isBad = max(t.LastBad, n), 0, true }

// obstruct notes that an index could not be tested. Only where the line has no value does the test go on.
func (t *trial) obstruct(err *expr.Error, n int64) {
	if t.Obstacle == nil {
		t.Obstacle, t.ObstacleAt = err, n
	}
	t.bad(n)
	t.Complete = t.Complete && errors.Is(err, exact.ErrUndefined)
}
