package prose

import (
	"cmp"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

const (
	maxConditions = 1000
	maxCases      = 12 // the condition of each holds all the earlier ones, and so they double in size
)

// attachConditions gives each condition to the statements that it speaks of, and returns those alone.
func attachConditions(clauses []clause) []clause {
	conditions := 0
	for i := range clauses {
		if clauses[i].Sides != nil {
			continue
		}
		conditions++
		scan.Limit(clauses[i].At, conditions, maxConditions, "it has more than %d conditions")
		attach(clauses, i)
	}
	statements := slices.DeleteFunc(clauses, func(c clause) bool { return c.Sides == nil })
	for i, c := range statements {
		if c.continues && c.When == nil {
			scan.Failf(c.At, "this case has no condition")
		}
		if c.continues || i > 0 && c.takesOverFrom(statements[i-1]) {
			statements[i].When = expr.Both(c.When, noneOf(statements[:i], c))
		}
	}
	return statements
}

// isGeneral reports whether a clause speaks of many indices, as a starting value does not.
func (c clause) isGeneral() bool {
	if c.Sides == nil || c.IsSeries || c.defines != "" && len(c.Sides[0].Args) == 0 {
		return false
	}
	return slices.ContainsFunc(c.Sides, func(side *expr.Node) bool { return len(side.FreeVariables()) > 0 })
}

// takesOverFrom reports whether a statement gives the terms after the first few, as the second does in
// "a(n) = 1 for n < 3, a(n) = 2^n".
func (c clause) takesOverFrom(first clause) bool {
	if c.When != nil || first.When == nil || c.before == fullStop || !c.Sides[0].Equal(first.Sides[0]) {
		return false
	}
	isFinite := first.When.Is(expr.Between) && !first.When.Args[2].Is(expr.Infinity)
	return (isFinite || first.When.Is(expr.Less, expr.AtMost)) && first.When.Args[0].Kind == expr.Variable
}

func attach(clauses []clause, i int) {
	c := clauses[i]
	previous := i - 1
	for previous >= 0 && !clauses[previous].isGeneral() {
		previous--
	}
	next := i + 1
	for next < len(clauses) && clauses[next].condition != nil {
		next++
	}
	goesOn := next < len(clauses) && clauses[next].before <= comma
	leads := goesOn && clauses[next].isGeneral()
	if leads && previous >= 0 && !clauses[i-1].leads { // in "for n > 1, n even, a(n) = 2", the second goes where the first does
		follows := previous == i-1 && c.before <= comma && clauses[previous].When == nil && clauses[next].before > noPause
		leads = (c.keyword || c.otherwise) && !follows && (c.before > noPause || c.otherwise && previous < i-1)
	}
	switch {
	case leads && c.otherwise:
		makeLastCase(clauses[:next], &clauses[next])
	case leads:
		clauses[i].leads = true
		attachForward(clauses[next:], c.condition)
	case previous < 0 && !c.otherwise && slices.ContainsFunc(clauses, clause.isGeneral):
		attachForward(clauses[slices.IndexFunc(clauses, clause.isGeneral):], c.condition)
	case previous < 0, c.before == fullStop && c.keyword: // a new sentence does not narrow the one before
		scan.Failf(c.At, "this condition has no formula for a(n) to go with")
	case c.otherwise:
		makeLastCase(clauses[:previous], &clauses[previous])
	default:
		attachBackward(clauses[:previous+1], c.condition)
	}
}

// isRange reports whether a condition only bounds the index. Such a one may serve several statements.
func isRange(condition *expr.Node) bool {
	return !slices.ContainsFunc(expr.Conjuncts(condition), func(c *expr.Node) bool { return !c.Is(expr.Greater, expr.AtLeast) })
}

// attachForward gives a condition to the statements up to the next condition or the end of the sentence.
func attachForward(clauses []clause, condition *expr.Node) {
	for i, c := range clauses {
		if i > 0 && (c.Sides == nil || c.continues || c.before == fullStop || c.before == semicolon && !isRange(condition)) {
			return
		}
		if i == 0 || c.isGeneral() && sharesVariable(c, condition) {
			clauses[i].When = expr.Both(c.When, condition)
		}
	}
}

// attachBackward gives a condition to the last statement. A range also goes to those that are listed
// with it, and to the statement whose helper it is.
func attachBackward(clauses []clause, condition *expr.Node) {
	last := len(clauses) - 1
	if owner := slices.IndexFunc(clauses, func(c clause) bool { return c.defines == "" && c.isGeneral() }); owner >= 0 &&
		!sharesVariable(clauses[last], condition) {
		last = owner
	}
	clauses[last].When = expr.Both(clauses[last].When, condition)
	for i := last - 1; i >= 0 && isRange(condition) && clauses[i+1].before <= comma && clauses[i].Sides != nil; i-- {
		if c := clauses[i]; c.isGeneral() && c.When == nil && sharesVariable(c, condition) && !keepsRange(clauses[last], c) {
			clauses[i].When = condition
		}
	}
}

// keepsRange reports whether the range of a helper's recurrence is its own, and not that of a statement that uses it.
func keepsRange(helper, user clause) bool {
	return helper.defines != user.defines && helper.defines != "" && isRecurrence(helper, helper.Sides[0])
}

func sharesVariable(c clause, condition *expr.Node) bool {
	sides := expr.List.Of(c.At, c.Sides...)
	return slices.ContainsFunc(condition.FreeVariables(), func(v *expr.Node) bool { return sides.Mentions(v.Name) })
}

// makeLastCase gives a statement the condition that no earlier case applies.
func makeLastCase(earlier []clause, c *clause) {
	if len(earlier) == 0 {
		scan.Failf(c.At, "no case comes before this one")
	}
	for _, other := range earlier {
		if other.isGeneral() && other.defines == "" && c.defines == "" && !other.Sides[0].Equal(c.Sides[0]) {
			scan.Failf(c.At, "the cases before this one have another left side")
		}
	}
	c.When, c.continues = expr.Both(c.When, cmp.Or(noneOf(earlier, *c), always(c.At))), false
}

// noneOf returns the condition that none of the earlier statements with the same left side applies, or nil.
func noneOf(earlier []clause, c clause) *expr.Node {
	var conditions []*expr.Node
	for _, other := range earlier {
		if other.When != nil && other.Sides[0].Equal(c.Sides[0]) {
			conditions = append(conditions, other.When)
		}
	}
	scan.Limit(c.At, len(conditions), maxCases, "it has more than %d cases")
	if len(conditions) == 0 {
		return nil
	}
	return expr.Not.Of(c.At, expr.Either(conditions...))
}
