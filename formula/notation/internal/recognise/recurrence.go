package recognise

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// errLead says that the coefficient of the term that a rule is solved for is 0.
var errLead = errors.New("the leading coefficient is 0")

// A stretch is a run of terms that one system gives. A step of the system passes as many
// terms as there are outputs.
type stretch struct {
	from, end *big.Int // end is nil if it never ends
	system    *far.System
	outputs   []far.Row
}

func (s stretch) holds(n *big.Int) bool {
	return s.from.Cmp(n) <= 0 && (s.end == nil || n.Cmp(s.end) < 0)
}

func (s stretch) at(n *big.Int) far.Number {
	steps, class := new(big.Int).QuoRem(minus(n, s.from), big.NewInt(int64(len(s.outputs))), new(big.Int))
	return s.system.At(steps, s.outputs[class.Int64()])
}

// solve returns the stretch of a rule that starts at an index, where before gives the terms before it.
func solve(s scope, rule evaluate.Rule, from *big.Int, before func(*big.Int) (far.Number, error)) (stretch, error) {
	for stride := int64(1); ; {
		solved, err := solveByStride(s, rule, from, stride, before)
		var ok bool
		if stride, ok = widened(stride, err); !ok {
			return solved, err
		}
	}
}

func solveByStride(
	s scope, rule evaluate.Rule, from *big.Int, stride int64, before func(*big.Int) (far.Number, error),
) (stretch, error) {
	solved := stretch{from: from}
	var equations []terms
	var order int64
	for class := range stride {
		a := s.analysis(rule.Index, plus(from, class-rule.Shift), stride)
		ts, err := a.solved(rule)
		if a.until != nil {
			end := new(big.Int).Mul(a.until, big.NewInt(stride))
			solved.end = earlier(solved.end, plus(end.Add(end, from), class))
		}
		if err != nil && class > 0 && errors.Is(err, errLead) {
			err = errShape // it is 0 at a later index, which will have its own turn
		}
		if err != nil {
			return solved, err
		}
		for _, t := range ts {
			if t.own {
				order = max(order, rule.Shift-t.shift)
			}
		}
		equations = append(equations, ts)
	}
	if order > mostOrder {
		return solved, errShape
	}
	// The state begins with a window of terms. Each term of a step is a row, first the window's own.
	b := builder{rows: make([]far.Row, order), start: make([]far.Number, order)}
	rows := make([]far.Row, order)
	for i := range rows {
		var err error
		if b.start[i], err = before(plus(from, int64(i)-order)); err != nil {
			return solved, err
		}
		rows[i] = far.Only(i)
	}
	for _, ts := range equations {
		row, err := b.row(slices.DeleteFunc(slices.Clone(ts), func(t term) bool { return t.own }))
		if err != nil {
			return solved, err
		}
		rows = append(rows, append(substitute(ts, rule.Shift, rows), row...))
	}
	copy(b.rows, rows[stride:])
	solved.system, solved.outputs = far.NewSystem(b.rows, b.start), rows[order:]
	return solved, nil
}

// mostOrder is how far back a recurrence may look.
const mostOrder = 100_000

// substitute adds up the sequence's own terms, given the rows of all terms before the one at the shift.
func substitute(ts terms, shift int64, before []far.Row) (row far.Row) {
	sums := map[int]poly.Ratio{}
	for _, t := range ts {
		if !t.own {
			continue
		}
		for _, entry := range before[len(before)-int(shift-t.shift)] {
			part := entry.Value.Mul(t.coefficient)
			if old, ok := sums[entry.Column]; ok {
				part = part.Add(old)
			}
			sums[entry.Column] = part
		}
	}
	for _, column := range slices.Sorted(maps.Keys(sums)) {
		if !sums[column].IsZero() {
			row = append(row, far.Entry{Column: column, Value: sums[column]})
		}
	}
	return row
}

// solved returns the terms that a linear rule's highest term equals.
func (a *analysis) solved(rule evaluate.Rule) (terms, error) {
	all, err := a.terms(difference(rule.Right, rule.Left))
	if err != nil {
		return nil, err
	}
	var rest terms
	for _, t := range all {
		if t.own && t.first != nil { // a coefficient such as (-1)^n is constant on each residue class
			first, ok := far.Small(t.first)
			if t.ratio.Equal(unit().Neg()) {
				return nil, period(2)
			} else if !ok || t.base != nil || !t.ratio.Equal(unit()) {
				return nil, errShape
			}
			t.coefficient, t.first = t.coefficient.Mul(poly.Constant(first)), nil
		}
		rest = rest.add(t)
	}
	i := slices.IndexFunc(rest, func(t term) bool { return t.own && t.shift == rule.Shift })
	if i < 0 || !a.nonzero(rest[i].coefficient.Above) {
		return nil, errLead
	}
	scale := rational(unit().Neg().Quo(rest[i].coefficient))
	return slices.Delete(rest, i, i+1).times(scale)
}

// A recurrence is the sequence of a rule with earlier terms. It is cut into stretches at each
// given value, and wherever the rule changes its shape. They are found as they are needed.
type recurrence struct {
	*evaluate.Definition
	given     []int64 // the indices of the values, in rising order
	stretches []stretch
	next      *big.Int // where the next stretch starts, or nil after the last
}

func newRecurrence(d *evaluate.Definition) *recurrence {
	return &recurrence{Definition: d, given: slices.Sorted(maps.Keys(d.Values)), next: big.NewInt(d.First)}
}

func (r *recurrence) At(ctx context.Context, n *big.Int) (far.Number, error) {
	if value := given(r.Definition, n); value != nil {
		return value, nil
	}
	s, err := r.stretchAt(ctx, n)
	if err != nil {
		return nil, err
	}
	return s.at(n), nil
}

func (r *recurrence) Linear(ctx context.Context, n *big.Int) (far.Linear, bool) {
	if given(r.Definition, n) != nil {
		return far.Linear{}, false
	}
	s, err := r.stretchAt(ctx, n)
	return s.linear(err)
}

// linear returns a stretch that was found without an error, if it has one term to a step.
func (s stretch) linear(err error) (far.Linear, bool) {
	if err != nil || len(s.outputs) != 1 {
		return far.Linear{}, false
	}
	return far.Linear{System: s.system, Outputs: s.outputs, First: s.from, End: s.end}, true
}

// stretchAt returns the stretch of an index whose value is not given.
func (r *recurrence) stretchAt(ctx context.Context, n *big.Int) (stretch, error) {
	for r.next != nil && r.next.Cmp(n) <= 0 {
		if given(r.Definition, r.next) != nil {
			r.next = plus(r.next, 1)
			continue
		}
		s, err := r.nextStretch(ctx)
		if err != nil {
			return stretch{}, err
		}
		r.stretches, r.next = append(r.stretches, s), s.end
	}
	if i := slices.IndexFunc(r.stretches, func(s stretch) bool { return s.holds(n) }); i >= 0 {
		return r.stretches[i], nil
	}
	return stretch{}, errShape
}

func (r *recurrence) nextStretch(ctx context.Context) (stretch, error) {
	const mostStretches, mostFar, plainWork = 200, 4, 50_000_000
	rule := r.Rules[0]
	if len(r.stretches) >= mostStretches {
		return stretch{}, limit.Errorf("the rule is not recognised as one linear recurrence with polynomial coefficients")
	}
	s, err := stretch{}, errShape
	if inRange(rule, r.next) {
		s, err = solve(newScope(ctx, mostListed), rule, r.next, func(n *big.Int) (far.Number, error) {
			x, err := r.At(ctx, n)
			if err != nil {
				return nil, err
			}
			if value, ok := far.Small(x); ok {
				return far.Constant(value), nil
			}
			if len(r.stretches) > mostStretches/mostFar {
				return nil, errShape
			}
			return x, nil
		})
	}
	if errors.Is(err, errLead) {
		return stretch{}, far.Undetermined(r.next)
	}
	if err == nil {
		s.end = earlier(s.end, nextGiven(r.given, r.next))
		return s, nil
	}
	for value, err := range r.TermsWithin(ctx, r.next, plainWork) { // one term, by the plain evaluator
		if err != nil {
			return stretch{}, err
		}
		system := far.NewSystem([]far.Row{far.Only(0)}, []far.Number{far.Integer(value)})
		return stretch{r.next, plus(r.next, 1), system, []far.Row{far.Only(0)}}, nil
	}
	return stretch{}, errShape
}

// isLinear reports whether the rule has a stretch beyond all given values and small exceptions.
func isLinear(ctx context.Context, rule evaluate.Rule) bool {
	const farOut = 1_000_003
	zero := func(*big.Int) (far.Number, error) { return integer(0), nil }
	_, err := solve(newScope(ctx, 0), rule, big.NewInt(farOut), zero)
	return err == nil || errors.Is(err, errLead)
}
