package recognise

import (
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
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
func (s scope) solve(f *function, from *big.Int) (far.Linear, error) {
	for stride := int64(1); ; {
		a := s.analysis()
		linear, err := a.solve(f, from, stride)
		var ok bool
		if stride, ok = a.widened(stride, err); !ok {
			return linear, err
		}
	}
}

func (a *analysis) solve(f *function, from *big.Int, stride int64) (linear far.Linear, err error) {
	t, values := a.newTrack(from, stride), make([]terms, stride)
	for class := range stride {
		if values[class], err = a.termAt(place{f, t, class}); err != nil {
			return linear, err
		}
	}
	if a.shapeOnly {
		return linear, a.finish(values...)
	}
	linear, err = a.linearise(values...)
	if linear.First = from; a.until != nil {
		linear.End = poly.New(from, big.NewInt(stride)).At(a.until)
	}
	return linear, err
}

// isLinear reports whether a function has a stretch beyond all given values and small exceptions.
func (s scope) isLinear(f *function) bool {
	if f.isLinear == nil {
		farOut := big.NewInt(1_000_003)
		for f.value(farOut) != nil {
			farOut = plus(farOut, 1)
		}
		s.shapeOnly = true
		_, err := s.solve(f, farOut)
		f.isLinear = new(err == nil || errors.As(err, new(zeroLead)))
	}
	return *f.isLinear
}

// at returns a recipe for the term of a recursive function.
func (s scope) at(f *function, n *big.Int) (far.Number, error) {
	if value := f.value(n); value != nil {
		return far.Constant(value), nil
	}
	linear, err := s.stretchAt(f, n)
	if err != nil {
		return nil, err
	}
	return linear.At(s.ctx, n)
}

// stretchAt returns the stretch of an index whose value is not given.
func (s scope) stretchAt(f *function, n *big.Int) (far.Linear, error) {
	if f.next != nil && f.next.Cmp(n) <= 0 && !f.isBusy {
		f.isBusy = true
		defer func() { f.isBusy = false }()
		for s.shapeOnly = false; s.isLinear(f) && f.next != nil && f.next.Cmp(n) <= 0; {
			if f.value(f.next) != nil {
				f.next = plus(f.next, 1)
				continue
			}
			linear, err := s.nextStretch(f)
			if err != nil {
				return far.Linear{}, err
			}
			f.stretches, f.next = append(f.stretches, linear), linear.End
		}
	}
	if i := slices.IndexFunc(f.stretches, func(l far.Linear) bool { return l.System != nil && l.Holds(n) }); i >= 0 {
		return f.stretches[i], nil
	}
	return far.Linear{}, errShape
}

func (s scope) nextStretch(f *function) (far.Linear, error) {
	if len(f.stretches) >= mostStretches {
		return far.Linear{}, errNoRecurrence
	}
	linear, err := s.solve(f, f.next)
	if lead, ok := errors.AsType[zeroLead](err); ok && lead.function == f && lead.index().Coefficient(0).Cmp(f.next) == 0 {
		return far.Linear{}, far.Undetermined(f.next)
	} else if err == nil {
		return linear, nil
	}
	linear = far.Linear{Outputs: []far.Row{far.Only(0)}, First: f.next, End: plus(f.next, 1)}
	value, err := s.plainTerm(f, f.next)
	if err == nil {
		linear.System = far.NewSystem(linear.Outputs, []far.Number{value})
	} else if f == s.own || errors.Is(err, limit.Err) { // a helper need not have all its terms
		return linear, err
	}
	return linear, nil
}

// plainTerm returns one term by the plain evaluator.
func (s scope) plainTerm(f *function, n *big.Int) (far.Number, error) {
	const work = 50_000_000
	if f != s.own {
		return s.with("n", n).plain(expr.Named(expr.Apply, 0, f.name, expr.Named(expr.Variable, 0, "n")))
	}
	values, err := s.firstTerms(n, 1, work)
	if err != nil {
		return nil, err
	}
	return far.Constant(values[0]), nil
}
