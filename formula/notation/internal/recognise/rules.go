package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// apply analyses a term of the sequence, or the call of a helper.
func (a *analysis) apply(tree *expr.Node) (terms, error) {
	f := a.function(tree)
	if f == nil || f.isRecursive && len(tree.Args) != 1 {
		return nil, errShape
	}
	if f.isRecursive || f.fact != nil {
		index, err := a.linear(tree.Args[0])
		if err != nil {
			return nil, err
		}
		return a.term(tree, f, index)
	}
	args, err := a.rationals(tree.Args)
	if err != nil {
		return nil, err
	}
	return a.byRule(f, args)
}

// choose returns a function's given value at some arguments, or else the rule that applies there, with its analysis.
func (a *analysis) choose(f *function, args []poly.Ratio) (given *big.Rat, r rule, inner *analysis, err error) {
	if a.search != nil && f == a.own {
		if err := a.requireIndex(args[0]); err != nil {
			return nil, r, nil, err
		}
	}
	if len(args) == 1 {
		if given = a.givenAt(f, args[0]); given != nil {
			return given, r, nil, nil
		}
	}
	for _, r := range f.rules {
		if inner, err = a.matching(r, args); inner != nil || err != nil {
			return nil, r, inner, err
		}
	}
	return nil, r, nil, errShape
}

// requireIndex fails unless the sequence has a term at x. Its rule alone may have a value anywhere.
func (a *analysis) requireIndex(x poly.Ratio) error {
	if err := wholeSteps(x); err != nil {
		return err
	}
	if !x.At(new(big.Int)).IsInt() || !a.natural(x.Above.Add(poly.Of(-a.First))) {
		return errShape
	}
	return nil
}

// byRule analyses a function at some arguments.
func (a *analysis) byRule(f *function, args []poly.Ratio) (terms, error) {
	given, r, inner, err := a.choose(f, args)
	switch {
	case err != nil:
		return nil, err
	case given != nil:
		return fraction(given), nil
	case r.left == nil:
		return inner.terms(r.right)
	}
	return inner.solved(r)
}

// apply returns a recipe for a term of the sequence, or for the call of a helper.
func (s scope) apply(tree *expr.Node) (far.Number, error) {
	a, f := s.analysis(), s.function(tree)
	args, err := a.rationals(tree.Args)
	if err != nil || f == nil {
		return nil, errShape
	}
	byStretches := func() (far.Number, error) {
		if len(args) != 1 || !args[0].Below.Equal(poly.Of(1)) {
			return nil, errShape
		}
		return s.at(f, args[0].Above.Coefficient(0))
	}
	if f.isRecursive {
		return byStretches()
	}
	given, r, inner, err := a.choose(f, args)
	if err != nil {
		return nil, err
	} else if given != nil {
		return far.Constant(given), nil
	}
	if s.hasRoot(r.right) { // only symbols show that the roots cancel
		if ts, err := inner.terms(r.right); err == nil {
			if x, err := inner.first(ts); err == nil {
				return x, nil
			}
		}
		if x, err := byStretches(); err == nil { // or they do so from one step to the next
			return x, nil
		}
	}
	return inner.value(r.right)
}

// givenAt returns the value that is given at an argument, or nil. The stretch ends where that changes.
func (a *analysis) givenAt(f *function, x poly.Ratio) *big.Rat {
	for _, index := range f.given {
		if a.meter.Spend(1000); a.sign(x.Add(poly.Of(-index).Ratio())) == 0 {
			return f.values[index]
		}
	}
	return nil
}

// matching returns the analysis of a rule at some arguments, or nil if it does not apply to them.
func (a *analysis) matching(r rule, args []poly.Ratio) (*analysis, error) {
	if len(r.parameters) != len(args) {
		return nil, nil
	}
	inner := *a
	inner.variables, inner.moving = nil, nil
	for i, p := range r.parameters {
		x := args[i].Add(poly.Of(-p.Shift).Ratio())
		if p.Step == 0 {
			if a.sign(x) != 0 {
				return nil, nil
			}
			continue
		}
		if x = x.Quo(poly.Of(p.Step).Ratio()); p.Step != 1 || p.Shift != 0 { // such a parameter matches only integers
			if err := wholeSteps(x); err != nil || !x.At(new(big.Int)).IsInt() {
				return nil, err
			}
		}
		inner = *inner.bind(p.Name, x)
	}
	if r.when != nil {
		if condition, err := inner.rational(r.when); err != nil || inner.sign(condition) == 0 {
			return nil, err
		}
	}
	return &inner, nil
}

// solved solves a rule for the unknown term. The rule must be linear in it.
func (a *analysis) solved(r rule) (terms, error) {
	tree := expr.Minus(r.right, r.left)
	all, err := a.terms(tree)
	if err != nil {
		return nil, err
	}
	parts := all.ByPowersOf(unknown)
	if len(parts) > 2 || len(parts) < 2 && tree.Has(expr.Sum) { // a sum may hide the unknown
		return nil, errShape
	} else if len(parts) < 2 || len(parts[1]) == 1 && !a.nonzero(parts[1][0].Coefficient.Above) {
		return nil, zeroLead{a.solving}
	}
	scale, err := a.reciprocal(tree, parts[1].Neg())
	if err != nil {
		return nil, err
	}
	return a.times(parts[0], scale)
}
