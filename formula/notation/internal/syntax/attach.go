package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import (
	"cmp"
	"slices"

	"example.com/openchess.git/internal/limit"
)

// attachConditions gives each condition to the statements that it speaks of, and returns those alone.
func (p *parser) attachConditions(clauses []clause) []clause {
	const maxConditions = 1000
	conditions := 0
	for i := range clauses {
		if clauses[i].Sides != nil {
			continue
		}
		if conditions++; conditions > maxConditions {
			p.failAt(clauses[i].At, limit.Errorf("it has more than %d conditions", maxConditions))
		}
		p.attach(clauses, i)
	}
	statements := slices.DeleteFunc(clauses, func(c clause) bool { return c.Sides == nil })
	for i, c := range statements {
		if c.continues && c.When == nil {
			p.failf(c.At, "this case has no condition")
		}
		if c.continues || i > 0 && c.takesOverFrom(statements[i-1]) {
			statements[i].When = both(c.When, p.noneOf(statements[:i], c))
		}
	}
	return statements
}

// isGeneral reports whether a clause speaks of many indices, as a starting value does not.
func (c clause) isGeneral() bool {
	if c.Sides == nil || c.IsSeries || c.defines != "" && len(c.Sides[0].Args) == 0 {
		return false
	}
	return slices.ContainsFunc(c.Sides, func(side *Node) bool { return len(freeVariables(side)) > 0 })
}

// takesOverFrom reports whether a statement gives the terms after the first few, as the second does in
// "a(n) = 1 for n < 3, a(n) = 2^n".
func (c clause) takesOverFrom(first clause) bool {
	if c.When != nil || first.When == nil || c.before == fullStop || !sameTree(c.Sides[0], first.Sides[0]) {
		return false
	}
	isFinite := first.When.Is(expr.Between) && !first.When.Args[2].Is(expr.Infinity)
	return (isFinite || first.When.Is(expr.Less) || first.When.Is(expr.AtMost)) && first.When.Args[0].Kind == Variable
}

func (p *parser) attach(clauses []clause, i int) {
	c := clauses[i]
	previous := i - 1
	for previous >= 0 && !clauses[previous].isGeneral() {
		previous--
	}
	next := i + 1
	for next < len(clauses) && clauses[next].condition != nil {
		next++
	}
	leads := next < len(clauses) && clauses[next].isGeneral() && clauses[next].before <= comma
	if leads && previous >= 0 && !clauses[i-1].leads { // in "for n > 1, n even, a(n) = 2", the second goes where the first does
		follows := previous == i-1 && c.before <= comma && clauses[previous].When == nil && clauses[next].before > noPause
		leads = (c.keyword || c.otherwise) && !follows && (c.before > noPause || c.otherwise && previous < i-1)
	}
	switch {
	case leads && c.otherwise:
		clauses[next].When = p.otherwise(clauses[:next], clauses[next])
	case leads:
		clauses[i].leads = true
		attachForward(clauses[next:], c.condition)
	case previous < 0:
		if first := slices.IndexFunc(clauses, clause.isGeneral); first >= 0 && !c.otherwise {
			attachForward(clauses[first:], c.condition)
			return
		}
		p.failf(c.At, "this condition has no formula for a(n) to go with")
	case c.otherwise:
		clauses[previous].When = p.otherwise(clauses[:previous], clauses[previous])
	default:
		attachBackward(clauses[:previous+1], c.condition)
	}
}

// isRange reports whether a condition only bounds the index. Such a one may serve several statements.
func isRange(condition *Node) bool {
	return !slices.ContainsFunc(Conjuncts(condition), func(c *Node) bool { return !c.Is(expr.Greater) && !c.Is(expr.AtLeast) })
}

// attachForward gives a condition to the statements up to the next condition or the end of the sentence.
func attachForward(clauses []clause, condition *Node) {
	for i, c := range clauses {
		if i > 0 && (c.Sides == nil || c.continues || c.before == fullStop || c.before == semicolon && !isRange(condition)) {
			return
		}
		if i == 0 || c.isGeneral() && sharesVariable(c, condition) {
			clauses[i].When = both(c.When, condition)
		}
	}
}

// attachBackward gives a condition to the last statement. A range also goes to those that are listed
// with it, and to the statement whose helper it is.
func attachBackward(clauses []clause, condition *Node) {
	last := len(clauses) - 1
	if owner := slices.IndexFunc(clauses, func(c clause) bool { return c.defines == "" && c.isGeneral() }); owner >= 0 &&
		!sharesVariable(clauses[last], condition) {
		last = owner
	}
	clauses[last].When = both(clauses[last].When, condition)
	for i := last - 1; i >= 0 && isRange(condition) && clauses[i+1].before <= comma && clauses[i].Sides != nil; i-- {
		if c := clauses[i]; c.isGeneral() && c.When == nil && sharesVariable(c, condition) {
			clauses[i].When = condition
		}
	}
}

func sharesVariable(c clause, condition *Node) bool {
	sides := call("list", c.At, c.Sides...)
	return slices.ContainsFunc(freeVariables(condition), func(v *Node) bool { return sides.Mentions(v.Name) })
}

// otherwise returns the condition that no earlier case applies.
func (p *parser) otherwise(earlier []clause, c clause) *Node {
	if len(earlier) == 0 {
		p.failf(c.At, "no case comes before this one")
	}
	for _, other := range earlier {
		if other.isGeneral() && other.defines == c.defines && c.defines == "" && !sameTree(other.Sides[0], c.Sides[0]) {
			p.failf(c.At, "the cases before this one have another left side")
		}
	}
	return both(c.When, cmp.Or(p.noneOf(earlier, c), always(c.At)))
}

// noneOf returns the condition that none of the earlier statements with the same left side applies, or nil.
func (p *parser) noneOf(earlier []clause, c clause) *Node {
	some := call("or", c.At)
	for _, other := range earlier {
		if other.When != nil && sameTree(other.Sides[0], c.Sides[0]) {
			some.Args = append(some.Args, other.When)
		}
	}
	if len(some.Args) > maxCases { // each condition holds all the earlier ones, and so they double in size
		p.failAt(c.At, limit.Errorf("it has more than %d cases", maxCases))
	}
	if len(some.Args) == 0 {
		return nil
	}
	return call("not", c.At, some)
}

const maxCases = 12

func sameTree(a, b *Node) bool {
	return a.Kind == b.Kind && a.Name == b.Name && (a.Kind != Number || a.Value.Cmp(b.Value) == 0) &&
		slices.EqualFunc(a.Args, b.Args, sameTree)
}
