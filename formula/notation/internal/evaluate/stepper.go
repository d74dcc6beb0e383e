package evaluate

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/progress"
)

// A stepper computes terms by the rules, each from those before it.
type stepper struct {
	*Definition
	ctx     context.Context
	e       *Evaluator
	modulus exact.Number // 0 for exact terms

	order   int64
	isFixed bool           // whether only the last order terms are needed
	kept    []exact.Number // the terms up to next-1
	next    int64

	// A far term may need only a few others, as by a(2n) = a(n). Then leaps has those that were computed on demand.
	leaps map[string]exact.Number
	depth int // of the terms under way

	index     exact.Number // of the term under way
	isUnknown bool         // whether that term may stand in its own equation
}

func newStepper(ctx context.Context, d *Definition, e *Evaluator, modulus exact.Number) *stepper {
	s := &stepper{Definition: d, ctx: ctx, e: e, modulus: modulus, next: d.First}
	s.order, s.isFixed = d.order()
	if d.mayLeap() {
		s.leaps = map[string]exact.Number{}
	}
	e.Term = s.earlier
	return s
}

func (s *stepper) term(index *big.Int) (value exact.Number, err error) {
	const near = 1000
	if s.isFixed && s.order == 0 {
		return s.compute(index)
	} else if s.leaps != nil && index.Cmp(big.NewInt(s.next+near)) > 0 {
		if value, err = s.leap(index); !errors.Is(err, errNoLeap) || index.Cmp(s.lastStep()) > 0 {
			return value, err
		}
		s.leaps = nil
	}
	steps := index.Int64() + 1 - s.next
	var task *progress.Task
	if steps > 1 {
		task = progress.Start(s.ctx, "stepping", uint64(steps))
		defer task.Done()
	}
	const stretch = 1024
	for done, before := int64(1), s.e.Left(); done <= steps; done++ {
		if value, err = s.compute(big.NewInt(s.next)); err != nil {
			return value, err
		}
		s.next, s.kept = s.next+1, append(s.kept, value)
		if s.isFixed && int64(len(s.kept)) > s.order {
			s.kept[0], s.kept = exact.Number{}, s.kept[1:]
		}
		task.Add(1)
		// Later steps are seldom cheaper, so a term that is out of reach is refused early.
		if done%stretch == 0 {
			if float64(before-s.e.Left())/stretch*float64(steps-done) > float64(s.e.Left()) {
				return value, s.explain(index, &expr.Error{Cause: exact.ErrWork})
			}
			before = s.e.Left()
		}
	}
	return value, nil
}

// earlier returns a term that a rule asks for. The one under way is the unknown x.
func (s *stepper) earlier(index exact.Number) Value {
	back, isNear := s.e.Sub(s.index, index).Int64()
	small, isSmall := index.Int64()
	switch {
	case isNear && back == 0 && s.isUnknown && s.modulus.IsZero():
		return ofSeries(series.X())
	case isNear && back == 0 && s.isUnknown:
		s.e.Fail(ErrNoResidue)
	case isSmall && small < s.next && small >= s.next-int64(len(s.kept)):
		return number(s.kept[int64(len(s.kept))-(s.next-small)])
	case isSmall && s.Given[small] != nil:
		return number(exact.FromRat(s.Given[small]))
	case s.e.Cmp(index, s.index) > 0:
		s.e.Fail(fmt.Errorf("it needs the later term %s", s.Name(index.Num())))
	case s.depth > 0 && s.e.Cmp(index, s.index) < 0 && s.e.Cmp(index, exact.Int(s.First)) >= 0:
		value, err := s.recall(index.Num())
		if err != nil {
			s.e.Fail(wholeCause{err})
		}
		return number(value)
	}
	s.e.Fail(wholeCause{missingValue(s.Name(s.index.Num()))})
	return Value{}
}

// compute returns the term at an index, for which all earlier ones are at hand.
func (s *stepper) compute(index *big.Int) (value exact.Number, err error) {
	s.index = exact.FromInt(index)
	if given := s.Given[index.Int64()]; given != nil && index.IsInt64() {
		return exact.FromRat(given), nil
	}
	for _, r := range s.Rules {
		n, remainder := new(big.Int).DivMod(new(big.Int).Sub(index, big.NewInt(r.Shift)), big.NewInt(r.Step), new(big.Int))
		if remainder.Sign() != 0 || r.From != math.MinInt64 && n.Cmp(big.NewInt(r.From)) < 0 {
			continue
		}
		applies := false
		failure := s.e.Run(r.Index, number(exact.FromInt(n)), func() {
			if s.isUnknown = false; s.e.Holds(r.When) {
				applies, value = true, s.solve(r)
			}
			if !s.isFixed {
				s.e.Keep(value)
			}
		})
		if applies || failure != nil {
			return value, s.explain(index, failure)
		}
	}
	return value, fmt.Errorf("no rule gives %s; add its value, as in %[1]s = 1", s.Name(index))
}

// solve evaluates the equation with x for the unknown term. It must come out as c*x + d = 0.
func (s *stepper) solve(r Rule) exact.Number {
	if s.isUnknown = true; !s.modulus.IsZero() {
		return residues{s.e, s.modulus, s.Fractions}.solve(r.Solved)
	}
	left, right := s.e.Value(r.Left), s.e.Value(r.Right)
	if r.Left.Kind == expr.Term && left.Series != nil && right.Series == nil {
		return right.Number
	}
	equation := s.e.Ring().Sub(left.AsSeries(), right.AsSeries())
	switch {
	case equation.Known != series.Whole || equation.Valuation() < 0 || equation.Degree() > 1:
		s.e.Fail(wholeCause{fmt.Errorf("the equation is not linear in %s, and so does not give it", s.Name(s.index.Num()))})
	case equation.Coefficient(1).IsZero():
		s.e.Fail(wholeCause{fmt.Errorf("the coefficient of %s is 0, so the equation does not give that term; "+
			"add its value, as in %[1]s = 1", s.Name(s.index.Num()))})
	}
	return s.e.Quo(s.e.Neg(equation.Coefficient(0)), equation.Coefficient(1))
}
