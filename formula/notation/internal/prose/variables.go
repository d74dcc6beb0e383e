package prose

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
)

// addStatement finds out what the variables of a statement run over. Its sides, and after them its condition,
// are the arguments of one node.
func (r *resolver) addStatement(s expr.Statement, whole *expr.Node) {
	if whole.Has(expr.Series) && !s.IsSeries {
		r.in.Failf(s.At, "it does not say which kind of generating function this is")
	}
	r.findVariable(&s, whole)
	if s.IsSeries && s.Variable == "n" {
		r.in.Failf(s.At, "a generating function needs a variable such as x")
	}
	if !speaksOfSequence(whole) && !r.options.Identity {
		r.in.Failf(s.At, "this says nothing of the sequence")
	}
	whole = r.bind(whole, s.Variable, s.Second)
	if s.Sides = slices.Clone(whole.Args[:len(s.Sides)]); s.When != nil {
		s.When = whole.Args[len(s.Sides)]
	}
	if own := s.Sides[0]; own.Kind == expr.Series && own.Args == nil {
		s.Sides[0] = expr.New(expr.Series, own.At, expr.Named(expr.Variable, own.At, s.Variable))
	}
	r.line.Statements = append(r.line.Statements, s)
}

// findVariable prefers n, then any letter in an index, then the letter of a series.
func (r *resolver) findVariable(s *expr.Statement, whole *expr.Node) {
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
			r.math.Assume(free[index].At, s.Variable+" is any index, and not only a prime")
		}
	case r.options.Identity && !s.IsSeries && !speaksOfSequence(whole) && (other < 0 || whole.Mentions("n")):
		s.Variable = "n"
	case series >= 0:
		s.Variable, s.IsSeries = free[series].Name, true
	case other >= 0:
		s.Variable = free[other].Name
		if !s.IsSeries && !r.options.Identity && !whole.Has(expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct) {
			r.in.Fail(free[other].At, expr.FreeVariable(s.Variable))
		}
	case s.IsSeries:
		s.Variable = "x"
	}
}

// secondVariable returns the first of the other variables that stands in an index or in the condition, or "".
func (r *resolver) secondVariable(whole *expr.Node, hasCondition bool, others []*expr.Node) string {
	for _, v := range others {
		isBounded, isIndex := hasCondition && whole.Args[len(whole.Args)-1].Mentions(v.Name), isIndexLetter(whole, v.Name)
		if isIndex || isBounded && !parse.IsConstant(v.Name) {
			if !isBounded || !isIndex || v.Name == "p" {
				r.math.Assume(v.At, v.Name+" is any natural number")
			}
			return v.Name
		}
	}
	return ""
}
