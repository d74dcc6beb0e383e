package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// A domain is what a loop runs over.
type domain struct {
	ranges      []loopRange  // the outermost first
	filter      *expr.Node   // or nil
	definitions []*expr.Node // equations such as t = x^k
}

// A loopRange has either two limits, or a number whose divisors it runs over.
type loopRange struct {
	variable             string
	from, to, divisorsOf *expr.Node
}

// isNew reports whether a node is a variable that no range so far binds or uses.
func (d *domain) isNew(v *expr.Node) bool {
	uses := func(limit *expr.Node) bool { return limit != nil && limit.Mentions(v.Name) }
	return v.Kind == expr.Variable && !slices.ContainsFunc(d.ranges, func(r loopRange) bool {
		return r.variable == v.Name || uses(r.from) || uses(r.to) || uses(r.divisorsOf)
	})
}

// domainOf tells the ranges among the clauses of a loop from its conditions and its definitions.
func (p *Parser) domainOf(clauses []*expr.Node) (d domain) {
	var relations []*expr.Node
	for _, clause := range clauses {
		relations = append(relations, expr.Conjuncts(clause)...)
	}
	for i := 0; i < len(relations); i++ {
		p.deeper()
		switch found, used := d.rangeOf(relations[i:]); {
		case used > 0:
			d.ranges, i = append(d.ranges, found), i+used-1
		case d.addSplitting(relations[i]):
			p.Guess(relations[i].At, "both variables start at 0", "sum over one of them, as in Sum_{i=0..n}")
		case d.isDefinition(relations[i]):
			d.definitions = append(d.definitions, relations[i])
		default:
			d.filter = expr.Both(d.filter, relations[i])
		}
	}
	switch first := relations[0]; {
	case len(d.ranges) == 0 && first.Is(expr.IsPrime) && first.Args[0].Kind == expr.Variable:
		d.ranges = []loopRange{{variable: first.Args[0].Name, from: expr.Integer(first.At, 2), to: expr.Infinity.Of(first.At)}}
	case len(d.ranges) == 0:
		p.in.Failf(first.At, "this is not understood as a range; write one as k=1..n, k>=1 or d|n")
	case len(relations) == 1 && d.ranges[0].variable == "p" && d.ranges[0].divisorsOf != nil:
		p.Guess(first.At, "p runs over the primes", `write "p|n, p prime", or d|n for all divisors`)
		d.filter = expr.IsPrime.Of(first.At, first.Args[0])
	}
	return d
}

func (d *domain) isDefinition(relation *expr.Node) bool {
	return relation.Is(expr.Equal) && len(d.ranges) > 0 && d.isNew(relation.Args[0]) && IsSeriesVariable(relation.Args[0])
}

// addSplitting takes i + j = n as the range of i from 0 to n, and the definition j = n - i.
func (d *domain) addSplitting(relation *expr.Node) bool {
	if !relation.Is(expr.Equal) || relation.Args[0].Kind != expr.Add || len(relation.Args[0].Args) != 2 {
		return false
	}
	at, i, j, total := relation.At, relation.Args[0].Args[0], relation.Args[0].Args[1], relation.Args[1]
	if !d.isNew(i) || !d.isNew(j) || i.Name == "n" || j.Name == "n" || i.Name == j.Name {
		return false
	}
	d.ranges = append(d.ranges, loopRange{variable: i.Name, from: expr.Integer(at, 0), to: total})
	d.definitions = append(d.definitions, expr.Equal.Of(at, j, expr.Minus(total, i)))
	return true
}

func rises(relation *expr.Node) bool { return relation.Is(expr.Less, expr.AtMost) }

// rangeOf returns the range of a new variable that the first relations state, and how many it used.
func (d *domain) rangeOf(relations []*expr.Node) (found loopRange, used int) {
	first := relations[0]
	if len(first.Args) < 2 {
		return found, 0
	}
	subject, other := first.Args[0], first.Args[1]
	if rises(first) {
		subject, other = other, subject
	}
	switch found.variable = subject.Name; {
	case !d.isNew(subject):
		return found, 0
	case first.Is(expr.Between):
		found.from, found.to = other, first.Args[2]
		return found, 1
	case first.Is(expr.Divides):
		found.divisorsOf = other
		return found, 1
	case !rises(first) && !first.Is(expr.Greater, expr.AtLeast):
		return found, 0
	}
	found.from, found.to = limitOf(first, other, expr.Floor, 1), expr.Infinity.Of(first.At)
	switch {
	case len(relations) < 2 || !rises(relations[1]) || !relations[1].Args[0].Equal(subject):
		if other.Kind == expr.Variable && rises(first) {
			return found, 0 // k <= n gives k no start
		}
		return found, 1
	case len(relations) > 2 && len(relations[2].Args) == 2 && relations[2].Args[0] == relations[1].Args[1]:
		// In 0 <= i < j <= n, the last bound serves for i, and the next relation is j's range.
		found.to = chainEnd(relations[1:])
		return found, 1
	}
	found.to = limitOf(relations[1], relations[1].Args[1], expr.Ceiling, -1)
	return found, 2
}

// chainEnd returns the last member of the chain of inequalities that the relations start with.
func chainEnd(relations []*expr.Node) *expr.Node {
	last := relations[0].Args[1]
	for _, relation := range relations[1:] {
		if rises(relation) && relation.Args[0] == last {
			last = relation.Args[1]
		}
	}
	return last
}

// limitOf returns the bound of an inequality or, if that is strict, the nearest integer within it.
func limitOf(inequality, bound *expr.Node, rounding expr.Function, step int64) *expr.Node {
	isConstant := func(n *expr.Node) bool { return n.Kind == expr.Variable && len(n.Name) > 1 && IsConstant(n.Name) }
	if inequality.Is(expr.AtMost, expr.AtLeast) || isInfinite(bound) {
		return bound
	}
	if bound.Has(expr.Divide, expr.Call, expr.Power, expr.Apply) || bound.Find(isConstant) != nil {
		bound = rounding.Of(bound.At, bound)
	}
	return expr.New(expr.Add, bound.At, bound, expr.Integer(bound.At, step))
}

func isInfinite(bound *expr.Node) bool {
	if bound.Kind == expr.Negate {
		return isInfinite(bound.Args[0])
	}
	return bound.Kind == expr.Variable && IsConstant(bound.Name) && Constant(bound.Name, 0).Is(expr.Infinity)
}
