package evaluate

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// order returns how far back the rules look, if that does not depend on the index.
func (d *Definition) order() (order int64, isFixed bool) {
	for _, cases := range d.Line.Functions {
		if slices.ContainsFunc(cases, func(c expr.Case) bool { return c.Body.Has(expr.Term) }) {
			return 0, false
		}
	}
	for _, r := range d.Rules {
		for _, term := range TermsOf(r.Left, r.Right, r.When) {
			step, shift, ok := expr.Linear(term.Args[0], r.Index)
			if !ok || step != r.Step {
				return 0, false
			}
			order = max(order, r.Shift-shift)
		}
	}
	return order, true
}

// firstIndex is that of the first starting value, or else where the range begins, or else 0.
func (d *Definition) firstIndex() int64 {
	if d.Series != nil {
		return 0
	}
	order, _ := d.order()
	first := int64(math.MaxInt64)
	for index := range d.Given {
		first = min(first, index)
	}
	for _, r := range d.Rules {
		switch {
		case r.From != math.MinInt64 && (len(d.Given) == 0 || !r.IsRecurrence()):
			first = min(first, max(r.Step*r.From+r.Shift-order, min(0, r.Step*r.From+r.Shift)))
		case len(d.Given) > 0:
		case r.IsRecurrence():
			first = min(first, 0)
		default:
			first = min(first, max(0, r.Shift))
		}
	}
	return first
}

// checkStart names the starting values that a recurrence of fixed order lacks.
func (d *Definition) checkStart() error {
	const mostNamed = 6
	order, isFixed := d.order()
	if !isFixed || len(d.Rules) != 1 || !d.Rules[0].isForAll() || d.Rules[0].Right.Has(expr.If) {
		return nil
	}
	end := d.First + order
	if r := d.Rules[0]; r.From != math.MinInt64 {
		end = max(end, r.From+r.Shift)
	}
	var missing []string
	for index := d.First; index < end && len(missing) <= mostNamed; index++ {
		if d.Given[index] == nil {
			missing = append(missing, d.term(index))
		}
	}
	switch last := len(missing) - 1; {
	case last < 0:
		return nil
	case last == 0:
		return missingValue(missing[0])
	case last == mostNamed:
		return fmt.Errorf("starting values are missing: %s, and more up to %s", strings.Join(missing[:last], ", "), d.term(end-1))
	default:
		return fmt.Errorf("the starting values %s and %s are missing; add them, as in %s = 1",
			strings.Join(missing[:last], ", "), missing[last], missing[0])
	}
}

func missingValue(term string) error {
	return fmt.Errorf("the starting value %s is missing; add it, as in %[1]s = 1", term)
}
