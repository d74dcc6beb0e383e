package trial

import (
	"errors"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// A seriesTest compares the coefficients of two power series.
type seriesTest struct {
	*trial
	equation
	isExponential bool
	isDirect      bool // whether the left side is just the generating function, so that terms may have gaps

	next  int64        // the power to compare next
	scale exact.Number // for an e.g.f., the factorial of the power that was compared last
	count int
}

// series tests an equation of power series, and returns at how many powers. It expands them further
// and further, so that a false line fails early, and a costly one is tested as far as the work allows.
func (t *trial) series(q equation) int {
	const firstStage, growth = 24, 3
	s := &seriesTest{
		trial: t, equation: q, isExponential: q.Exponential != t.terms.OtherSeries,
		isDirect: q.left.Kind == expr.Series && q.left.Args[0].Kind == expr.Variable,
		next:     max(min(t.terms.first(), 0), -evaluate.MaxPowers), scale: exact.Int(1),
	}
	var own *series.Series
	t.e.Series = func() series.Series {
		if own == nil {
			own = new(t.generatingFunction(s.isExponential))
		}
		return *own
	}
	end := min(t.terms.last(), evaluate.MaxPowers) + 1
	for stage := int64(firstStage); t.Complete && s.next < end; stage *= growth {
		if 2*stage > end {
			stage = end
		}
		err := t.e.Run("", evaluate.Value{}, func() { s.compareBelow(stage) })
		if err != nil && !errors.Is(err, evaluate.ErrNoTerm) {
			t.obstruct(err, s.next)
			t.Complete = false
		}
		if s.next < stage {
			return s.count
		}
	}
	if t.Complete && t.terms.last() > evaluate.MaxPowers {
		t.obstruct(t.e.Run("", evaluate.Value{}, func() { t.e.Fail(evaluate.ErrPowers) }), end)
	}
	return s.count
}

func (s *seriesTest) compareBelow(end int64) {
	left, right := series.Series{Known: series.Whole}, s.e.Expand(s.right, s.Variable, end)
	if !s.isDirect {
		left = s.e.Expand(s.left, s.Variable, end)
	}
	for ; s.next < min(end, left.Known, right.Known) && s.Complete; s.next++ {
		if s.isExponential && s.next > 0 {
			s.scale = s.e.Mul(s.scale, exact.Int(s.next))
		}
		first, isGiven := s.terms.at(s.next)
		if _, isStart := s.starts[s.next]; s.isDirect && (!isGiven || isStart) {
			continue
		}
		if !s.isDirect {
			first = s.e.Mul(left.Coefficient(s.next), s.scale)
		}
		second := s.e.Mul(right.Coefficient(s.next), s.scale)
		s.count++
		s.record(Failure{s.Statement, s.next, first, second}, s.next, s.e.Equal(first, second))
	}
	if s.next < end && s.Complete && !s.endsEarly() {
		s.e.Failf(exact.ErrUndecided, "it does not determine this coefficient")
	}
}

// endsEarly reports whether the equation may rightly say nothing of the last given terms.
func (s *seriesTest) endsEarly() bool {
	ends := func(n *expr.Node) bool {
		return n.Kind == expr.Series || n.Kind == expr.Term || n.Is(expr.Truncated) || n.Is(expr.Order)
	}
	return s.right.Find(ends) != nil || !s.isDirect && s.left.Find(ends) != nil
}

// generatingFunction returns the series of the given terms, as far as they have no gap.
func (t *trial) generatingFunction(isExponential bool) series.Series {
	t.Truncated = t.terms.first() > 1
	if t.terms.first() < 0 || t.terms.first() > evaluate.MaxPowers {
		t.e.Failf(exact.ErrUndecided, "an equation for the generating function is tested only if the terms begin near n = 0")
	}
	s := series.Series{Known: t.terms.first()}
	scale := t.e.RangeProduct(big.NewInt(1), 1, s.Known-1)
	for ; s.Known <= evaluate.MaxPowers; s.Known++ {
		term, isGiven := t.terms.at(s.Known)
		if !isGiven {
			break
		}
		if isExponential {
			scale = t.e.Mul(scale, exact.Int(max(s.Known, 1)))
			term = t.e.Quo(term, scale)
		}
		if !term.IsZero() {
			s.Monomials = append(s.Monomials, series.Monomial{Exponent: s.Known, Coefficient: term})
		}
	}
	return s
}
