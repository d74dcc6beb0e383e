package recognise

import (
	"context"
	"errors"
	"math/big"
	"sync"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// A Sequence makes the recipes for a definition's terms, as they are needed. It keeps what it has
// found, and several goroutines may share it.
type Sequence struct {
	mutex   sync.Mutex
	formula *formula
	series  far.Sequence // of a generating function, once it is found
	listed  int          // the budget of each recipe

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

// run calls compute with a limit on its work. Past that limit, the error is [exact.ErrWork].
func (q *Sequence) run(ctx context.Context, work int64, compute func(scope) error) (err error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	s := newScope(ctx, q.formula, work, q.listed)
	if failure := s.meter.Run(func() { err = compute(s) }); failure != nil {
		return failure
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// Recognise fails unless the definition is a closed form, a linear recurrence, or a generating
// function that leads to one. It does no more than the given work.
func (q *Sequence) Recognise(ctx context.Context, work int64) error {
	return q.run(ctx, work, q.recognise)
}

func (q *Sequence) recognise(s scope) (err error) {
	switch {
	case s.Series != nil && q.series == nil:
		q.series, err = s.coefficients()
	case s.own.isRecursive && !s.isLinear(s.own):
		err = errNoRecurrence
	}
	return err
}

// FirstComputed returns the first index whose recipe may be more than a copy of the plain term.
func (q *Sequence) FirstComputed() int64 {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.series == nil {
		return q.formula.First
	}
	linear, _ := q.series.Linear(context.Background(), new(big.Int))
	return linear.First.Int64()
}

// At returns a recipe for the term at n.
func (q *Sequence) At(ctx context.Context, n *big.Int) (far.Number, error) {
	return q.AtWithin(ctx, n, evaluate.MaxWork)
}

// AtWithin is [Sequence.At] with the given limit on the work of recognising.
func (q *Sequence) AtWithin(ctx context.Context, n *big.Int, work int64) (x far.Number, err error) {
	err = q.run(ctx, work, func(s scope) error {
		if q.last == nil || q.last.Cmp(n) != 0 {
			recipe, err := q.at(s, n)
			if err != nil {
				return err
			}
			q.last, q.recipe = new(big.Int).Set(n), recipe
		}
		x = q.recipe
		return nil
	})
	return x, err
}

func (q *Sequence) at(s scope, n *big.Int) (far.Number, error) {
	if err := q.recognise(s); err != nil {
		return nil, err
	} else if q.series != nil {
		return q.series.At(s.ctx, n)
	}
	tree, variable := expr.New(expr.Term, 0, expr.Named(expr.Variable, 0, "n")), "n"
	if r := s.own.rules[0]; r.left == nil && r.when == nil && s.own.value(n) == nil && !s.hasRoot(r.right) {
		if p := r.parameters[0]; p.Step == 1 && p.Shift == 0 { // to choose the rule would take most of the time of a table
			tree, variable = r.right, p.Name
		}
	}
	x, err := s.with(variable, n).value(tree)
	if errors.Is(err, errShape) {
		return nil, limit.Errorf("the formula is not recognised at n = %v", n)
	}
	return x, err
}

// Linear returns a system for some terms from n on. A closed form is a recurrence that does not look back.
func (q *Sequence) Linear(ctx context.Context, n *big.Int) (linear far.Linear, ok bool) {
	failure := q.run(ctx, evaluate.MaxWork/100, func(s scope) (err error) {
		switch {
		case q.series != nil:
			linear, ok = q.series.Linear(ctx, n)
			return nil
		case s.own.isRecursive:
			linear, err = s.stretchAt(s.own, n)
		default:
			linear, err = s.solve(s.own, n)
		}
		ok = err == nil
		return nil
	})
	return linear, ok && failure == nil
}

// coefficients returns the sequence of a generating function.
func (s scope) coefficients() (far.Sequence, error) {
	isEndless := s.Series.Find(func(n *expr.Node) bool { return n.Is(expr.Infinity) }) != nil
	if !isEndless && len(s.Given) == 0 { // a rational function may have a degree that is too high for the general way
		if above, below, ok := s.Fraction(s.ctx); ok && len(poly.New(below...)) > 0 {
			return far.Coefficients(poly.New(above...), poly.New(below...)), nil
		}
	}
	fact, err := s.seriesFact()
	if err != nil {
		return nil, err
	}
	from := fact.Operator.Lead().PastRoots()
	if from.Cmp(big.NewInt(evaluate.MaxPowers)) > 0 {
		return nil, errShape
	}
	count := max(from.Int64(), fact.From) + int64(fact.Operator.Order())
	start, err := s.firstTerms(new(big.Int), count, evaluate.MaxWork/100)
	if err != nil {
		return nil, err
	}
	return far.Of(holonomic.Sequence{Operator: fact.Operator, Start: start}), nil
}

// firstTerms returns some terms of the sequence by the plain evaluator.
func (s scope) firstTerms(from *big.Int, count, work int64) (values []*big.Rat, err error) {
	if count == 0 {
		return nil, nil
	}
	for value, err := range s.Rationals(s.ctx, from, min(work, s.meter.Left())) {
		if errors.Is(err, exact.ErrWork) {
			s.meter.Spend(work)
		}
		if s.check(); err != nil {
			return nil, err
		} else if values = append(values, new(big.Rat).Set(value)); int64(len(values)) == count {
			break
		}
	}
	return values, nil
}
