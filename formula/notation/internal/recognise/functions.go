package recognise

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// call analyses a built-in function whose arguments are ratios of polynomials.
func (a *analysis) call(tree *expr.Node) (terms, error) {
	if tree.Is(expr.Sqrt) {
		radicand, err := a.terms(tree.Args[0])
		if err != nil {
			return nil, err
		}
		return a.squareRoot(radicand)
	}
	trees := tree.Args
	if tree.Is(expr.Between) && trees[2].Is(expr.Infinity) {
		trees = trees[:2]
	}
	args, err := a.rationals(trees)
	if err != nil {
		return nil, err
	} else if !slices.ContainsFunc(args, func(r poly.Ratio) bool { return r.Degree() > 0 }) {
		return a.constant(tree)
	}
	switch tree.Function {
	case expr.Binomial:
		return a.binomial(tree, args[0])
	case expr.Fibonacci, expr.Lucas, expr.Pell:
		return a.fibonacci(tree)
	case expr.Floor, expr.Ceiling:
		return a.rounded(tree, args[0])
	case expr.Round, expr.Truncate: // how these round may depend on the sign
		a.sign(args[0])
		return a.rounded(tree, args[0])
	case expr.Mod, expr.Quotient:
		return a.divided(tree, args[0], args[1])
	case expr.Divides:
		return a.divided(tree, args[1], args[0])
	case expr.Abs:
		return rational(args[0].Mul(poly.Of(int64(a.sign(args[0]))).Ratio())), nil
	case expr.Min, expr.Max:
		best := args[0]
		for _, arg := range args[1:] {
			if (a.sign(arg.Add(best.Neg())) > 0) == tree.Is(expr.Max) {
				best = arg
			}
		}
		return rational(best), nil
	case expr.Less, expr.AtMost, expr.Greater, expr.AtLeast, expr.Equal, expr.Between:
		for _, other := range args[1:] {
			a.sign(args[0].Add(other.Neg()))
		}
		return a.constant(tree)
	case expr.Sign:
		a.sign(args[0])
		return a.constant(tree)
	default:
		return a.factorial(tree)
	}
}

// divided analyses a division by a constant. If x/by grows by whole numbers, the remainder is constant.
func (a *analysis) divided(tree *expr.Node, x, by poly.Ratio) (terms, error) {
	switch {
	case by.Degree() > 0 || by.IsZero():
		return nil, errShape
	case tree.Is(expr.Quotient):
		return a.rounded(tree, x.Quo(by))
	}
	if err := wholeSteps(x.Quo(by)); err != nil {
		return nil, err
	}
	return a.constant(tree)
}

// rounded analyses a tree that rounds x. If x grows by whole numbers, what is cut off is constant.
func (a *analysis) rounded(tree *expr.Node, x poly.Ratio) (terms, error) {
	if err := wholeSteps(x); err != nil {
		return nil, err
	}
	first, err := a.small(tree)
	if err != nil {
		return nil, err
	}
	return rational(x.Add(poly.Constant(new(big.Rat).Sub(first, x.At(new(big.Int)))))), nil
}

// factorialRatio returns x(j+1)!/x(j)!, for x of degree at most 1 with a whole slope.
func factorialRatio(x poly.Ratio) (poly.Ratio, error) {
	slope := new(big.Rat).SetFrac(x.Above.Coefficient(1), x.Below[0]).Num()
	if x.Degree() > 1 || slope.CmpAbs(big.NewInt(mostRatio)) > 0 {
		return poly.Ratio{}, errShape
	}
	ratio := unit()
	for i := range slope.Int64() {
		ratio = ratio.Mul(x.Add(poly.Of(i + 1).Ratio()))
	}
	for i := range -slope.Int64() {
		ratio = ratio.Quo(x.Add(poly.Of(-i).Ratio()))
	}
	return ratio, nil
}

// factorial analyses the factorial, and the other functions of one natural number that are known.
func (a *analysis) factorial(tree *expr.Node) (terms, error) {
	spelled, isDouble := spelledOut(tree), tree.Is(expr.DoubleFactorial)
	if spelled == nil && !isDouble && !tree.Is(expr.Factorial) {
		return nil, errShape
	}
	x, err := a.linear(tree.Args[0])
	switch {
	case err != nil:
		return nil, err
	case !a.natural(x):
		return nil, errShape
	case spelled != nil:
		return a.terms(spelled)
	case !isDouble:
		ratio, err := factorialRatio(x.Ratio())
		if err != nil {
			return nil, err
		}
		return a.withRatio(tree, ratio)
	case x[1].Bit(0) == 1:
		return nil, Period(2)
	}
	// x!! is a constant times 2^(x/2) * (x/2)!.
	ratio, err := factorialRatio(poly.NewRatio(x, poly.Of(2)))
	if err != nil {
		return nil, err
	}
	twos := poly.Of(2).Pow(int(max(x[1].Int64(), -x[1].Int64()) / 2)).Ratio()
	if x[1].Sign() < 0 {
		twos = unit().Quo(twos)
	}
	return a.withRatio(tree, ratio.Mul(twos))
}

func (a *analysis) binomial(tree *expr.Node, top poly.Ratio) (terms, error) {
	lower, err := a.linear(tree.Args[1])
	if err != nil {
		return nil, err
	}
	if !a.natural(lower) {
		return nil, nil
	}
	if ts, ok := choosePolynomial(top, lower); ok {
		return ts, nil
	}
	if err := wholeSteps(top); err != nil {
		return nil, err
	}
	rest := top.Add(lower.Neg().Ratio())
	if top.Below.Equal(poly.Of(1)) && a.natural(top.Above) {
		if !a.natural(rest.Above) {
			return nil, nil
		}
		if ts, ok := choosePolynomial(top, rest.Above); ok {
			return ts, nil
		}
	}
	// The ratio of top!/(lower! rest!) is also right where top is negative or a fraction.
	var ratios [3]poly.Ratio
	for i, x := range []poly.Ratio{top, lower.Ratio(), rest} {
		if ratios[i], err = factorialRatio(x); err != nil {
			return nil, err
		}
	}
	return a.withRatio(tree, ratios[0].Quo(ratios[1].Mul(ratios[2])))
}

// choosePolynomial returns binomial(top, lower), if lower is a small constant.
func choosePolynomial(top poly.Ratio, lower poly.Poly) (terms, bool) {
	if lower.Degree() > 0 || lower.Coefficient(0).Cmp(big.NewInt(int64(mostRatio/max(1, top.Degree())))) > 0 {
		return nil, false
	}
	result := unit()
	for i := range lower.Coefficient(0).Int64() {
		result = result.Mul(top.Add(poly.Of(-i).Ratio())).Quo(poly.Of(i + 1).Ratio())
	}
	return rational(result), true
}
