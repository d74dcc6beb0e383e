package recognise

import (
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// apply analyses a term of the sequence, or the call of a helper.
func (a analysis) apply(tree *expr.Node) terms {
	f := a.function(tree)
	if !f.isRecursive && f.fact == nil {
		return a.byRule(f, each(tree.Args, a.rational))
	}
	a.require(len(tree.Args) == 1)
	index := a.linear(tree.Args[0])
	if index.Degree() < 1 && f.fact == nil {
		return a.unchanging(tree)
	}
	first, slope := index.Coefficient(0), index.Coefficient(1)
	if a.require(isWithin(slope, 1, mostDegree)); f.fact != nil {
		return a.ofFact(f.fact, a.describe(tree), first, slope.Int64())
	}
	return a.termAt(a.placeOf(f, first, slope.Int64()))
}

// choose returns the rule that gives a function at some arguments, and the analysis in which its parameters are bound.
// The stretch ends where another rule applies.
func (a analysis) choose(f *function, args []poly.Ratio) (inner analysis, r rule) {
	if a.search != nil && f == a.own { // the sequence must have a term there, though its rule alone may have a value anywhere
		a.requireWholeSteps(args[0])
		a.require(args[0].IsPoly() && a.natural(args[0].Above.Sub(poly.Of(a.First))))
	}
	for _, index := range f.given {
		if a.meter.Spend(1000); len(args) == 1 && a.sign(args[0].Sub(constant(index))) == 0 {
			return a, rule{right: fractionTree(f.values[index])}
		}
	}
	for _, r := range f.rules {
		if inner, ok := a.matching(r, args); ok {
			return inner, r
		}
	}
	a.check(errShape)
	return a, r
}

// matching returns the analysis of a rule at some arguments, and whether it applies to them.
func (a analysis) matching(r rule, args []poly.Ratio) (analysis, bool) {
	if len(r.parameters) != len(args) {
		return a, false
	}
	a.variables, a.moving = nil, nil
	for i, p := range r.parameters {
		x := args[i].Sub(constant(p.Shift))
		if p.Step == 0 {
			if a.sign(x) != 0 {
				return a, false
			}
			continue
		}
		if x = x.Quo(constant(p.Step)); p.Step != 1 || p.Shift != 0 { // such a parameter matches only integers
			if a.requireWholeSteps(x); !x.IsPoly() {
				return a, false
			}
		}
		a = a.bind(p.Name, x)
	}
	return a, r.when == nil || a.sign(a.rational(r.when)) != 0
}

// byRule analyses a function at some arguments. An equation is solved for the unknown, and must be linear in it.
func (a analysis) byRule(f *function, args []poly.Ratio) terms {
	a, r := a.choose(f, args)
	if r.left == nil {
		return a.terms(r.right)
	}
	tree := expr.Minus(r.right, r.left)
	parts := a.terms(tree).ByPowersOf(unknown)
	a.require(len(parts) == 2 || len(parts) < 2 && !tree.Has(expr.Sum)) // a sum may hide the unknown
	if len(parts) < 2 || len(parts[1]) == 1 && !a.nonzero(parts[1][0].Coefficient.Above) {
		a.check(zeroLead{a.solving})
	}
	return a.times(parts[0], a.reciprocal(tree, parts[1].Neg()))
}

// zeroLead says that the coefficient of the term that a rule is solved for is 0.
type zeroLead struct{ place }

func (zeroLead) Error() string { return "the leading coefficient is 0" }
