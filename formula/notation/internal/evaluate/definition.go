package evaluate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"sync/atomic"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Definition is a formula that says enough to compute its sequence.
type Definition struct {
	Options
	Line  *expr.Line
	First int64
	Given map[int64]*big.Rat // the starting values; each overrides the rules at its index

	// Rules give the other terms. The first that applies to an index is used.
	Rules []Rule

	// Series, if set, is the generating function in the Variable, and there are no Rules.
	// It may speak of itself, as in A(x) = 1 + x*A(x)^2.
	Series      *expr.Node
	Variable    string
	Exponential bool

	// Used has the statements that give the terms, and Unused each equation that says it in another way.
	Used, Unused []expr.Statement

	// HasException is set if a rule for every index is followed by one for some, which is used in its place there.
	HasException bool

	// CutShort is set once a sum has been taken to end before the top of a binomial turns negative.
	CutShort *atomic.Pointer[expr.Node]
}

// Options say what a definition may use and give.
type Options struct {
	Library   Library
	Fractions bool // whether a term may be a fraction u/v, whose residue is that of u times the inverse of v
}

// Define fails if a line does not determine a sequence.
// Where it says the same thing in several ways, the first is used.
func Define(ctx context.Context, line *expr.Line, options Options) (*Definition, error) {
	return DefineOn(NewMeter(ctx, MaxWork/10), line, options)
}

// DefineOn is [Define] on the caller's meter.
func DefineOn(meter *exact.Meter, line *expr.Line, options Options) (*Definition, error) {
	d := &Definition{Options: options, Line: line, Given: map[int64]*big.Rat{}, CutShort: new(atomic.Pointer[expr.Node])}
	e := d.evaluator(meter)
	if err := e.Try(func() {
		for _, cited := range Citations(line) {
			e.entry(cited)
		}
		for _, s := range line.Statements {
			e.At = s.At
			d.add(e, s)
		}
	}); err != nil {
		return nil, err
	}
	if d.Series == nil && d.Rules == nil {
		return nil, fmt.Errorf("it has only starting values; add a rule, as in %s(n) = 2*%[1]s(n-1)", line.Sequence)
	}
	d.First = d.firstIndex()
	return d, d.checkStart()
}

func (d *Definition) evaluator(meter *exact.Meter) *Evaluator {
	e := New(d.Line, meter)
	if e.Library = d.Library; d.CutShort != nil {
		e.onCutShort = d.CutShort.Store
	}
	return e
}

func (d *Definition) add(e *Evaluator, s expr.Statement) {
	if !s.IsEquation() {
		e.Fail(errors.New("an inequality does not define the terms"))
	}
	if s.Second != "" {
		e.Fail(fmt.Errorf("to give terms, an equation must have one variable; this has %s and %s", s.Variable, s.Second))
	}
	if s.Variable == "" {
		d.addValues(e, s)
		d.Used = append(d.Used, s)
		return
	}
	for i := range s.Relations {
		link := s
		link.Sides, link.Relations = []*expr.Node{s.Sides[0], s.Sides[i+1]}, s.Relations[:1]
		if i == 0 && d.addLink(e, link) {
			d.Used = append(d.Used, link)
		} else {
			d.Unused = append(d.Unused, link)
		}
	}
}

// addLink takes an equation, and reports whether it gives terms that nothing before it gives.
func (d *Definition) addLink(e *Evaluator, s expr.Statement) bool {
	if d.Series != nil || s.IsSeries && d.Rules != nil {
		return false
	}
	if own := s.Sides[0]; s.IsSeries {
		if own.Kind != expr.Series || own.Args[0].Kind != expr.Variable || s.Sides[1].Has(expr.Term) {
			e.Fail(errors.New("to give terms, a generating function must stand alone on the left, as in A(x) = 1 + x*A(x)^2"))
		}
		d.Series, d.Variable, d.Exponential = s.Sides[1], s.Variable, s.Exponential
		return true
	}
	rule := NewRule(s)
	isInLoop := func(term *expr.Node) bool { return !term.Mentions(s.Variable) }
	if rule.Step == 0 && slices.ContainsFunc(TermsOf(s.Sides...), isInLoop) {
		rule.Step = 1 // as in Sum_{k=0..n} a(k) = n^2
	} else if rule.Step == 0 {
		e.Fail(fmt.Errorf("this equation has no term such as %s(%s) to be solved for", d.Line.Sequence, s.Variable))
	}
	rule.Solved = rule.solved()
	covers := func(r Rule) bool {
		isEarlier := rule.From == math.MinInt64 || r.From == math.MinInt64 || r.From+r.Shift <= rule.Step*rule.From+rule.Shift
		return r.isForAll() && isEarlier
	}
	place := len(d.Rules)
	if rule.When != nil { // it goes before the rules that have no condition
		d.HasException = d.HasException || slices.ContainsFunc(d.Rules, Rule.isForAll)
		for place > 0 && d.Rules[place-1].When == nil {
			place--
		}
	} else if slices.ContainsFunc(d.Rules, covers) {
		return false
	}
	d.Rules = slices.Insert(d.Rules, place, rule)
	return true
}

// addValues takes a statement such as a(0) = a(1) = 1.
func (d *Definition) addValues(e *Evaluator, s expr.Statement) {
	values, ok := e.StartingValues(s)
	if !ok {
		e.Fail(errors.New("a starting value is written as in a(0) = 1"))
	}
	for _, index := range slices.Sorted(maps.Keys(values)) {
		e.At = s.At
		if err := d.Admit(big.NewInt(index), values[index]); err != nil {
			e.Fail(err)
		}
		value := values[index].Rat()
		if earlier := d.Given[index]; earlier != nil && earlier.Cmp(value) != 0 {
			e.Fail(fmt.Errorf("%s is given twice, with different values", d.term(index)))
		}
		d.Given[index] = value
	}
}

// StartingValues returns the terms that a statement such as a(0) = a(1) = 1 gives, if it is one.
func (e *Evaluator) StartingValues(s expr.Statement) (values map[int64]exact.Number, ok bool) {
	given := slices.IndexFunc(s.Sides, func(side *expr.Node) bool { return !side.Has(expr.Term) })
	if s.Variable != "" || given < 0 || !s.IsEquation() {
		return nil, false
	}
	values = map[int64]exact.Number{}
	value := e.Number(s.Sides[given])
	for _, side := range s.Sides {
		if !side.Has(expr.Term) {
			continue
		}
		_, index, isConstant := expr.Linear(side.Args[0], "")
		if side.Kind != expr.Term || !isConstant {
			return nil, false
		}
		values[index] = value
	}
	return values, true
}

func (d *Definition) term(index int64) string { return fmt.Sprintf("%s(%d)", d.Line.Sequence, index) }
