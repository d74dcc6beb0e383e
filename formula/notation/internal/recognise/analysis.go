package recognise

import (
	"errors"
	"fmt"
	"maps"
	"math/big"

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
func (s scope) analysis() *analysis {
	a := &analysis{scope: s, stretch: &stretch{shared: map[string][]int{}}}
	a.add(symbol{}, nil) // the unknown
	return a
}

// bind returns an analysis of the same stretch, in which a variable is x(j).
func (a *analysis) bind(variable string, x poly.Ratio) *analysis {
	inner := *a
	inner.scope, inner.moving = a.withFraction(variable, x.At(new(big.Int))), map[string]poly.Ratio{}
	maps.Copy(inner.moving, a.moving)
	if inner.moving[variable] = x; x.Degree() == 0 {
		delete(inner.moving, variable)
	}
	return &inner
}

func (a *analysis) moves(tree *expr.Node) bool {
	for variable := range a.moving {
		if tree.Mentions(variable) {
			return true
		}
	}
	return false
}

// A Period is the failure of an analysis that would succeed with so many times its stride.
type Period int64

func (Period) Error() string {
	return "it splits into more than 120 cases by the remainder of the index"
}

// widened returns the stride that a failure asks for, if it asks for one that is small enough.
// Any failure asks for twice the stride if a sign alternates, for that is constant on each class.
func (s *stretch) widened(stride int64, failure error) (int64, bool) {
	const mostStride = 120
	p, isPeriodic := errors.AsType[Period](failure)
	if !isPeriodic && errors.Is(failure, errShape) && s.shared[fmt.Sprint(unit().Neg())] != nil {
		p, isPeriodic = 2, true
	}
	if !isPeriodic || stride*int64(p) > mostStride {
		return stride, false
	}
	return stride * int64(p), true
}

// sign returns the sign of r on the stretch.
func (a *analysis) sign(r poly.Ratio) int {
	for _, p := range []poly.Poly{r.Above, r.Below} {
		a.meter.Spend(p.RootWork())
		if changes := p.SignChanges(); len(changes) > 0 {
			a.until = earlier(a.until, changes[0])
		}
	}
	return r.Above.Coefficient(0).Sign() * r.Below[0].Sign()
}

// natural reports whether p, whose values are integers, is at least 0 on the stretch.
func (a *analysis) natural(p poly.Poly) bool { return a.sign(p.Add(p).Add(poly.Of(1)).Ratio()) > 0 }

// nonzero ends the stretch before the first root of p, and reports whether that leaves anything.
func (a *analysis) nonzero(p poly.Poly) bool {
	a.meter.Spend(p.RootWork())
	root := p.FirstRoot()
	if root != nil && root.Sign() == 0 {
		a.until = earlier(a.until, big.NewInt(1))
		return false
	}
	a.until = earlier(a.until, root)
	return true
}

func (a *analysis) terms(tree *expr.Node) (ts terms, err error) {
	a.meter.Spend(nodeWork)
	if a.moves(tree) {
		var isFound bool
		if ts, isFound, err = a.found(tree); !isFound {
			ts, err = a.structure(tree)
		}
		return ts, a.placed(tree, err)
	}
	if tree.Kind != expr.Sum && tree.Kind != expr.Product && a.hasRoot(tree) {
		if ts, err = a.structure(tree); err == nil {
			return ts, nil
		}
	}
	ts, err = a.constant(tree)
	return ts, a.placed(tree, err)
}

// structure analyses a tree by its parts.
func (a *analysis) structure(tree *expr.Node) (terms, error) {
	switch tree.Kind {
	case expr.Variable:
		return rational(a.moving[tree.Name]), nil
	case expr.Term, expr.Apply:
		return a.apply(tree)
	case expr.Add, expr.Negate, expr.Multiply, expr.Divide:
		return a.arithmetic(tree)
	case expr.Power:
		return a.power(tree)
	case expr.Call:
		return a.call(tree)
	case expr.If:
		condition, err := a.rational(tree.Args[0])
		if err != nil {
			return nil, err
		}
		return a.terms(branch(tree, big.NewRat(int64(a.sign(condition)), 1)))
	case expr.Sum, expr.Product:
		return a.partial(tree)
	default:
	}
	return nil, errShape
}

// constant returns a tree that is known to keep its value on the stretch.
func (a *analysis) constant(tree *expr.Node) (terms, error) {
	return a.withRatio(tree, unit())
}

// withRatio returns a tree whose ratio from one j to the next is known.
func (a *analysis) withRatio(tree *expr.Node, ratio poly.Ratio) (terms, error) {
	first, err := a.value(tree)
	if err != nil {
		return nil, err
	}
	return a.hypergeometric(tree, first, ratio, nil), nil
}

// rational returns a tree as a ratio of polynomials.
func (a *analysis) rational(tree *expr.Node) (poly.Ratio, error) {
	ts, err := a.terms(tree)
	r, ok := ts.Rational()
	if err == nil && !ok {
		err = errShape
	}
	return r, err
}

func (a *analysis) rationals(trees []*expr.Node) (rs []poly.Ratio, err error) {
	rs = make([]poly.Ratio, len(trees))
	for i := 0; i < len(trees) && err == nil; i++ {
		rs[i], err = a.rational(trees[i])
	}
	return rs, err
}

// wholeSteps fails unless r(j) - r(0) is a polynomial with integer coefficients.
func wholeSteps(r poly.Ratio) error {
	if r.Below.Degree() > 0 {
		return errShape
	}
	if r.Above.Degree() < 1 {
		return nil
	}
	missing := new(big.Rat).SetFrac(r.Above[1:].Content(), r.Below[0]).Denom()
	switch {
	case missing.BitLen() > 16:
		return errShape
	case missing.BitLen() > 1:
		return Period(missing.Int64())
	}
	return nil
}

// linear returns a tree as a polynomial of degree at most 1 with integer coefficients.
func (a *analysis) linear(tree *expr.Node) (poly.Poly, error) {
	r, err := a.rational(tree)
	if err == nil {
		err = wholeSteps(r)
	}
	if err == nil && (r.Degree() > 1 || !r.Below.Equal(poly.Of(1))) {
		err = errShape
	}
	return r.Above, err
}
