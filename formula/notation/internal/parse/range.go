package parse

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A domain is what a loop runs over.
type domain struct {
	ranges      []*expr.Node // each k = from..to or d|n, the outermost first
	filter      *expr.Node   // or nil
	definitions []*expr.Node // equations such as t = x^k
}

// isNew reports whether a node is a variable that no range so far binds or uses.
func (d *domain) isNew(v *expr.Node) bool {
	return v.Kind == expr.Variable && !expr.List.Of(v.At, d.ranges...).Mentions(v.Name)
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
		d.ranges = append(d.ranges, expr.Between.Of(first.At, first.Args[0], expr.Integer(first.At, 2), expr.Infinity.Of(first.At)))
	case len(d.ranges) == 0:
		scan.Failf(first.At, "this is not understood as a range; write one as k=1..n, k>=1 or d|n")
	case len(relations) == 1 && first.Is(expr.Divides) && first.Args[0].Name == "p":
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
	d.ranges = append(d.ranges, expr.Between.Of(at, i, expr.Integer(at, 0), total))
	d.definitions = append(d.definitions, expr.Equal.Of(at, j, expr.Minus(total, i)))
	return true
}

func rises(relation *expr.Node) bool { return relation.Is(expr.Less, expr.AtMost) }

// rangeOf returns the range of a new variable that the first relations state, and how many it used.
func (d *domain) rangeOf(relations []*expr.Node) (found *expr.Node, used int) {
	first := relations[0]
	if first.Is(expr.Between, expr.Divides) && d.isNew(first.Args[0]) {
		return first, 1
	}
	var k, bound *expr.Node
	switch {
	case rises(first) && d.isNew(first.Args[1]):
		k, bound = first.Args[1], first.Args[0]
	case first.Is(expr.Greater, expr.AtLeast) && d.isNew(first.Args[0]):
		k, bound = first.Args[0], first.Args[1]
	default:
		return nil, 0
	}
	from := limitOf(first, bound, expr.Floor, 1)
	switch {
	case len(relations) < 2 || !rises(relations[1]) || !relations[1].Args[0].Equal(k):
		if bound.Kind == expr.Variable && rises(first) {
			return nil, 0 // j <= n gives j no start
		}
		return expr.Between.Of(first.At, k, from, expr.Infinity.Of(first.At)), 1
	case len(relations) > 2 && len(relations[2].Args) == 2 && relations[2].Args[0] == relations[1].Args[1]:
		// In 0 <= i < j <= n, the last bound serves for i, and the next relation is j's range.
		return expr.Between.Of(first.At, k, from, chainEnd(relations[1:])), 1
	}
	return expr.Between.Of(first.At, k, from, limitOf(relations[1], relations[1].Args[1], expr.Ceiling, -1)), 2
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
