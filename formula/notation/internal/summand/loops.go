package summand

import "example.com/openchess.git/formula/notation/internal/expr"

// product returns a product of linear factors over a range.
func (s scope) product(loop *expr.Node) form {
	count := s.whole(loop.Args[2]).Sub(s.whole(loop.Args[1])).Plus(1)
	if !s.natural(count) {
		return integer(1)
	}
	return s.form(s.rising(loop, loop.Args[0]))
}

// rising writes the product of a factor over a loop's range with powers and Pochhammer symbols.
func (s scope) rising(loop, factor *expr.Node) *expr.Node {
	at, lo := loop.At, loop.Args[1]
	count := expr.Minus(expr.New(expr.Add, at, loop.Args[2], expr.Integer(at, 1)), lo)
	variables := []string{loop.Name}
	for _, v := range factor.FreeVariables() {
		variables = append(variables, v.Name)
	}
	steps, _, isAffine := expr.Affine(factor, variables...)
	switch {
	case !factor.Mentions(loop.Name):
		return expr.New(expr.Power, at, factor, count)
	case factor.Kind == expr.Multiply || factor.Kind == expr.Divide:
		return expr.New(factor.Kind, at, s.rising(loop, factor.Args[0]), s.rising(loop, factor.Args[1]))
	case !isAffine || steps[0] == 0:
		s.Fail(errShape)
	}
	step, first := expr.Integer(at, steps[0]), factor.Substitute(loop.Name, func(*expr.Node) *expr.Node { return lo })
	return expr.New(expr.Multiply, at, expr.New(expr.Power, at, step, count),
		expr.Pochhammer.Of(at, expr.New(expr.Divide, at, first, step), count))
}

// hypergeometric returns pFq(upper; lower; z) as a sum. That ends where the first upper parameter has risen to 0.
func (s scope) hypergeometric(tree *expr.Node) *expr.Node {
	list := func(tree *expr.Node) []*expr.Node {
		if tree.Is(expr.List) {
			return tree.Args
		}
		return []*expr.Node{tree}
	}
	k := expr.Named(expr.Variable, tree.At, "k of the series")
	term := expr.New(expr.Divide, tree.At, expr.New(expr.Power, tree.At, tree.Args[2], k), expr.Factorial.Of(tree.At, k))
	var ends []*expr.Node
	for _, a := range list(tree.Args[0]) {
		term = expr.New(expr.Multiply, tree.At, term, expr.Pochhammer.Of(tree.At, a, k))
		if x := s.affine(a); !s.natural(s.floor(x).Plus(-1)) && x.over == 1 {
			ends = append(ends, expr.New(expr.Negate, tree.At, a))
		}
	}
	for _, b := range list(tree.Args[1]) {
		term = expr.New(expr.Divide, tree.At, term, expr.Pochhammer.Of(tree.At, b, k))
	}
	if ends == nil {
		s.Fail(errEndless)
	}
	return expr.Named(expr.Sum, tree.At, k.Name, term, expr.Integer(tree.At, 0), expr.Min.Of(tree.At, ends...))
}
