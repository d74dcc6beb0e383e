package recognise

import (
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// A field holds the functions of x that an expansion has met, so that it adjoins each only once.
type field struct {
	functions holonomic.Extension
	adjoined  []adjoined
	unknowns  []int // the symbols that stand for a series while its equation is read
}

type adjoined struct {
	function expr.Function
	degree   int // of a root
	argument terms
	value    terms
}

func (f *field) hasUnknown(p terms) bool {
	return slices.ContainsFunc(f.unknowns, func(symbol int) bool { return len(p.ByPowersOf(symbol)) > 1 })
}

// once returns a function at an argument, and calls adjoin only the first time.
func (f *field) once(function expr.Function, degree int, argument terms, adjoin func() terms) terms {
	for _, known := range f.adjoined {
		if known.function == function && known.degree == degree && known.argument.Equal(argument) {
			return known.value
		}
	}
	value := adjoin()
	f.adjoined = append(f.adjoined, adjoined{function, degree, argument, value})
	return value
}

// monomialsUnder estimates how many monomials in other symbols than roots the derivatives of p have.
func (f *field) monomialsUnder(p terms) (count float64) {
	for _, t := range p {
		divisors := 1.0
		for _, power := range t.Monomial {
			if function := f.functions[power.Symbol]; function.Degree == 0 && !function.IsUnit {
				divisors *= float64(power.Exponent + 1)
			}
		}
		if !f.functions.IsAlgebraic(terms{t}) {
			count += divisors
		}
	}
	return max(1, count)
}

// spendOnSearch counts, before it is done, the work of finding a dependency among so many
// monomials times those in the roots.
func (x expansion) spendOnSearch(monomials float64, p terms) {
	dimension := monomials
	for _, f := range x.functions {
		if f.Degree > 0 {
			dimension *= float64(f.Degree)
		}
		p = slices.Concat(p, f.Power)
	}
	x.meter.Spend(int64(min(math.Pow(dimension, 4)*float64(holonomic.Work(p, p))/2, 2e9)))
}

func (x expansion) reciprocal(p terms) terms {
	if _, ok := p.Rational(); !ok {
		x.spendOnSearch(1, p)
	}
	inverse, err := x.functions.Inverse(x.ctx, p)
	x.check(err)
	return inverse
}

// solve returns a series y at which a quotient is 0.
func (x expansion) solve(equation func(y quotient) quotient) terms {
	y := len(x.functions)
	x.functions, x.unknowns = append(x.functions, holonomic.Function{}), append(x.unknowns, y)
	return x.rootOf(x.tree, equation(whole(holonomic.Only(y))).above.ByPowersOf(y))
}

func (x expansion) rootOf(tree *expr.Node, coefficients []terms) terms {
	const mostRootDegree = 16
	x.require(len(coefficients) > 1 && len(coefficients) <= mostRootDegree+1)
	x.spendOnSearch(float64(len(coefficients)-1), slices.Concat(coefficients...))
	root, err := x.functions.Root(x.ctx, x.inX(tree).String(), coefficients)
	x.check(err)
	return root
}

func (x expansion) root(radicand *expr.Node, p terms, degree int) terms {
	tree := expr.New(expr.Power, 0, radicand, expr.New(expr.Divide, 0, number(1), number(int64(degree))))
	return x.once(expr.Sqrt, degree, p, func() terms {
		return x.rootOf(tree, slices.Concat([]terms{p.Neg()}, make([]terms, degree-1), []terms{rational(constant(1))}))
	})
}

// innerDerivative returns the derivative of the argument of an exponential or a sine. Unless it is
// algebraic, the function has no linear differential equation.
func (x expansion) innerDerivative(p terms) terms {
	derivative := x.functions.Derivative(p)
	x.require(x.functions.IsAlgebraic(derivative))
	return derivative
}

func (x expansion) exp(p terms) terms {
	return x.once(expr.Exp, 0, p, func() terms {
		e := holonomic.Only(len(x.functions))
		derivative := x.innerDerivative(p).Mul(e)
		x.functions = append(x.functions, holonomic.Function{Text: x.textOf(expr.Exp), Derivative: derivative, IsUnit: true})
		return e
	})
}

// textOf returns the text of a function at the argument of the tree under way.
func (x expansion) textOf(f expr.Function) string {
	return x.inX(f.Of(0, x.tree.Args[len(x.tree.Args)-1])).String()
}

// sinCos returns the sine, whose symbol is followed by that of the cosine.
func (x expansion) sinCos(p terms) (sin, cos terms) {
	sin = x.once(expr.Sin, 0, p, func() terms {
		inner, sin, cos := x.innerDerivative(p), holonomic.Only(len(x.functions)), holonomic.Only(len(x.functions)+1)
		x.functions = append(x.functions,
			holonomic.Function{Text: x.textOf(expr.Sin), Derivative: inner.Mul(cos)},
			holonomic.Function{Text: x.textOf(expr.Cos), Derivative: inner.Mul(sin).Neg()})
		return sin
	})
	return sin, holonomic.Only(sin[0].Monomial[0].Symbol + 1)
}

// call returns a function of one series.
func (x expansion) call(tree *expr.Node) terms {
	if tree.Is(expr.Reversion) {
		x.require(len(x.bound) == 0 && x.self == nil)
		return x.solve(func(y quotient) quotient {
			inner := x
			inner.x = y
			return x.add(inner.of(tree.Args[0]), x.x.neg())
		})
	}
	p, one, half := x.polynomial(tree.Args[0]), rational(constant(1)), poly.Constant(big.NewRat(1, 2))
	x.require(!x.hasUnknown(x.x.above) || !tree.Is(expr.Derivative, expr.Integral))
	integral := func(derivative terms) terms {
		return x.once(tree.Function, 0, p, func() terms {
			x.functions = append(x.functions, holonomic.Function{Text: x.inX(tree).String(), Derivative: derivative})
			return holonomic.Only(len(x.functions) - 1)
		})
	}
	over := func(below terms) terms { return integral(x.times(x.functions.Derivative(p), x.reciprocal(below))) }
	square := expr.New(expr.Power, 0, tree.Args[0], number(2))
	switch tree.Function {
	case expr.Sqrt:
		return x.root(tree.Args[0], p, 2)
	case expr.Exp:
		return x.exp(p)
	case expr.Sinh:
		return x.exp(p).Sub(x.reciprocal(x.exp(p))).Scale(half)
	case expr.Cosh:
		return x.exp(p).Add(x.reciprocal(x.exp(p))).Scale(half)
	case expr.Sin:
		sin, _ := x.sinCos(p)
		return sin
	case expr.Cos:
		_, cos := x.sinCos(p)
		return cos
	case expr.Log:
		return over(p)
	case expr.Arctan:
		return over(one.Add(x.times(p, p)))
	case expr.Arctanh:
		return over(one.Sub(x.times(p, p)))
	case expr.Arcsin:
		return over(x.root(expr.Minus(number(1), square), one.Sub(x.times(p, p)), 2))
	case expr.Arcsinh:
		return over(x.root(expr.New(expr.Add, 0, number(1), square), one.Add(x.times(p, p)), 2))
	case expr.Integral:
		return integral(p)
	default:
		x.require(tree.Is(expr.Derivative))
		return x.functions.Derivative(p)
	}
}
