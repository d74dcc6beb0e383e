package trial

import (
	"fmt"
	"math"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// fewestTested is how many indices must bear a repair out. With fewer, it could well be chance.
const fewestTested = 4

// LaterStart returns the index from which a line that does not hold would do so, or nil.
func (o *Outcome) LaterStart() *int64 {
	if o.isComplete && o.Untested == nil && o.later != math.MaxInt && o.later >= max(fewestTested, o.failures) {
		return new(o.lastBad + 1)
	}
	return nil
}

// Repair returns the simplest change that makes a false line true, or "". If only one of its
// formulas is false, the change may be to that alone.
func (o *Outcome) Repair(line *expr.Line, terms Terms, meter *exact.Meter) string {
	wrong := o.First.Statement
	if from := o.LaterStart(); from != nil {
		return fmt.Sprintf("holds from %s = %d", o.First.Index(), *from)
	} else if repair := o.repairWhole(line, terms, meter); repair != "" || wrong.Variable == "" {
		return repair
	}
	alone, rest := *line, *line
	alone.Statements = []expr.Statement{*wrong}
	rest.Statements = slices.DeleteFunc(slices.Clone(line.Statements), func(s expr.Statement) bool { return s.At == wrong.At })
	if !slices.ContainsFunc(rest.Statements, isGeneral) || !Run(&rest, terms, meter, 1).Holds() {
		return ""
	}
	return o.repairWhole(&alone, terms, meter)
}

// isGeneral tells a formula from a starting value.
func isGeneral(s expr.Statement) bool { return s.Variable != "" }

// A change is a way to see the given terms, under which a false line may be true.
type change struct {
	shift       int64 // the line's a(n) is the given a(n+shift)
	negated     bool
	alternating bool // whether the terms at odd indices are negated
	otherSeries bool // whether an ordinary generating function is taken for exponential, and the reverse
}

func (o *Outcome) repairWhole(line *expr.Line, terms Terms, meter *exact.Meter) string {
	const furthestShift = 8
	holdsWith := func(c change) bool {
		terms.change = c
		changed := Run(line, terms, meter, 1)
		return changed.Holds() && !changed.hasStray && changed.Tested >= max(fewestTested, o.Tested/2)
	}
	if holdsWith(change{negated: true}) {
		return "holds with the opposite sign"
	}
	for distance := int64(1); distance <= furthestShift; distance++ {
		for _, shift := range []int64{distance, -distance} {
			if holdsWith(change{shift: shift}) {
				return fmt.Sprintf("holds with the index shifted by %d: its %s(%s) is the given %[2]s(%[3]s%+[4]d)",
					distance, line.Sequence, o.First.Index(), shift)
			}
		}
	}
	switch {
	case holdsWith(change{alternating: true}):
		return "holds with the opposite sign at odd indices"
	case holdsWith(change{alternating: true, negated: true}):
		return "holds with the opposite sign at even indices"
	case !o.First.Statement.IsSeries || !holdsWith(change{otherSeries: true}):
		return ""
	case o.First.Statement.Exponential:
		return "holds as an ordinary g.f."
	}
	return "holds as an e.g.f."
}
