package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

func call(name string, args ...*expr.Node) *expr.Node {
	return expr.Lookup(name).Of(0, args...)
}

func operation(kind expr.Kind, args ...*expr.Node) *expr.Node {
	return &expr.Node{Kind: kind, Args: args}
}

func number(x int64) *expr.Node { return &expr.Node{Kind: expr.Number, Value: big.NewInt(x)} }

func difference(x, y *expr.Node) *expr.Node {
	return operation(expr.Add, x, operation(expr.Negate, y))
}

// spelledOut returns a named sequence in terms of factorials, binomials and sums, or nil.
// That is right where the argument is an integer and not negative.
func spelledOut(tree *expr.Node) *expr.Node {
	if len(tree.Args) != 1 {
		return nil
	}
	x, i := tree.Args[0], &expr.Node{Kind: expr.Variable, Name: "#"}
	sum := func(body, from, to *expr.Node) *expr.Node {
		return &expr.Node{Kind: expr.Sum, Name: i.Name, Args: []*expr.Node{body, from, to}}
	}
	switch tree.Name {
	case "catalan":
		return operation(expr.Divide, call("binomial", operation(expr.Add, x, x), x), operation(expr.Add, x, number(1)))
	case "leftfactorial":
		return sum(call("factorial", i), number(0), difference(x, number(1)))
	case "harmonic":
		return sum(operation(expr.Divide, number(1), i), number(1), x)
	case "subfactorial":
		sign := operation(expr.Power, operation(expr.Negate, number(1)), i)
		return operation(expr.Multiply, call("factorial", x), sum(operation(expr.Divide, sign, call("factorial", i)), number(0), x))
	}
	return nil
}

// call returns a recipe for the functions that grow too quickly to be written down.
func (s scope) call(tree *expr.Node) (far.Number, error) {
	switch tree.Name {
	case "binomial", "pochhammer", "factorial", "doublefactorial", "fibonacci", "lucas":
	default:
		if spelledOut(tree) == nil {
			return nil, errShape
		}
	}
	n, err := s.integer(tree.Args[len(tree.Args)-1])
	if err != nil || n.Sign() < 0 {
		return nil, errShape
	}
	switch tree.Name {
	case "binomial", "pochhammer":
		x, err := s.small(tree.Args[0])
		if err != nil {
			return nil, err
		}
		if tree.Name == "binomial" {
			return binomial(x, n), nil
		}
		return pochhammer(x, n), nil
	case "factorial":
		return far.Factorial(n), nil
	case "doublefactorial":
		half := new(big.Int).Rsh(plus(n, 1), 1)
		if n.Bit(0) == 1 {
			return far.Rising(big.NewInt(1), big.NewInt(2), half), nil
		}
		return far.Product(far.Power(integer(2), half), far.Factorial(half)), nil
	case "fibonacci":
		return far.Coefficients(poly.Of(0, 1), poly.Of(1, -1, -1)).At(s.ctx, n)
	case "lucas":
		return far.Coefficients(poly.Of(2, -1), poly.Of(1, -1, -1)).At(s.ctx, n)
	}
	return s.value(spelledOut(tree))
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
