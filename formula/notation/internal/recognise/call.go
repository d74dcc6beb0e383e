package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/notation/internal/expr"
)

func number(x int64) *expr.Node { return expr.Integer(0, x) }

// spelledOut returns a named sequence in terms of factorials, binomials and sums, or nil.
// That is right where the argument is an integer and not negative.
func spelledOut(tree *expr.Node) *expr.Node {
	if len(tree.Args) != 1 {
		return nil
	}
	at := tree.At
	x, i := tree.Args[0], expr.Named(expr.Variable, at, "i")
	sum := func(body, from, to *expr.Node) *expr.Node { return expr.Named(expr.Sum, at, i.Name, body, from, to) }
	switch tree.Function {
	case expr.Catalan:
		central := expr.Binomial.Of(at, expr.New(expr.Multiply, at, number(2), x), x)
		return expr.New(expr.Divide, at, central, expr.New(expr.Add, at, x, number(1)))
	case expr.LeftFactorial:
		return sum(expr.Factorial.Of(at, i), number(0), expr.Minus(x, number(1)))
	case expr.Harmonic:
		return sum(expr.New(expr.Divide, at, number(1), i), number(1), x)
	case expr.Subfactorial:
		part := expr.New(expr.Divide, at, expr.New(expr.Power, at, number(-1), i), expr.Factorial.Of(at, i))
		return expr.New(expr.Multiply, at, expr.Factorial.Of(at, x), sum(part, number(0), x))
	default:
		return nil
	}
}

// call returns a recipe for the functions that grow too quickly to be written down.
func (s scope) call(tree *expr.Node) (far.Number, error) {
	if spelledOut(tree) == nil &&
		!tree.Is(expr.Binomial, expr.Pochhammer, expr.Factorial, expr.DoubleFactorial, expr.Fibonacci, expr.Lucas, expr.Pell) {
		return nil, errShape
	}
	n, err := s.integer(tree.Args[len(tree.Args)-1])
	if err != nil || n.Sign() < 0 && !tree.Is(expr.Fibonacci, expr.Lucas, expr.Pell) {
		return nil, errShape
	}
	switch tree.Function {
	case expr.Binomial, expr.Pochhammer:
		x, err := s.small(tree.Args[0])
		if err != nil {
			return nil, err
		}
		if tree.Is(expr.Binomial) {
			return binomial(x, n), nil
		}
		return pochhammer(x, n), nil
	case expr.Factorial:
		return far.Factorial(n), nil
	case expr.DoubleFactorial:
		half := new(big.Int).Rsh(plus(n, 1), 1)
		if n.Bit(0) == 1 {
			return far.Rising(big.NewInt(1), big.NewInt(2), half), nil
		}
		return far.Product(far.Power(integer(2), half), far.Factorial(half)), nil
	case expr.Fibonacci, expr.Lucas, expr.Pell:
		q, weights := named(tree.Function)
		return q.combination(n, weights), nil
	default:
		return s.value(spelledOut(tree))
	}
}

// pochhammer returns x(x+1)...(x+count-1).
func pochhammer(x *big.Rat, count *big.Int) far.Number {
	return far.Quotient(far.Rising(x.Num(), x.Denom(), count), far.Power(far.Integer(x.Denom()), count))
}

// binomial returns x(x-1)...(x-k+1)/k!, for k >= 0.
func binomial(x *big.Rat, k *big.Int) far.Number {
	if x.IsInt() && x.Sign() >= 0 {
		if k = earlier(k, minus(x.Num(), k)); k.Sign() < 0 {
			return integer(0)
		}
	}
	least := new(big.Rat).Sub(x, new(big.Rat).SetInt(plus(k, -1)))
	return far.Quotient(pochhammer(least, k), far.Factorial(k))
}
