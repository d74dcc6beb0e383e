package summand

import (
	"errors"
	"math/big"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// The causes of a failure.
var (
	errShape     = errors.New("a summand must be made of binomials, factorials, powers and polynomials")
	errLinear    = errors.New("a limit, argument, exponent or divisor is not linear with small coefficients")
	errFraction  = errors.New("an argument or exponent is not always an integer")
	errUndefined = errors.New("a summand has no value at some large indices")
	errEndless   = errors.New("no factor of the infinite sum is 0 from some term on")
	errSize      = limit.Errorf("there are too many factors or cases")
)

// These bound a translation.
const (
	mostSteps    = 20_000
	mostPeriod   = 120 // in k
	mostProducts = 40
	mostAtoms    = 60
	mostDegree   = 60
	mostBits     = 10_000
)

// form returns the value of a tree on the range. It fails unless the tree has a value on all of it.
func (s scope) form(tree *expr.Node) form {
	s.Spend(1)
	switch {
	case tree.Kind == expr.Number:
		return constant(new(big.Rat).SetInt(tree.Value))
	case tree.Kind == expr.Variable && s.variables[tree.Name] != nil:
		return s.variables[tree.Name]
	case tree.Kind == expr.Add:
		var sum form
		for _, part := range tree.Args {
			sum = s.modest(sum.plus(s.form(part)))
		}
		return sum
	case tree.Kind == expr.Negate:
		return s.form(tree.Args[0]).neg()
	case len(tree.FreeVariables()) == 0:
		return constant(s.number(tree))
	}
	switch tree.Kind {
	case expr.Multiply:
		return s.modest(s.multiply(tree.Args[0], tree.Args[1]))
	case expr.Divide:
		return s.modest(s.form(tree.Args[0]).times(s.reciprocal(tree.Args[1])))
	case expr.Power:
		return s.power(tree, 1)
	case expr.Call:
		return s.modest(s.call(tree))
	case expr.If:
		if s.holds(tree.Args[0]) {
			return s.form(tree.Args[1])
		}
		return s.form(tree.Args[2])
	case expr.Product:
		return s.modest(s.product(tree))
	case expr.Sum:
		s.Fail(ErrNested)
	default:
		s.Fail(errShape)
	}
	return nil
}

func (s scope) modest(f form) form {
	for _, p := range f {
		if len(f) > mostProducts || len(p.Atoms) > mostAtoms || max(p.Poly.Degree(), p.Denominator.Degree()) > mostDegree ||
			max(p.Poly[len(p.Poly)-1].Bits(), p.Poly[0].Bits(), p.Denominator.Bits()) > mostBits {
			s.Fail(errSize)
		}
		for _, a := range p.Atoms {
			if x := a.Arg; max(x.N, -x.N, x.K, -x.K) > 4*mostSlope || max(x.C, -x.C) > 4*mostConstant {
				s.Fail(errSize)
			}
		}
	}
	return f
}

// number returns the value of a tree without variables.
func (s scope) number(tree *expr.Node) *big.Rat {
	x, err := evaluate.Rational(s.ctx, tree)
	if err != nil {
		s.Fail(errShape)
	}
	return x
}

func (s scope) affine(tree *expr.Node) affine {
	x, ok := s.form(tree).affine()
	if !ok {
		s.Fail(errLinear)
	}
	return x
}

// whole returns a tree that is linear, and an integer.
func (s scope) whole(tree *expr.Node) hyper.Linear {
	x := s.affine(tree)
	whole := s.floor(x)
	if x.over > 1 {
		s.Fail(errFraction)
	}
	return whole
}

// power returns a power or, for a sign of -1, its reciprocal.
func (s scope) power(tree *expr.Node, sign int64) form {
	base, exponent := tree.Args[0], s.whole(tree.Args[1]).Times(sign)
	if !base.Has(expr.Variable) && !exponent.IsConstant() {
		z := s.number(base)
		switch {
		case max(z.Num().BitLen(), z.Denom().BitLen()) > 62:
			s.Fail(errSize)
		case z.Sign() != 0:
			return atoms(hyper.Pow(z.Num().Int64(), exponent), hyper.Pow(z.Denom().Int64(), exponent.Times(-1)))
		case !s.natural(exponent) || sign < 0 && s.natural(exponent.Plus(-1)):
			s.Fail(errUndefined)
		}
		return truth(!s.natural(exponent.Plus(-1)))
	}
	if !exponent.IsConstant() {
		s.Fail(errShape)
	} else if max(exponent.C, -exponent.C) > mostDegree {
		s.Fail(errSize)
	}
	factor, result := s.form(base), integer(1)
	if exponent.C < 0 || exponent.C*sign < 0 { // the base must not be 0
		if reciprocal := s.reciprocal(base); exponent.C < 0 {
			factor = reciprocal
		}
	}
	for range max(exponent.C, -exponent.C) {
		result = s.modest(result.times(factor))
	}
	return result
}

// reciprocal returns 1/tree. It fails unless the tree is not 0 on the whole range.
func (s scope) reciprocal(tree *expr.Node) form {
	switch {
	case !tree.Has(expr.Variable):
	case tree.Kind == expr.Multiply:
		return s.modest(s.reciprocal(tree.Args[0]).times(s.reciprocal(tree.Args[1])))
	case tree.Kind == expr.Negate:
		return s.reciprocal(tree.Args[0]).neg()
	case tree.Kind == expr.Power:
		return s.power(tree, -1)
	}
	f := s.form(tree)
	if len(f) == 0 {
		s.Fail(errUndefined)
	} else if len(f) > 1 {
		s.Fail(errShape)
	}
	result := polynomial(hyper.Poly{f[0].Denominator}, poly.Of(1)).times(s.overPolynomial(f[0].Poly))
	for _, a := range f[0].Atoms {
		if a.IsDown() && !s.natural(a.Arg) {
			s.Fail(errUndefined)
		}
		if a.Step == 0 {
			a.Arg = a.Arg.Times(-1)
		} else {
			a.Inverse = !a.Inverse
		}
		result = result.times(atoms(a))
	}
	return result
}

// overPolynomial returns 1/p, if p has no k, or is linear, or has no n and splits into linear factors.
func (s scope) overPolynomial(p hyper.Poly) form {
	if len(p) == 1 {
		roots, err := hyper.Roots(s.ctx, p[0])
		if err != nil {
			s.Fail(err)
		}
		for _, root := range roots {
			s.threshold.Natural(hyper.Linear{N: 1, C: -root - 1})
		}
		return polynomial(hyper.Product(), p[0])
	}
	if x, ok := polynomial(p, poly.Of(1)).affine(); ok {
		return s.overLinear(x.Linear)
	}
	var inK poly.Poly
	for _, c := range p {
		if inK = append(inK, c.Coefficient(0)); c.Degree() > 0 {
			s.Fail(errLinear)
		}
	}
	factors, rest := inK.LinearFactors()
	if len(factors) == 0 || rest.Degree() > 0 {
		s.Fail(errLinear)
	}
	result := polynomial(hyper.Product(), rest)
	for _, f := range factors {
		x, ok := polynomial(hyper.Poly{poly.New(f.Offset), poly.New(f.Slope)}, poly.Of(1)).affine()
		if !ok {
			s.Fail(errLinear)
		}
		for range f.Power {
			result = result.times(s.overLinear(x.Linear))
		}
	}
	return result
}

// overLinear returns 1/x as (x-1)!/x!, or as -1/(-x).
func (s scope) overLinear(x hyper.Linear) form {
	sign := int64(1)
	if !s.natural(x.Plus(-1)) {
		if sign, x = -1, x.Times(-1); !s.natural(x.Plus(-1)) {
			s.Fail(errUndefined)
		}
	}
	return integer(sign).times(atoms(hyper.Up(x.Plus(-1)), hyper.Down(x)))
}
