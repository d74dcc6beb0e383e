package trial

import (
	"errors"
	"maps"
	"slices"

	"example.com/openchess.git/formula/notation/internal/builtin"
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

	own      *series.Series // the generating function, once it is needed
	next     int64          // the power to compare next
	compared int            // powers
	used     map[int64]bool // the given terms that the sides were computed from
	hasMore  bool           // whether the last stage left both sides known further, as a series in x^2 is
}

// series tests an equation of power series, and returns how often. It expands them further and further,
// so that a false line fails early, and a costly one is tested as far as the work allows.
func (t *trial) series(q equation) int {
	const firstStage, growth = 24, 3
	s := &seriesTest{
		trial: t, equation: q, isExponential: q.Exponential != t.terms.otherSeries,
		isDirect: q.rule.Left.Kind == expr.Series && q.rule.Left.Args[0].Kind == expr.Variable,
		next:     max(min(t.terms.first(), 0), -evaluate.MaxPowers), used: map[int64]bool{},
	}
	t.e.Series = s.generatingFunction
	clear(t.cited)
	end, isKnown := min(t.terms.last(), evaluate.MaxPowers)+1, true
	for stage := int64(firstStage); t.goesOn && isKnown && s.next < end; stage *= growth {
		if 2*stage > end {
			stage = end
		}
		isKnown = s.stage(stage)
	}
	for t.goesOn && isKnown && s.hasMore && s.next <= evaluate.MaxPowers {
		isKnown = s.stage(min(2*s.next, evaluate.MaxPowers+1))
	}
	if t.goesOn && isKnown && t.terms.last() > evaluate.MaxPowers {
		t.obstruct(t.e.Try(func() { t.e.Fail(evaluate.ErrPowers) }), end)
	}
	return s.tally()
}

// stage compares the powers below the end, and reports whether it got so far.
func (s *seriesTest) stage(end int64) bool {
	err := s.e.Try(func() { s.compareBelow(end) })
	if err != nil && !errors.Is(err, evaluate.ErrNoTerm) {
		s.obstruct(err, s.next)
		s.goesOn = false
	}
	return s.next >= end
}

func (s *seriesTest) compareBelow(end int64) {
	left := series.Series{Known: series.Whole}
	if s.read = s.read[:0]; !s.isDirect {
		left = s.e.Expand(s.rule.Left, s.Variable, end)
	}
	right := s.e.Expand(s.rule.Right, s.Variable, end)
	usedBefore := len(s.used)
	for _, index := range s.read {
		s.used[index] = true
	}
	s.hasMore = !s.isDirect && min(left.Known, right.Known) >= end+2 && (s.own != nil || len(s.used) > usedBefore)
	if s.isDirect {
		s.noteBefore(right)
	} else if s.compared == 0 {
		s.next = max(min(s.next, left.Valuation(), right.Valuation()), -evaluate.MaxPowers)
	}
	for ; s.next < min(end, left.Known, right.Known) && s.goesOn; s.next++ {
		first, isGiven := s.terms.at(s.next)
		if _, isStart := s.starts[s.next]; s.isDirect && (!isGiven || isStart) {
			continue
		}
		if s.isDirect {
			s.used[s.next] = true
		} else {
			first = s.e.Mul(left.Coefficient(s.next), s.scale(s.next))
		}
		second := s.e.Mul(right.Coefficient(s.next), s.scale(s.next))
		s.compared++
		s.record(Failure{Statement: s.Statement, At: s.next, Left: first, Right: second, GivesTerm: s.isDirect}, s.equal(first, second))
	}
	if s.next < end && s.goesOn && !s.has(isOpenEnded) && !s.has(hasTerms) {
		s.e.Failf(exact.ErrUndecided, "it does not determine this coefficient")
	}
}

// noteBefore looks for a coefficient that no given term or starting value stands for.
func (s *seriesTest) noteBefore(f series.Series) {
	n := f.Valuation()
	if _, isStart := s.starts[n]; len(f.Monomials) > 0 && n < s.terms.first() && !isStart && s.Before == nil {
		s.Before = &Failure{Statement: s.Statement, At: n, Right: f.Coefficient(n)}
	}
}

// An equation with either of these may rightly say nothing of the last given terms.
func isOpenEnded(n *expr.Node) bool { return n.Is(expr.Truncated, expr.Order) || n.Kind == expr.Cited }
func hasTerms(n *expr.Node) bool    { return n.Kind == expr.Series || n.Kind == expr.Term }

func (s *seriesTest) has(matches func(*expr.Node) bool) bool {
	return s.rule.Right.Find(matches) != nil || !s.isDirect && s.rule.Left.Find(matches) != nil
}

// tally counts a test for each term that was used, but no more than the powers compared.
func (s *seriesTest) tally() (count int) {
	for n := s.terms.first(); s.own != nil && !s.isDirect && n < s.own.Known; n++ {
		s.used[n] = true
	}
	if s.compared == 0 || !s.isBad && s.isIdentity() {
		s.isVacuous = s.compared > 0 && len(s.used) > 0
		return 0
	}
	for _, index := range slices.Sorted(maps.Keys(s.used)) {
		if index >= s.next && (s.isDirect || !s.goesOn || s.has(isOpenEnded)) {
			break
		}
		if s.terms.mark(s.touched, index); count < s.compared {
			s.count(index)
			count++
		}
	}
	return count
}

// isIdentity reports whether the first powers agree on other terms too, as in A(x) = x*A(x) + (1-x)*A(x).
func (s *seriesTest) isIdentity() bool {
	const powers = 24
	return (!s.isDirect || s.has(hasTerms)) && !s.withAltered(s.scrambled, func() (fails bool) {
		s.own = nil
		end := min(s.next, 4*max(s.terms.first(), 0)+powers)
		err := s.e.Try(func() {
			left, right := s.e.Expand(s.rule.Left, s.Variable, end), s.e.Expand(s.rule.Right, s.Variable, end)
			fails = len(s.e.Ring().Sub(left, right).Truncate(end).Monomials) > 0
		})
		return fails || err != nil
	})
}

// generatingFunction returns the series of the given terms, as far as they have no gap.
func (s *seriesTest) generatingFunction() series.Series {
	if s.own != nil {
		return *s.own
	}
	f := series.Series{Known: s.terms.first()}
	if s.Truncated = f.Known > 1; f.Known < 0 || f.Known > evaluate.MaxPowers {
		s.e.Failf(exact.ErrUndecided, "an equation for the generating function is tested only if the terms begin near n = 0")
	}
	for ; f.Known <= evaluate.MaxPowers; f.Known++ {
		term, isGiven := s.given(f.Known)
		if !isGiven {
			break
		} else if !term.IsZero() {
			f.Monomials = append(f.Monomials, series.Monomial{Exponent: f.Known, Coefficient: s.e.Quo(term, s.scale(f.Known))})
		}
	}
	s.own = &f
	return f
}

// scale returns what the coefficient of x^n is multiplied by to give a term.
func (s *seriesTest) scale(n int64) exact.Number {
	if !s.isExponential || n < 0 {
		return exact.Int(1)
	}
	return builtin.Factorial(&s.e.Machine, exact.Int(n))
}
