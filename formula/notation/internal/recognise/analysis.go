package recognise

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// An analysis turns trees into terms, where some variables are functions of j.
//
// A binomial is one function of j where it is 0, and another where it is not. So wherever the
// shape depends on a sign, the analysis takes the sign at j = 0, and ends the stretch where that
// sign changes. Its results, and its failures too, hold for 0 <= j < until.
type analysis struct {
	scope // with each variable at its first value
	*stretch
	moving  map[string]poly.Ratio
	solving place // the term whose rule is being read, if any
}

// analysis returns an analysis with a new stretch, in which no variable moves yet.
func (s scope) analysis() analysis {
	a := analysis{scope: s, stretch: &stretch{}}
	a.add("", nil) // the unknown
	return a
}

// bind returns an analysis of the same stretch, in which a variable is x(j).
func (a analysis) bind(name string, x poly.Ratio) analysis {
	a.variables, a.moving = with(a.variables, name, x.First()), with(a.moving, name, x)
	if x.Degree() == 0 {
		delete(a.moving, name)
	}
	return a
}

func (a analysis) moves(tree *expr.Node) bool {
	for name := range a.moving {
		if tree.Mentions(name) {
			return true
		}
	}
	return false
}

func (a analysis) terms(tree *expr.Node) (ts terms) {
	a.meter.Spend(nodeWork)
	a.tree = tree
	if a.moves(tree) {
		if ts, isFound := a.found(tree); isFound {
			return ts
		}
		return a.structure(tree)
	}
	isSurd := tree.Kind != expr.Sum && tree.Kind != expr.Product && a.hasRoot(tree)
	if isSurd && a.try(func() { ts = a.structure(tree) }) == nil {
		return ts
	}
	return a.unchanging(tree)
}

// structure analyses a tree by its parts.
func (a analysis) structure(tree *expr.Node) terms {
	switch tree.Kind {
	case expr.Variable:
		return rational(a.moving[tree.Name])
	case expr.Add:
		return sumOf(each(tree.Args, a.terms))
	case expr.Negate:
		return a.terms(tree.Args[0]).Neg()
	case expr.Multiply:
		return a.times(a.terms(tree.Args[0]), a.terms(tree.Args[1]))
	case expr.Divide:
		return a.times(a.terms(tree.Args[0]), a.reciprocal(tree.Args[1], a.terms(tree.Args[1])))
	case expr.Power:
		return a.power(tree)
	case expr.Term, expr.Apply:
		return a.apply(tree)
	case expr.If:
		return a.terms(branch(tree, a.sign(a.rational(tree.Args[0]))))
	case expr.Sum, expr.Product:
		return a.partial(tree)
	default:
		a.require(tree.Kind == expr.Call)
		return a.call(tree)
	}
}

func sumOf(parts []terms) terms { return holonomic.Sum(slices.Concat(parts...)...) }

// unchanging returns a tree that is known to keep its value on the stretch.
func (a analysis) unchanging(tree *expr.Node) terms { return a.withRatio(tree, constant(1)) }

// withRatio returns a tree whose ratio from one j to the next is known.
func (a analysis) withRatio(tree *expr.Node, ratio poly.Ratio) terms {
	return a.hypergeometric(tree, a.value(tree), ratio, nil)
}

// rational returns a tree that must be a ratio of polynomials.
func (a analysis) rational(tree *expr.Node) poly.Ratio {
	r, ok := a.terms(tree).Rational()
	a.require(ok)
	return r
}

// linear returns a tree that must be a polynomial of degree at most 1 with integer coefficients.
func (a analysis) linear(tree *expr.Node) poly.Poly {
	r := a.rational(tree)
	a.requireWholeSteps(r)
	a.require(r.Degree() <= 1 && r.IsPoly())
	return r.Above
}

// sign returns the sign of r on the stretch.
func (a analysis) sign(r poly.Ratio) int {
	for _, p := range []poly.Poly{r.Above, r.Below} {
		a.meter.Spend(p.RootWork())
		if changes := p.SignChanges(); len(changes) > 0 {
			a.until = earlier(a.until, changes[0])
		}
	}
	return r.Above.Coefficient(0).Sign() * r.Below[0].Sign()
}

// natural reports whether p, whose values are integers, is at least 0 on the stretch.
func (a analysis) natural(p poly.Poly) bool { return a.sign(p.Add(p).Add(poly.Of(1)).Ratio()) > 0 }

// nonzero ends the stretch before the first root of p, and reports whether that leaves anything.
func (a analysis) nonzero(p poly.Poly) bool {
	a.meter.Spend(p.RootWork())
	root := p.FirstRoot()
	if root != nil && root.Sign() == 0 {
		a.until = earlier(a.until, big.NewInt(1))
		return false
	}
	a.until = earlier(a.until, root)
	return true
}

// A Period is the failure of an analysis that would succeed with so many times its stride.
type Period int64

func (Period) Error() string {
	return fmt.Sprintf("it splits into more than %d cases by the remainder of the index", mostStride)
}

// requireWholeSteps fails unless r(j) - r(0) is a polynomial with integer coefficients.
func (a analysis) requireWholeSteps(r poly.Ratio) {
	a.require(r.Below.Degree() == 0)
	if r.Above.Degree() > 0 {
		missing := new(big.Rat).SetFrac(r.Above[1:].Content(), r.Below[0]).Denom()
		if a.require(missing.BitLen() <= 16); missing.Int64() > 1 {
			a.check(Period(missing.Int64()))
		}
	}
}

// widened returns the stride that a failure asks for, if it asks for one that is small enough.
// Any failure asks for twice the stride if a sign alternates, for that is constant on each class.
func (s *stretch) widened(stride int64, failure error) (wider int64, ok bool) {
	p, ok := errors.AsType[Period](failure)
	if !ok && errors.Is(failure, errShape) && s.symbolsWithRatio(constant(-1)) != nil {
		p, ok = 2, true
	}
	return stride * int64(p), ok && stride*int64(p) <= mostStride
}
