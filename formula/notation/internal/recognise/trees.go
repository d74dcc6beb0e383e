package recognise

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

func number(x int64) *expr.Node { return expr.Integer(0, x) }

func variable(name string) *expr.Node { return expr.Named(expr.Variable, 0, name) }

func fractionTree(x *big.Rat) *expr.Node { return ratioTree(poly.Constant(x), "") }

func ratioTree(r poly.Ratio, name string) *expr.Node {
	if r.IsPoly() {
		return polyTree(r.Above, name)
	}
	return expr.New(expr.Divide, 0, polyTree(r.Above, name), polyTree(r.Below, name))
}

func polyTree(p poly.Poly, name string) *expr.Node {
	var parts []*expr.Node
	for i, c := range slices.Backward(p) {
		part, power := &expr.Node{Kind: expr.Number, Value: new(big.Int).Abs(c)}, variable(name)
		if i > 1 {
			power = expr.New(expr.Power, 0, power, number(int64(i)))
		}
		if i > 0 && c.BitLen() == 1 {
			part = power
		} else if i > 0 {
			part = expr.New(expr.Multiply, 0, part, power)
		}
		if c.Sign() < 0 {
			parts = append(parts, expr.New(expr.Negate, 0, part))
		} else if c.Sign() > 0 {
			parts = append(parts, part)
		}
	}
	switch len(parts) {
	case 0:
		return number(0)
	case 1:
		return parts[0]
	}
	return expr.New(expr.Add, 0, parts...)
}

// spelledOut returns a named sequence in terms of factorials, binomials and sums, or nil.
// That is right where the argument is an integer and not negative.
func spelledOut(tree *expr.Node) *expr.Node {
	at, x, i := tree.At, tree.Args[0], expr.Named(expr.Variable, tree.At, "i")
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

// describe returns a tree in terms of n, for a derivation. Elsewhere nobody reads it.
func (a analysis) describe(tree *expr.Node) string {
	if a.index == nil {
		return ""
	}
	const placeholder = " " // keeps n apart from any variable of that name in the tree
	j := poly.NewRatio(poly.New(new(big.Int).Neg(a.index[0]), big.NewInt(1)), poly.New(a.index[1]))
	inIndex := func(p poly.Poly) poly.Ratio {
		value := constant(0)
		for _, c := range slices.Backward(p) {
			value = value.Mul(j).Add(poly.New(c).Ratio())
		}
		return value
	}
	for name, first := range a.variables {
		x := poly.Constant(first)
		if moving, ok := a.moving[name]; ok {
			x = inIndex(moving.Above).Quo(inIndex(moving.Below))
		}
		tree = tree.Substitute(name, func(*expr.Node) *expr.Node { return ratioTree(x, placeholder) })
	}
	return tree.Substitute(placeholder, func(*expr.Node) *expr.Node { return variable("n") }).String()
}
