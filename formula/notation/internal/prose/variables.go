package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// addStatement finds out what the variables of a statement run over. Its sides, and after them its condition,
// are the arguments of one node.
func (r *reader) addStatement(s expr.Statement, whole *expr.Node) {
	if whole.Has(expr.Series) && !s.IsSeries {
		scan.Failf(s.At, "it does not say which kind of generating function this is")
	}
	r.findVariable(&s, whole)
	if s.IsSeries && s.Variable == "n" {
		scan.Failf(s.At, "a generating function needs a variable such as x")
	}
	if !speaksOfSequence(whole) && !r.options.Identity {
		scan.Failf(s.At, "this says nothing of the sequence")
	}
	whole = r.bind(whole, s.Variable, s.Second)
	if s.Sides = slices.Clone(whole.Args[:len(s.Sides)]); s.When != nil {
		s.When = whole.Args[len(s.Sides)]
	}
	if own := s.Sides[0]; own.Kind == expr.Series && own.Args == nil {
		s.Sides[0] = expr.New(expr.Series, own.At, expr.Named(expr.Variable, own.At, s.Variable))
	}
	r.Line.Statements = append(r.Line.Statements, s)
}

// findVariable prefers n, then any letter in an index, then the letter of a series.
func (r *reader) findVariable(s *expr.Statement, whole *expr.Node) {
	free := whole.FreeVariables()
	isIndex := func(v *expr.Node) bool { return isIndexLetter(whole, v.Name) && !s.IsSeries }
	index := slices.IndexFunc(free, func(v *expr.Node) bool { return v.Name == "n" && isIndex(v) })
	if index < 0 {
		index = slices.IndexFunc(free, isIndex)
	}
	series := slices.IndexFunc(free, parse.IsSeriesVariable)
	other := slices.IndexFunc(free, func(v *expr.Node) bool { return !parse.IsConstant(v.Name) })
	switch {
	case index >= 0:
		others := slices.Delete(slices.Clone(free), index, index+1)
		s.Variable, s.Second = free[index].Name, r.secondVariable(whole, s.When != nil, others)
		if s.Variable == "p" || s.Variable == "q" {
			r.Assume(free[index].At, s.Variable+" is any index, and not only a prime")
		}
	case r.options.Identity && !s.IsSeries && !speaksOfSequence(whole) && (other < 0 || whole.Mentions("n")):
		s.Variable = "n"
	case series >= 0:
		s.Variable, s.IsSeries = free[series].Name, true
	case other >= 0:
		s.Variable = free[other].Name
		if !s.IsSeries && !r.options.Identity && !whole.Has(expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct) {
			scan.Fail(free[other].At, expr.FreeVariable(s.Variable))
		}
	case s.IsSeries:
		s.Variable = "x"
	}
}

// secondVariable returns the first of the other variables that stands in an index or in the condition, or "".
func (r *reader) secondVariable(whole *expr.Node, hasCondition bool, others []*expr.Node) string {
	for _, v := range others {
		isBounded, isIndex := hasCondition && whole.Args[len(whole.Args)-1].Mentions(v.Name), isIndexLetter(whole, v.Name)
		if isIndex || isBounded && !parse.IsConstant(v.Name) {
			if !isBounded || !isIndex || v.Name == "p" {
				r.Assume(v.At, v.Name+" is any natural number")
			}
			return v.Name
		}
	}
	return ""
}

// bind turns the free variables of a tree into constants such as Pi, but for the given ones.
func (r *reader) bind(tree *expr.Node, variables ...string) *expr.Node {
	for _, v := range tree.FreeVariables() {
		if slices.Contains(variables, v.Name) {
			continue
		}
		value := parse.Constant(v.Name, v.At)
		if value == nil || isIndexLetter(tree, v.Name) {
			scan.Fail(v.At, expr.FreeVariable(v.Name))
		}
		if v.Name == "phi" || v.Name == "Phi" {
			r.Assume(v.At, v.Name+" is the golden ratio")
		}
		tree = r.Substitute(tree, v.Name, value)
	}
	return tree
}

// isIndexLetter reports whether a free variable runs over indices, as i does in a(4n+i), and Pi does not in a(floor(n*Pi)).
func isIndexLetter(tree *expr.Node, name string) bool {
	return (len(name) == 1 || !parse.IsConstant(name)) && isInIndex(tree, name)
}

// isInIndex reports whether a free variable stands in the index of a term.
func isInIndex(tree *expr.Node, name string) bool {
	args := tree.Args
	if tree.Binds() && tree.Name == name {
		args = args[1:]
	}
	return tree.Kind == expr.Term && tree.Mentions(name) ||
		slices.ContainsFunc(args, func(arg *expr.Node) bool { return isInIndex(arg, name) })
}
