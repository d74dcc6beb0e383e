package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import "slices"

// sortClauses tells the ranges of a loop from its conditions, and from definitions such as t = x^k.
// A range comes as a Sum or DivisorSum that lacks its body.
func (p *parser) sortClauses(clauses []*Node) (ranges []*Node, filter *Node, definitions []*Node) {
	isNew := func(v *Node) bool {
		return v.Kind == Variable && !slices.ContainsFunc(ranges, func(r *Node) bool {
			return r.Name == v.Name || slices.ContainsFunc(r.Args, func(limit *Node) bool { return limit.Mentions(v.Name) })
		})
	}
	var relations []*Node
	for _, clause := range clauses {
		relations = append(relations, Conjuncts(clause)...)
	}
	for i := 0; i < len(relations); i++ {
		relation := relations[i]
		if found, used := rangeOf(relations[i:], isNew); found != nil {
			ranges, i = append(ranges, found), i+used-1
			if found.Kind == DivisorSum && found.Name == "p" && len(relations) == 1 {
				p.assume(relation.At, "p runs over the primes")
				filter = call("isprime", relation.At, variable(relation.At, "p"))
			}
		} else if first, rest, ok := splitting(relation, isNew); ok {
			p.assume(relation.At, "both variables start at 0")
			ranges, definitions = append(ranges, first), append(definitions, rest)
		} else if relation.Is(expr.Equal) && len(ranges) > 0 && isNew(relation.Args[0]) && isSeriesVariable(relation.Args[0]) {
			definitions = append(definitions, relation)
		} else {
			p.deeper()
			filter = both(filter, relation)
		}
	}
	return ranges, filter, definitions
}

// splitting reads i + j = n as the range of i from 0 to n, and the definition j = n - i.
func splitting(relation *Node, isNew func(*Node) bool) (first, rest *Node, ok bool) {
	if !relation.Is(expr.Equal) || relation.Args[0].Kind != Add || len(relation.Args[0].Args) != 2 {
		return nil, nil, false
	}
	at, i, j, total := relation.At, relation.Args[0].Args[0], relation.Args[0].Args[1], relation.Args[1]
	if !isNew(i) || !isNew(j) || i.Name == "n" || j.Name == "n" || i.Name == j.Name {
		return nil, nil, false
	}
	return binder(Sum, at, i.Name, integer(at, 0), total), call("=", at, j, minus(total, i)), true
}

// Conjuncts returns the conditions that "and" joins.
func Conjuncts(condition *Node) []*Node {
	if !condition.Is(expr.And) {
		return []*Node{condition}
	}
	return append(Conjuncts(condition.Args[0]), Conjuncts(condition.Args[1])...)
}

// rangeOf returns the range of a new variable that the first relations state, and how many it used.
func rangeOf(relations []*Node, isNew func(*Node) bool) (found *Node, used int) {
	first := relations[0]
	if len(first.Args) < 2 {
		return nil, 0
	}
	subject, other := first.Args[0], first.Args[1]
	switch {
	case first.Is(expr.Between) && isNew(subject):
		return &Node{Kind: Sum, Name: subject.Name, Args: first.Args[1:]}, 1
	case first.Is(expr.Divides) && isNew(subject):
		return &Node{Kind: DivisorSum, Name: subject.Name, Args: first.Args[1:]}, 1
	case first.Is(expr.Less) || first.Is(expr.AtMost):
		subject, other = other, subject
	case !first.Is(expr.Greater) && !first.Is(expr.AtLeast):
		return nil, 0
	}
	if !isNew(subject) {
		return nil, 0
	}
	from, to, used := limitOf(first, other, "floor", 1), call("infinity", first.At), 1
	if len(relations) > 1 && (relations[1].Is(expr.Less) || relations[1].Is(expr.AtMost)) && relations[1].Args[0].Name == subject.Name {
		to, used = limitOf(relations[1], relations[1].Args[1], "ceiling", -1), 2
		// In 0 <= i < j <= n, the last bound serves for i, and the next relation is j's range.
		if len(relations) > 2 && len(relations[2].Args) == 2 && relations[2].Args[0] == relations[1].Args[1] {
			to, used = chainEnd(relations[1:]), 1
		}
	} else if other.Kind == Variable && (first.Is(expr.Less) || first.Is(expr.AtMost)) {
		return nil, 0 // k <= n gives k no start
	}
	return &Node{Kind: Sum, Name: subject.Name, Args: []*Node{from, to}}, used
}

// chainEnd returns the last member of the chain of inequalities that the relations start with.
func chainEnd(relations []*Node) *Node {
	last := relations[0].Args[1]
	for _, relation := range relations[1:] {
		if (relation.Is(expr.Less) || relation.Is(expr.AtMost)) && relation.Args[0] == last {
			last = relation.Args[1]
		}
	}
	return last
}

// limitOf returns the bound of an inequality or, if that is strict, the nearest integer within it.
func limitOf(inequality, bound *Node, rounding string, step int64) *Node {
	if inequality.Is(expr.AtMost) || inequality.Is(expr.AtLeast) || bound.Kind == Variable && isConstant(bound.Name) && len(bound.Name) > 1 {
		return bound
	}
	if bound.Has(Divide, Call, Power) {
		bound = call(rounding, bound.At, bound)
	}
	return node(Add, bound.At, bound, integer(bound.At, step))
}
