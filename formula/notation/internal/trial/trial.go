// Package trial tests the statements of a line against given terms, and looks for a simple repair of a false one.
// A comparison counts as a test only if other terms are seen to fail it.
package trial

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Failure is a value of the index at which a statement is false.
type Failure struct {
	Statement   *expr.Statement
	At          int64
	Left, Right exact.Number
	GivesTerm   bool                 // whether Left is a given term
	Cited       []evaluate.CitedTerm // a few of those that were used
}

// Index returns the name of the variable whose value is At.
func (f *Failure) Index() string {
	if f.Statement.IsSeries {
		return "n"
	}
	return cmp.Or(f.Statement.Variable, "n")
}

// An Outcome is what testing a line showed.
type Outcome struct {
	Tested    int     // at how many indices a test could have failed
	Untouched []int64 // the given terms that no such test used

	First *Failure // the one at the least index, or nil

	Obstacle   *expr.Error // the first thing that kept an index from being tested
	ObstacleAt int64

	Untested  *expr.Statement // one that no given term could test
	IsVacuous bool            // whether that one passed on the given terms, but on all others that were tried too

	// Truncated is set if a generating function was built from terms that begin after x^1.
	Truncated bool

	// Before is the first coefficient of a generating function, if that is not 0 and comes before the given terms.
	// Its Right is the term that it stands for.
	Before *Failure

	failures   int
	lastBad    int64 // the last index at which it fails or has no value
	later      int   // how many indices after that were tested, by the equation that has the fewest; 0 if under half of its tests
	isComplete bool  // whether every index was tried
	hasStray   bool  // whether a starting value lies so far before the given terms that nothing bears it out
}

// Holds reports whether all of the line was tested, and is true.
func (o *Outcome) Holds() bool {
	return o.First == nil && o.Obstacle == nil && o.Untested == nil && o.Tested > 0
}

type trial struct {
	Outcome
	line        *expr.Line
	terms       Terms
	e           *evaluate.Evaluator
	maxFailures int

	starts          map[int64]exact.Number // the line's starting values
	tested, touched marks                  // the given terms that a test was about, and those that it used

	progress

	// Of the comparison under way:
	read   []int64 // the indices of the given terms that it has used
	cited  map[evaluate.CitedTerm]bool
	beyond bool       // whether the last term that was missed lies after all that are given
	alter  alteration // or nil
}

// A progress is that of the equation under way.
type progress struct {
	goesOn    bool
	tests     int
	passed    int  // indices since the last bad one
	isBad     bool // whether it has had a bad index
	isVacuous bool // whether it has passed a comparison of terms that was no test
}

// Run tests a line. It stops early after so many failures, or if the meter runs out. With more than one failure
// allowed, a link of the line still gets a little work if those before it have used up all.
func Run(line *expr.Line, terms Terms, meter *exact.Meter, maxFailures int) *Outcome {
	t := &trial{
		line: line, terms: terms, e: evaluate.New(line, meter), maxFailures: maxFailures, starts: map[int64]exact.Number{},
		tested: make(marks, terms.count()), touched: make(marks, terms.count()), cited: map[evaluate.CitedTerm]bool{},
	}
	t.lastBad, t.later, t.isComplete = math.MinInt64, math.MaxInt, true
	if terms.count() == 0 {
		return &t.Outcome
	}
	t.e.Term, t.e.Library, t.e.OnCited = t.term, terms.library, func(term evaluate.CitedTerm) { t.cited[term] = true }
	var general []*expr.Statement
	for i := range line.Statements {
		if s := &line.Statements[i]; !t.startingValues(s) {
			general = append(general, s)
		}
	}
	reserve := meter.Left() / 4
	for _, s := range general {
		isTested, hasVacuousBound := false, false
		for i := range s.Relations {
			if maxFailures > 1 && meter.Left() < reserve {
				meter.Allow(reserve)
				reserve /= 2
			}
			t.begin(func() {
				switch {
				case t.link(s, i) > 0:
					isTested = true
				case t.isVacuous && s.Relations[i] != expr.Equal:
					hasVacuousBound = true
				case t.Untested == nil:
					t.Untested, t.IsVacuous = s, t.isVacuous
				}
			})
		}
		if hasVacuousBound && !isTested && t.Untested == nil { // 0 <= abs(a(n)) < n is tested by its upper bound
			t.Untested, t.IsVacuous = s, true
		}
	}
	if t.isComplete && len(t.starts) > 0 && slices.Contains(t.tested, false) {
		t.begin(t.fromStart)
	}
	t.Tested, t.Untouched = len(terms.indices)-len(terms.unmarked(t.tested)), terms.unmarked(t.touched)
	for index := range t.starts {
		_, isFollowed := t.starts[index+1]
		t.hasStray = t.hasStray || index < terms.first()-1 && !isFollowed
	}
	return &t.Outcome
}

// begin runs the tests of one equation, whatever has kept the others from being tested.
func (t *trial) begin(test func()) {
	if t.progress = (progress{goesOn: t.failures < t.maxFailures}); t.goesOn {
		test()
	}
	if t.isBad && 2*t.passed < t.tests { // so short a stretch may only lie between two failures
		t.later = 0
	} else if t.isBad {
		t.later = min(t.later, t.passed)
	}
	t.isComplete = t.isComplete && t.goesOn
}

// given returns a term as the comparison under way sees it.
func (t *trial) given(index int64) (term exact.Number, isGiven bool) {
	if term, isGiven = t.terms.at(index); isGiven && t.alter != nil {
		term = t.alter(index, term)
	}
	return term, isGiven
}

func (t *trial) term(index exact.Number) evaluate.Value {
	small, isSmall := index.Int64()
	if value, isGiven := t.given(small); isGiven && isSmall {
		t.read = append(t.read, small)
		return evaluate.Value{Number: value}
	}
	value, isStart := t.starts[small]
	if !isSmall || !isStart {
		t.beyond = index.Num().Cmp(big.NewInt(t.terms.last())) > 0
		t.e.Fail(evaluate.ErrNoTerm)
	}
	return evaluate.Value{Number: value}
}

// equal compares modulo the line's modulus, if it has one.
func (t *trial) equal(x, y exact.Number) bool {
	if t.line.Modulus == nil {
		return t.e.Equal(x, y)
	}
	residue, ok := t.e.Sub(x, y).Residue(t.line.Modulus)
	if !ok {
		t.e.Failf(exact.ErrUndefined, "it has no residue modulo %v", t.line.Modulus)
	}
	return residue.Sign() == 0
}

// link tests one equation or inequality of a chain, and returns how often. In a(n) = X = Y, both X and Y are compared with a(n).
func (t *trial) link(s *expr.Statement, i int) int {
	isOwn := func(side *expr.Node) bool { return side.Has(expr.Term, expr.Series) }
	left, right := s.Sides[i], s.Sides[i+1]
	if anchor := slices.IndexFunc(s.Sides, isOwn); anchor >= 0 && s.IsEquation() {
		if i < anchor {
			right = left
		}
		left = s.Sides[anchor]
	}
	test := t.family
	if s.IsSeries {
		test = t.series
	}
	return test(newEquation(s, left, right, s.Relations[i]))
}

// count notes a test that could have failed: the term that it was about, and those that it used.
func (t *trial) count(about int64, used ...int64) {
	t.terms.mark(t.tested, about)
	for _, index := range used {
		t.terms.mark(t.touched, index)
	}
}

// record notes the result of a comparison.
func (t *trial) record(comparison Failure, holds bool) {
	if t.tests++; holds {
		t.passed++
		return
	}
	if t.First == nil || comparison.At < t.First.At {
		t.First, comparison.Cited = &comparison, t.citedNear(comparison.At)
	}
	t.bad(comparison.At)
	t.failures++
	t.goesOn = t.goesOn && t.failures < t.maxFailures
}

// citedNear returns a few of the cited terms that were used: those whose indices are nearest.
func (t *trial) citedNear(n int64) []evaluate.CitedTerm {
	const few = 4
	inOrder := func(a, b evaluate.CitedTerm) int {
		return cmp.Or(cmp.Compare(a.Entry, b.Entry), cmp.Compare(a.At, b.At))
	}
	nearest := slices.SortedFunc(maps.Keys(t.cited), func(a, b evaluate.CitedTerm) int {
		return cmp.Or(cmp.Compare(max(a.At-n, n-a.At), max(b.At-n, n-b.At)), inOrder(a, b))
	})
	return slices.SortedFunc(slices.Values(nearest[:min(few, len(nearest))]), inOrder)
}

func (t *trial) bad(n int64) { t.lastBad, t.passed, t.isBad = max(t.lastBad, n), 0, true }

// obstruct notes that an index could not be tested. Only where the line has no value does the test go on.
func (t *trial) obstruct(err *expr.Error, n int64) {
	if t.Obstacle == nil {
		t.Obstacle, t.ObstacleAt = err, n
	}
	t.bad(n)
	t.goesOn = t.goesOn && errors.Is(err, exact.ErrUndefined)
}
