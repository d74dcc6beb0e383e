package recognise

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"sync"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// A Sequence makes the recipes for a definition's terms, as they are needed. It keeps what it has
// found, and several goroutines may share it.
type Sequence struct {
	mutex   sync.Mutex
	formula *formula
	listed  int // the budget of each recipe

	last   *big.Int // the index of the latest recipe
	recipe far.Number
}

// New returns the sequence of a definition, for residues or for exact terms. It does no work yet.
func New(d *evaluate.Definition, forResidues bool) *Sequence {
	if !forResidues { // the plain evaluator lists exact terms more quickly
		return &Sequence{formula: newFormula(d), listed: mostListed / 1000}
	}
	return &Sequence{formula: newFormula(d), listed: mostListed}
}

// run recognises the definition, and then calls compute. Past the given work, the error is exact.ErrWork.
func (q *Sequence) run(ctx context.Context, work int64, compute func(scope)) error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	s := newScope(ctx, q.formula, work, q.listed)
	err := s.meter.Run(func() {
		if s.Series != nil && !s.own.isRecursive {
			s.own = s.coefficients()
		} else if s.Series == nil && s.own.isRecursive && !s.isLinear(s.own) {
			s.check(errNoRecurrence)
		}
		compute(s)
	})
	return cmp.Or(ctx.Err(), err)
}

// Recognise fails unless the definition is a closed form, a linear recurrence, or a generating
// function that leads to one. It does no more than the given work.
func (q *Sequence) Recognise(ctx context.Context, work int64) error {
	return q.run(ctx, work, func(scope) {})
}

// FirstComputed returns the first index whose recipe may be more than a copy of the plain term.
func (q *Sequence) FirstComputed() int64 {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if f := q.formula; f.Series != nil && f.own.isRecursive {
		return f.own.stretches[0].First.Int64()
	}
	return q.formula.First
}

// At returns a recipe for the term at n.
func (q *Sequence) At(ctx context.Context, n *big.Int) (far.Number, error) {
	return q.AtWithin(ctx, n, evaluate.MaxWork)
}

// AtWithin is [Sequence.At] with the given limit on the work of recognising.
func (q *Sequence) AtWithin(ctx context.Context, n *big.Int, work int64) (x far.Number, err error) {
	err = q.run(ctx, work, func(s scope) {
		if q.last == nil || q.last.Cmp(n) != 0 {
			q.last, q.recipe = new(big.Int).Set(n), s.ownTerm(n)
		}
		x = q.recipe
	})
	if errors.Is(err, errShape) {
		err = limit.Errorf("the formula is not recognised at n = %v", n)
	}
	return x, err
}

// ownTerm goes straight to a closed form for every n, since to choose the rule would take most of the time of a table.
func (s scope) ownTerm(n *big.Int) far.Number {
	if s.own.isRecursive || s.own.value(n) != nil {
		return s.term(s.own, n)
	}
	r := s.own.rules[0]
	if p := r.parameters[0]; p.Step == 1 && p.Shift == 0 && r.when == nil && !s.hasRoot(r.right) {
		return s.at(p.Name, n).value(r.right)
	}
	return s.at("n", n).value(expr.New(expr.Term, 0, variable("n")))
}

// Linear returns a system for some terms from n on. A closed form is a recurrence that does not look back.
func (q *Sequence) Linear(ctx context.Context, n *big.Int) (linear far.Linear, ok bool) {
	err := q.run(ctx, evaluate.MaxWork/100, func(s scope) {
		if s.own.isRecursive {
			linear = s.stretchAt(s.own, n)
		} else {
			linear = s.solve(s.own, n, 1)
		}
	})
	return linear, err == nil
}
