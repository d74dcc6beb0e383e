package recognise

import (
	"errors"
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// An analysis turns trees into terms, for a variable that takes the values from + stride*j.
//
// A binomial is one function of j where it is 0, and another where it is not. So wherever the
// shape depends on a sign, the analysis takes the sign at j = 0, and ends the stretch where that
// sign changes. Its results, and its failures too, hold for 0 <= j < until.
type analysis struct {
	scope    // with the variable at its first value
	variable string
	from     *big.Int
	stride   int64
	until    *big.Int // nil if the stretch never ends
}

func (s scope) analysis(variable string, from *big.Int, stride int64) *analysis {
	return &analysis{scope: s.with(variable, from), variable: variable, from: from, stride: stride}
}

// A period is the failure of an analysis that would succeed with so many times its stride.
type period int64

func (period) Error() string { return "periodic" }

// widened returns the stride that a failure asks for, if it asks for one that is small enough.
func widened(stride int64, failure error) (int64, bool) {
	const mostStride = 120
	var p period
	if !errors.As(failure, &p) || stride*int64(p) > mostStride {
		return stride, false
	}
	return stride * int64(p), true
}

// sign returns the sign of r on the stretch.
func (a *analysis) sign(r poly.Ratio) int {
	for _, p := range []poly.Poly{r.Above, r.Below} {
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
	root := p.FirstRoot()
	if root != nil && root.Sign() == 0 {
		a.until = earlier(a.until, big.NewInt(1))
		return false
	}
	a.until = earlier(a.until, root)
	return true
}

func (a *analysis) terms(tree *expr.Node) (terms, error) {
	if !tree.Mentions(a.variable) && !tree.Has(expr.Term) {
		return a.constant(tree)
	}
	switch tree.Kind {
	case expr.Variable:
		return rational(poly.New(a.from, big.NewInt(a.stride)).Ratio()), nil
	case expr.Term:
		step, shift, ok := expr.Linear(tree.Args[0], a.variable)
		if ok && step == 1 {
			return terms{{coefficient: unit(), ratio: unit(), own: true, shift: shift}}, nil
		}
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
	x, err := a.value(tree)
	if err != nil {
		return nil, err
	}
	return constant(x), nil
}

// hypergeometric returns a tree whose ratio from one j to the next is known.
func (a *analysis) hypergeometric(tree *expr.Node, ratio poly.Ratio) (terms, error) {
	first, err := a.value(tree)
	return hypergeometric(first, ratio), err
}

// rational returns a tree as a ratio of polynomials.
func (a *analysis) rational(tree *expr.Node) (poly.Ratio, error) {
	ts, err := a.terms(tree)
	r, ok := ts.rational()
	if err == nil && !ok {
		err = errShape
	}
	return r, err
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
		return period(missing.Int64())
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

func (a *analysis) arithmetic(tree *expr.Node) (result terms, err error) {
	parts := make([]terms, len(tree.Args))
	for i, arg := range tree.Args {
		if parts[i], err = a.terms(arg); err != nil {
			return nil, err
		}
	}
	switch tree.Kind {
	case expr.Add:
		for _, part := range parts {
			for _, t := range part {
				result = result.add(t)
			}
		}
		return result, nil
	case expr.Negate:
		return parts[0].times(rational(unit().Neg()))
	case expr.Divide:
		if parts[1], err = a.reciprocal(parts[1]); err != nil {
			return nil, err
		}
	default:
	}
	return parts[0].times(parts[1])
}

func (a *analysis) reciprocal(ts terms) (terms, error) {
	if len(ts) != 1 || ts[0].own || ts[0].partial != nil || ts[0].coefficient.Degree() > mostRatio {
		return nil, errShape
	}
	t := ts[0]
	if !a.nonzero(t.coefficient.Above) {
		return nil, errShape
	}
	t.coefficient, t.ratio = unit().Quo(t.coefficient), unit().Quo(t.ratio)
	for _, x := range []*far.Number{&t.first, &t.base} {
		if *x != nil {
			*x = far.Quotient(integer(1), *x)
		}
	}
	return terms{t}, nil
}

func (a *analysis) power(tree *expr.Node) (terms, error) {
	if tree.Has(expr.Term) {
		return nil, errShape
	}
	base, err := a.terms(tree.Args[0])
	if err != nil {
		return nil, err
	}
	exponent, err := a.rational(tree.Args[1])
	if err != nil {
		return nil, err
	}
	r, isRational := base.rational()
	if isRational && r.Equal(unit().Neg()) && exponent.Degree() > 1 { // only the exponent's parity counts
		if err := wholeSteps(exponent.Quo(poly.Of(2).Ratio())); err != nil {
			return nil, err
		}
		return a.constant(tree)
	}
	if err := wholeSteps(exponent); err != nil {
		return nil, err
	}
	switch {
	case exponent.Degree() > 1 || !exponent.Below.Equal(poly.Of(1)):
		return nil, errShape
	case exponent.Degree() == 0 && exponent.Above.Coefficient(0).Sign() >= 0:
		return base.power(exponent.Above.Coefficient(0))
	case exponent.Degree() == 0:
		if base, err = a.reciprocal(base); err != nil {
			return nil, err
		}
		return base.power(new(big.Int).Neg(exponent.Above[0]))
	case len(base) == 0:
		a.sign(exponent)
		return a.constant(tree)
	case tree.Args[0].Mentions(a.variable) && (!isRational || r.Degree() > 0):
		return nil, errShape
	}
	return a.geometric(tree, exponent.Above[1])
}

// geometric returns a power of a constant whose exponent grows by the given step.
func (a *analysis) geometric(tree *expr.Node, step *big.Int) (terms, error) {
	base, err := a.value(tree.Args[0])
	if err != nil {
		return nil, err
	}
	base = far.Power(base, step)
	if value, ok := far.Small(base); ok {
		return a.hypergeometric(tree, poly.Constant(value))
	}
	ts, err := a.hypergeometric(tree, unit())
	ts[0].base = base
	return ts, err
}
