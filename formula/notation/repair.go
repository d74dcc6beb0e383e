package notation

import (
	"fmt"
	"math"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/trial"
)

// fewestTested is how many indices must bear a repair out. With fewer, it could well be chance.
const fewestTested = 4

// otherReading returns a second reading under which the line holds, and the outcome under it, or nil.
// It tries each doubt alone, and then each pair.
func (c checker) otherReading() (expr.Doubt, *trial.Outcome) {
	doubts := c.line.Doubts
	for i, first := range c.line.Doubts {
		for _, second := range c.line.Doubts[:i] {
			meaning := second.Meaning + ", and " + first.Meaning
			standing := min(first.Standing, second.Standing)
			doubts = append(doubts, expr.Doubt{Reading: first.Reading | second.Reading, Standing: standing, Meaning: meaning})
		}
	}
	for _, doubt := range doubts {
		if line, err := c.read(c.line.Text, doubt.Reading); err == nil {
			if o := trial.Run(line, c.terms, c.spare, 1); o.Holds() {
				return doubt, o
			}
		}
	}
	return expr.Doubt{}, nil
}

// repair returns the simplest change that makes a false line true, or "". If only one of its
// formulas is false, the change may be to that alone. A later start comes with its index.
func (c checker) repair(o *trial.Outcome) (repair string, from *int64) {
	if holdsLater(o) {
		return fmt.Sprintf("holds from %s = %d", indexOf(o.First.Statement), o.LastBad+1), new(o.LastBad + 1)
	}
	if repair := c.repairWhole(o); repair != "" || len(c.line.Statements) == 1 {
		return repair, nil
	}
	alone, rest := *c.line, *c.line
	alone.Statements = []expr.Statement{*o.First.Statement}
	isFalse := func(s expr.Statement) bool { return s.At == o.First.Statement.At }
	rest.Statements = slices.DeleteFunc(slices.Clone(rest.Statements), isFalse)
	if o.First.Statement.Variable == "" || !trial.Run(&rest, c.terms, c.spare, 1).Holds() ||
		!slices.ContainsFunc(rest.Statements, func(s expr.Statement) bool { return s.Variable != "" }) {
		return "", nil
	}
	c.line = &alone
	return c.repairWhole(o), nil
}

// holdsLater reports whether a later start would do.
func holdsLater(o *trial.Outcome) bool {
	return o.Complete && o.Untested == nil && o.Later != math.MaxInt && o.Later >= max(fewestTested, o.Failures)
}

func (c checker) repairWhole(o *trial.Outcome) string {
	const furthestShift = 8
	index := indexOf(o.First.Statement)
	holdsWith := func(change func(*trial.Terms)) bool {
		terms := c.terms
		change(&terms)
		changed := trial.Run(c.line, terms, c.spare, 1)
		return changed.Holds() && !changed.Stray && changed.Tested >= max(fewestTested, o.Tested/2)
	}
	if holdsWith(func(t *trial.Terms) { t.Negated = true }) {
		return "holds with the opposite sign"
	}
	for distance := int64(1); distance <= furthestShift; distance++ {
		for _, shift := range []int64{distance, -distance} {
			if holdsWith(func(t *trial.Terms) { t.Shift = shift }) {
				return fmt.Sprintf("holds with the index shifted by %d: its %s(%s) is the given %[2]s(%[3]s%+[4]d)",
					distance, c.line.Sequence, index, shift)
			}
		}
	}
	switch {
	case holdsWith(func(t *trial.Terms) { t.Alternating = true }):
		return "holds with the opposite sign at odd indices"
	case holdsWith(func(t *trial.Terms) { t.Alternating, t.Negated = true, true }):
		return "holds with the opposite sign at even indices"
	case !o.First.Statement.IsSeries || !holdsWith(func(t *trial.Terms) { t.OtherSeries = true }):
		return ""
	case o.First.Statement.Exponential:
		return "holds as an ordinary g.f."
	}
	return "holds as an e.g.f."
}
