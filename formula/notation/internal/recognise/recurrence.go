package recognise

import (
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

const mostStretches = 200

var errNoRecurrence = limit.Errorf("the rule is not recognised as a linear recurrence with polynomial coefficients")

// A recurrence is what is known of a recursive function's terms. They are cut into stretches at each
// given value, and wherever a rule changes its shape. Those are found as they are needed.
type recurrence struct {
	stretches []far.Linear
	next      *big.Int // where the next stretch starts, or nil after the last
	isBusy    bool     // whether that stretch is being sought
	isLinear  *bool    // nil until it is known
}

// solve returns the stretch of a function that starts at an index. Each step of its system
// passes as many terms as the period of the rules.
func (s scope) solve(f *function, from *big.Int, stride int64) (linear far.Linear) {
	a := s.analysis()
	err := s.try(func() {
		t, values := a.newTrack(from, stride), make([]terms, stride)
		for class := range stride {
			values[class] = a.termAt(place{f, t, class})
		}
		if a.finish(values...); !a.shapeOnly {
			linear = a.linearise(values...)
		}
	})
	if wider, ok := a.widened(stride, err); ok {
		return s.solve(f, from, wider)
	}
	s.check(err)
	if linear.First = from; a.until != nil {
		linear.End = poly.New(from, big.NewInt(stride)).At(a.until)
	}
	return linear
}

// isLinear reports whether a function has a stretch beyond all given values and small exceptions.
func (s scope) isLinear(f *function) bool {
	if f.isLinear == nil {
		farOut := big.NewInt(1_000_003)
		for f.value(farOut) != nil {
			farOut = plus(farOut, 1)
		}
		s.shapeOnly = true
		err := s.try(func() { s.solve(f, farOut, 1) })
		f.isLinear = new(err == nil || errors.As(err, new(zeroLead)))
	}
	return *f.isLinear
}

// term returns a recipe for the term of a recursive function.
func (s scope) term(f *function, n *big.Int) far.Number {
	if value := f.value(n); value != nil {
		return far.Constant(value)
	}
	return s.stretchAt(f, n).At(n)
}

// stretchAt returns the stretch of an index whose value is not given.
func (s scope) stretchAt(f *function, n *big.Int) far.Linear {
	if !f.isBusy {
		f.isBusy, s.shapeOnly = true, false
		defer func() { f.isBusy = false }()
		for f.next != nil && f.next.Cmp(n) <= 0 && s.isLinear(f) {
			if f.value(f.next) != nil {
				f.next = plus(f.next, 1)
			} else {
				linear := s.stretchFrom(f, f.next)
				f.stretches, f.next = append(f.stretches, linear), linear.End
			}
		}
	}
	i := slices.IndexFunc(f.stretches, func(l far.Linear) bool { return l.Holds(n) })
	s.require(i >= 0)
	return f.stretches[i]
}

// stretchFrom is solve, but where that fails it gives the one term at n by the plain evaluator.
func (s scope) stretchFrom(f *function, n *big.Int) (linear far.Linear) {
	const plainWork = 50_000_000
	if len(f.stretches) >= mostStretches {
		s.check(errNoRecurrence)
	}
	err := s.try(func() { linear = s.solve(f, n, 1) })
	if lead, ok := errors.AsType[zeroLead](err); ok && lead.function == f && plus(lead.track.base, lead.offset).Cmp(n) == 0 {
		s.check(far.Undetermined(n))
	} else if err == nil {
		return linear
	}
	var value *big.Rat
	if f == s.own {
		value = s.plainTerms(n, 1, plainWork)[0]
	} else if err := s.try(func() { value = far.Small(s.at("n", n).plain(f.call())) }); errors.Is(err, limit.Err) {
		s.check(err)
	} else if err != nil { // a helper need not have all its terms
		return far.Linear{First: plus(n, 1), End: plus(n, 1)}
	}
	linear = s.analysis().linearise(fraction(value))
	linear.First, linear.End = n, plus(n, 1)
	return linear
}
