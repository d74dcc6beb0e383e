package evaluate

import (
	"maps"
	"math"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Rule is an equation that is solved for its highest term, a(Step*Index + Shift).
type Rule struct {
	Left, Right *expr.Node
	Index       string
	Step, Shift int64      // Step is 0 if no term has a rising index of that form
	From        int64      // the least index in its range, or math.MinInt64
	When        *expr.Node // any further condition, or nil

	// Solved is what the term equals: Right if the equation gives it outright, and -rest/coefficient if it says
	// coefficient*term + rest = 0. It is nil in any other case, and outside a [Definition].
	Solved *expr.Node
}

// NewRule reads the first two sides of a statement as a rule.
func NewRule(s expr.Statement) Rule {
	r := Rule{Left: s.Sides[0], Right: s.Sides[1], Index: s.Variable}
	r.Step, r.Shift = Highest(r.Index, r.Left, r.Right)
	r.From, r.When = Range(s.When, r.Index)
	return r
}

// IsRecurrence reports whether a rule needs other terms than the one that it gives.
func (r Rule) IsRecurrence() bool {
	return slices.ContainsFunc(TermsOf(r.Left, r.Right, r.When), func(term *expr.Node) bool { return !r.gives(term) })
}

// isForAll reports whether the rule speaks of every index in its range.
func (r Rule) isForAll() bool { return r.Step == 1 && r.When == nil }

// gives reports whether a node is the term that the rule is solved for.
func (r Rule) gives(n *expr.Node) bool {
	if n.Kind != expr.Term {
		return false
	}
	step, shift, ok := expr.Linear(n.Args[0], r.Index)
	return ok && step == r.Step && shift == r.Shift
}

// solved returns the tree for [Rule.Solved].
func (r Rule) solved() *expr.Node {
	if r.gives(r.Left) && r.Right.Find(r.gives) == nil {
		return r.Right
	}
	coefficient, rest := r.split(expr.Minus(r.Left, r.Right))
	if coefficient == nil {
		return nil
	}
	return expr.New(expr.Divide, coefficient.At, expr.New(expr.Negate, rest.At, rest), coefficient)
}

// split writes a tree as coefficient*term + rest. Both are nil if the term is not seen to stand in it so.
func (r Rule) split(tree *expr.Node) (coefficient, rest *expr.Node) {
	hasTerm := func(n *expr.Node) bool { return n.Find(r.gives) != nil }
	i := slices.IndexFunc(tree.Args, hasTerm)
	if r.gives(tree) {
		return expr.Integer(tree.At, 1), expr.Integer(tree.At, 0)
	} else if i < 0 || slices.ContainsFunc(tree.Args[i+1:], hasTerm) {
		return nil, nil
	}
	within := func(part *expr.Node) *expr.Node {
		return expr.New(tree.Kind, tree.At, slices.Replace(slices.Clone(tree.Args), i, i+1, part)...)
	}
	switch coefficient, rest = r.split(tree.Args[i]); {
	case coefficient == nil:
	case tree.Kind == expr.Add:
		return coefficient, within(rest)
	case tree.Kind == expr.Negate, tree.Kind == expr.Multiply, tree.Kind == expr.Divide && i == 0:
		return within(coefficient), within(rest)
	}
	return nil, nil
}

// Highest returns the index step*variable + shift of the term that is highest for large values
// of the variable. The step is 0 if no term has a rising index of that form.
func Highest(variable string, trees ...*expr.Node) (step, shift int64) {
	for _, term := range TermsOf(trees...) {
		if a, b, ok := expr.Linear(term.Args[0], variable); ok && (a > step || a == step && a > 0 && b > shift) {
			step, shift = a, b
		}
	}
	return step, shift
}

// Range splits a condition, which may be nil, into the least value of the variable that it allows, or
// math.MinInt64, and all else that it says, or nil.
func Range(when *expr.Node, variable string) (least int64, rest *expr.Node) {
	if least = math.MinInt64; when == nil {
		return least, nil
	}
	for _, condition := range expr.Conjuncts(when) {
		from, isAll := lowerBound(condition, variable)
		least = max(least, from)
		if !isAll {
			rest = expr.Both(rest, condition)
		}
	}
	return least, rest
}

// lowerBound returns the least value of the variable that a condition such as n > 2 or n = 1..5
// allows, or math.MinInt64, and whether that is all it says.
func lowerBound(condition *expr.Node, variable string) (from int64, isAll bool) {
	if !condition.Is(expr.Less, expr.AtMost, expr.Greater, expr.AtLeast, expr.Between, expr.Equal) {
		return math.MinInt64, false
	}
	subject, bound := condition.Args[0], condition.Args[1]
	if condition.Is(expr.Less, expr.AtMost) {
		subject, bound = bound, subject
	}
	step, shift, subjectOK := expr.Linear(subject, variable)
	boundStep, from, boundOK := expr.Linear(bound, variable)
	if !subjectOK || !boundOK || step != 1 || boundStep != 0 { // "for all n" is n = n
		return math.MinInt64, condition.Is(expr.Equal) && subjectOK && boundOK && step == boundStep && shift == from
	}
	switch from -= shift; condition.Function {
	case expr.Less, expr.Greater:
		return from + 1, true
	case expr.Between:
		return from, condition.Args[2].Is(expr.Infinity)
	default:
		return from, !condition.Is(expr.Equal)
	}
}

// TermsOf returns the terms of the sequence in the trees, which may be nil.
func TermsOf(trees ...*expr.Node) []*expr.Node { return nodesOf(expr.Term, trees) }

func nodesOf(kind expr.Kind, trees []*expr.Node) (nodes []*expr.Node) {
	for _, tree := range trees {
		if tree == nil {
			continue
		} else if tree.Kind == kind {
			nodes = append(nodes, tree)
		}
		nodes = append(nodes, nodesOf(kind, tree.Args)...)
	}
	return nodes
}

// Citations returns each node of a line that cites another entry.
func Citations(line *expr.Line) []*expr.Node { return nodesOf(expr.Cited, Trees(line)) }

// Trees returns the sides and conditions of all the statements and functions of a line.
func Trees(line *expr.Line) (trees []*expr.Node) {
	for _, s := range line.Statements {
		trees = append(append(trees, s.Sides...), s.When)
	}
	for _, name := range slices.Sorted(maps.Keys(line.Functions)) {
		for _, c := range line.Functions[name] {
			trees = append(trees, c.Body, c.When)
		}
	}
	return slices.DeleteFunc(trees, func(tree *expr.Node) bool { return tree == nil })
}
