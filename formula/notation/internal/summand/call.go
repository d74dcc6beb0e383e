package summand

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// call returns the value of a built-in function.
func (s scope) call(tree *expr.Node) form {
	if len(tree.Args) == 0 {
		s.Fail(errShape)
	}
	first, last := tree.Args[0], tree.Args[len(tree.Args)-1]
	switch tree.Function {
	case expr.Factorial:
		return atoms(hyper.Up(s.atLeast(0, first)))
	case expr.Gamma:
		return atoms(hyper.Up(s.atLeast(1, first).Plus(-1)))
	case expr.DoubleFactorial: // (2h)!! is 2^h h!, and (2h-1)!! is 1*3*...*(2h-1)
		x := s.atLeast(-1, first)
		half := s.ceiling(affine{x, 2})
		if x.C&1 == 1 {
			return atoms(hyper.Atom{Step: 2, Start: 1, Arg: half})
		}
		return atoms(hyper.Pow(2, half), hyper.Up(half))
	case expr.Catalan:
		x := s.atLeast(0, first)
		return atoms(hyper.Up(x.Times(2)), hyper.Down(x), hyper.Down(x.Plus(1)))
	case expr.Binomial:
		return s.binomial(s.form(first), s.whole(last))
	case expr.Pochhammer: // it is count! binomial(x + count - 1, count)
		count := s.atLeast(0, last)
		return atoms(hyper.Up(count)).times(s.binomial(s.form(first).plus(linear(count.Plus(-1))), count))
	case expr.Floor:
		return linear(s.floor(s.affine(first)))
	case expr.Ceiling:
		return linear(s.ceiling(s.affine(first)))
	case expr.Mod:
		return s.remainder(first, last)
	case expr.Quotient:
		return s.form(first).plus(s.remainder(first, last).neg()).times(s.reciprocal(last))
	case expr.Abs:
		if s.natural(s.affine(first).Linear) {
			return s.form(first)
		}
		return s.form(first).neg()
	case expr.Min, expr.Max:
		for _, arg := range tree.Args[1:] {
			if s.isAtLeast(first, arg) == tree.Is(expr.Min) {
				first = arg
			}
		}
		return s.form(first)
	default:
		return truth(s.relation(tree))
	}
}

// atLeast returns an argument that must be an integer, and no less than a bound.
func (s scope) atLeast(bound int64, tree *expr.Node) hyper.Linear {
	x := s.whole(tree)
	if !s.natural(x.Plus(-bound)) {
		s.Fail(errUndefined)
	}
	return x
}

// binomial returns x(x-1)...(x-b+1)/b!, which is 0 for b < 0.
func (s scope) binomial(upper form, b hyper.Linear) form {
	const small = 6
	x, isAffine := upper.affine()
	if b.IsConstant() && b.C <= small {
		result := truth(b.C >= 0)
		for i := range b.C {
			result = s.modest(result.times(upper.plus(integer(-i))).times(constant(big.NewRat(1, i+1))))
		}
		return result
	} else if !isAffine {
		s.Fail(errLinear)
	}
	a := s.floor(x)
	switch {
	case x.over > 1: // x = a + p/q, and the product of the b factors is U(a+1)/U(a-b+1)/q^b
		rise := hyper.Atom{Step: x.over, Start: x.C - a.C*x.over, Arg: a.Plus(1)}
		fall := hyper.Atom{Step: rise.Step, Start: rise.Start, Inverse: true, Arg: a.Sub(b).Plus(1)}
		return atoms(rise, fall, hyper.Pow(x.over, b.Times(-1)), hyper.Down(b))
	case s.natural(a):
		return atoms(hyper.Binomial(a, b)...)
	case s.natural(b):
		return atoms(hyper.Reflected(a, b)...)
	}
	return nil
}

// remainder returns x mod m, for a constant m > 0.
func (s scope) remainder(x, m *expr.Node) form {
	dividend, divisor := s.affine(x), s.whole(m)
	if !divisor.IsConstant() || divisor.C <= 0 || divisor.C > mostSlope {
		s.Fail(errLinear)
	}
	dividend.over *= divisor.C
	return s.form(x).plus(linear(s.floor(dividend).Times(-divisor.C)))
}

func truth(holds bool) form {
	if holds {
		return integer(1)
	}
	return nil
}

// holds reports whether a condition is true on the range.
func (s scope) holds(condition *expr.Node) bool {
	return !s.isEqual(condition, expr.Integer(condition.At, 0))
}

func (s scope) isAtLeast(x, y *expr.Node) bool { return s.natural(s.affine(expr.Minus(x, y)).Linear) }

func (s scope) isEqual(x, y *expr.Node) bool {
	difference := s.affine(expr.Minus(x, y)).Linear
	return s.natural(difference) && s.natural(difference.Times(-1))
}

// relation returns the value of a function that is true or false.
func (s scope) relation(tree *expr.Node) bool {
	x, y := tree.Args[0], tree.Args[len(tree.Args)-1]
	switch tree.Function {
	case expr.Equal:
		return s.isEqual(x, y)
	case expr.AtLeast:
		return s.isAtLeast(x, y)
	case expr.AtMost:
		return s.isAtLeast(y, x)
	case expr.Greater:
		return !s.isAtLeast(y, x)
	case expr.Less:
		return !s.isAtLeast(x, y)
	case expr.Divides:
		return len(s.remainder(y, x)) == 0
	case expr.And:
		return !slices.ContainsFunc(tree.Args, func(part *expr.Node) bool { return !s.holds(part) })
	case expr.Or:
		return slices.ContainsFunc(tree.Args, s.holds)
	case expr.Not:
		return !s.holds(x)
	default:
		s.Fail(errShape)
		return false
	}
}
