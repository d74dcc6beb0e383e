package recognise

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// call analyses a built-in function whose arguments are ratios of polynomials.
func (a analysis) call(tree *expr.Node) terms {
	if tree.Is(expr.Sqrt) {
		return a.squareRoot(a.terms(tree.Args[0]))
	}
	trees := tree.Args
	if tree.Is(expr.Between) && trees[2].Is(expr.Infinity) {
		trees = trees[:2]
	}
	args := each(trees, a.rational)
	if !slices.ContainsFunc(args, func(r poly.Ratio) bool { return r.Degree() > 0 }) {
		return a.unchanging(tree)
	}
	x := args[0]
	switch tree.Function {
	case expr.Binomial:
		return a.binomial(tree, x)
	case expr.Factorial:
		return a.withRatio(tree, a.factorialRatio(a.count(tree).Ratio(), 1))
	case expr.DoubleFactorial:
		return a.withRatio(tree, a.factorialRatio(a.count(tree).Ratio(), 2))
	case expr.Fibonacci, expr.Lucas, expr.Pell:
		q, weights := named(tree.Function)
		parts := a.powers(q, a.linear(tree.Args[0]))
		return parts[0].Scale(constant(weights[0])).Add(parts[1].Scale(constant(weights[1])))
	case expr.Floor, expr.Ceiling:
		return a.rounded(tree, x)
	case expr.Round, expr.Truncate: // how these round may depend on the sign
		a.sign(x)
		return a.rounded(tree, x)
	case expr.Quotient:
		return a.rounded(tree, a.divided(x, args[1]))
	case expr.Mod: // if the quotient grows by whole numbers, the remainder is constant
		a.requireWholeSteps(a.divided(x, args[1]))
	case expr.Divides:
		a.requireWholeSteps(a.divided(args[1], x))
	case expr.Abs:
		return rational(x.Mul(constant(int64(a.sign(x)))))
	case expr.Min, expr.Max:
		for _, other := range args[1:] {
			if (a.sign(other.Sub(x)) > 0) == tree.Is(expr.Max) {
				x = other
			}
		}
		return rational(x)
	case expr.Less, expr.AtMost, expr.Greater, expr.AtLeast, expr.Equal, expr.Between:
		for _, other := range args[1:] {
			a.sign(x.Sub(other))
		}
	case expr.Sign:
		a.sign(x)
	default:
		spelled := spelledOut(tree)
		a.require(spelled != nil && a.count(tree) != nil)
		return a.terms(spelled)
	}
	return a.unchanging(tree)
}

// divided returns x over a constant.
func (a analysis) divided(x, by poly.Ratio) poly.Ratio {
	a.require(by.Degree() == 0 && !by.IsZero())
	return x.Quo(by)
}

// rounded analyses a tree that rounds x. If x grows by whole numbers, what is cut off is constant.
func (a analysis) rounded(tree *expr.Node, x poly.Ratio) terms {
	a.requireWholeSteps(x)
	return rational(x.Add(poly.Constant(new(big.Rat).Sub(a.small(tree), x.First()))))
}

// count returns the argument of a function, which must be linear and not negative.
func (a analysis) count(call *expr.Node) poly.Poly {
	x := a.linear(call.Args[0])
	a.require(a.natural(x))
	return x
}

// progression returns x(x + step)(x + 2*step)..., with so many factors.
func progression(x poly.Ratio, step, count int64) poly.Ratio {
	product := constant(1)
	for i := range count {
		product = product.Mul(x.Add(constant(i * step)))
	}
	return product
}

// factorialRatio returns x(j+1)!/x(j)! for the step 1, and x(j+1)!!/x(j)!! for the step 2.
func (a analysis) factorialRatio(x poly.Ratio, step int64) poly.Ratio {
	steps := x.Quo(constant(step))
	a.requireWholeSteps(steps)
	slope := new(big.Int).Quo(steps.Above.Coefficient(1), steps.Below[0])
	a.require(x.Degree() <= 1 && isWithin(slope, -mostRatio, mostRatio))
	return progression(x.Add(constant(step)), step, slope.Int64()).Quo(progression(x, -step, -slope.Int64()))
}

func (a analysis) binomial(tree *expr.Node, top poly.Ratio) terms {
	isShort := func(k poly.Poly) bool {
		return k.Degree() < 1 && isWithin(k.Coefficient(0), 0, int64(mostRatio/max(1, top.Degree())))
	}
	polynomial := func(k poly.Poly) terms {
		count := k.Coefficient(0).Int64()
		return rational(progression(top, -1, count).Quo(progression(constant(1), 1, count)))
	}
	lower := a.linear(tree.Args[1])
	if !a.natural(lower) {
		return nil
	} else if isShort(lower) {
		return polynomial(lower)
	}
	a.requireWholeSteps(top)
	rest := top.Sub(lower.Ratio())
	if top.IsPoly() && a.natural(top.Above) {
		if !a.natural(rest.Above) {
			return nil
		} else if isShort(rest.Above) {
			return polynomial(rest.Above)
		}
	}
	// The ratio of top!/(lower! rest!) is also right where top is negative or a fraction.
	return a.withRatio(tree, a.factorialRatio(top, 1).Quo(a.factorialRatio(lower.Ratio(), 1)).Quo(a.factorialRatio(rest, 1)))
}
