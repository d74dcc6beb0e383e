package trial

import (
	"errors"
	"maps"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// startingValues tests a statement such as a(0) = a(1) = 1, and reports whether it is one.
func (t *trial) startingValues(s *expr.Statement) (isOne bool) {
	clear(t.cited)
	err := t.e.Try(func() {
		var values map[int64]exact.Number
		values, isOne = t.e.StartingValues(*s)
		for _, index := range slices.Sorted(maps.Keys(values)) {
			t.starts[index] = values[index]
			t.compareTerm(s, index, values[index])
		}
	})
	if err != nil {
		t.obstruct(err, 0)
		t.isComplete = t.isComplete && errors.Is(err, exact.ErrUndefined)
	}
	return isOne || err != nil
}

// compareTerm tests the term at an index, if it is given.
func (t *trial) compareTerm(s *expr.Statement, index int64, value exact.Number) {
	if given, ok := t.terms.at(index); ok {
		t.record(Failure{Statement: s, At: index, Left: given, Right: value, GivesTerm: true}, t.equal(given, value))
		t.count(index, index)
	}
}

// fromStart runs a recurrence from its starting values, for the given terms that their neighbours could not test.
func (t *trial) fromStart() {
	d, err := evaluate.DefineOn(t.e.Meter, t.line, evaluate.Options{Library: t.terms.library, Fractions: true})
	if err != nil || !slices.ContainsFunc(d.Rules, evaluate.Rule.IsRecurrence) {
		return
	}
	rule := d.Used[slices.IndexFunc(d.Used, isGeneral)]
	s := &expr.Statement{Text: rule.Text + ", run from its starting values", At: rule.At}
	term := d.Sampler(t.e.Meter)
	clear(t.cited)
	for _, index := range t.terms.unmarked(t.tested) {
		if index < d.First {
			continue
		}
		value, err := term(index)
		if err != nil && !errors.Is(err, limit.Err) { // it does not speak of this term, nor of those that follow from it
			return
		}
		failure := t.e.Try(func() {
			if t.e.At = rule.At; err != nil {
				t.e.Fail(err)
			}
			t.compareTerm(s, index, value)
		})
		if failure != nil {
			t.obstruct(failure, index)
		}
		if !t.goesOn {
			return
		}
	}
}
