package coq

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/factor"
)

// A point gives values to the variables n and k of a tree, in terms of the n and k of a scope.
type point struct{ n, k hyper.Linear }

// here returns the point at which each variable stands for itself.
func here() point { return point{hyper.Linear{N: 1}, hyper.Linear{K: 1}} }

// holds reports whether a condition is true throughout the scope. If not, it is false throughout.
func (t *table) holds(condition *expr.Node, p point) bool {
	holds := func(part *expr.Node) bool { return t.holds(part, p) }
	switch args := condition.Args; condition.Function {
	case expr.And:
		return !slices.ContainsFunc(args, func(part *expr.Node) bool { return !holds(part) })
	case expr.Or:
		return slices.ContainsFunc(args, holds)
	case expr.Not:
		return !holds(args[0])
	case expr.Less:
		return t.natural(p.index(args[1]).Sub(p.index(args[0])).Plus(-1))
	case expr.AtMost:
		return t.natural(p.index(args[1]).Sub(p.index(args[0])))
	default:
		return holds(expr.AtMost.Of(0, args[0], args[1])) && holds(expr.AtMost.Of(0, args[1], args[0]))
	}
}

// index returns the value of an index, which must be linear.
func (p point) index(tree *expr.Node) (x hyper.Linear) {
	switch args := tree.Args; {
	case tree.Kind == expr.Number:
		x.C = modest(tree.Value)
	case tree.Kind == expr.Variable && tree.Name == "n":
		x = p.n
	case tree.Kind == expr.Variable:
		x = p.k
	case tree.Kind == expr.Negate:
		x = p.index(args[0]).Times(-1)
	case tree.Kind == expr.Add:
		for _, part := range args {
			x = x.Add(p.index(part))
		}
	case tree.Kind == expr.Multiply && isConstant(args[0]):
		x = p.index(args[1]).Times(p.index(args[0]).C)
	case tree.Kind == expr.Multiply && isConstant(args[1]):
		x = p.index(args[0]).Times(p.index(args[1]).C)
	case tree.Is(expr.Quotient):
		x = quotient(p.index(args[0]), p.index(args[1]).C)
	case tree.Is(expr.Mod):
		dividend, divisor := p.index(args[0]), p.index(args[1]).C
		x = dividend.Sub(quotient(dividend, divisor).Times(divisor))
	default:
		panic(uncovered("%s where it needs something linear", brief(tree)))
	}
	modest(big.NewInt(max(x.N, -x.N, x.K, -x.K, x.C, -x.C)))
	return x
}

// quotient returns x/c rounded down, for c > 0.
func quotient(x hyper.Linear, c int64) hyper.Linear {
	if x.K%c != 0 {
		panic(uncovered("a summand that rounds a quotient of its variable"))
	}
	if x.N%c != 0 {
		check(period(big.NewRat(x.N, c).Denom().Int64()))
	}
	return hyper.Linear{N: x.N / c, K: x.K / c, C: hyper.FloorDiv(x.C, c)}
}

func isNonlinear(index *expr.Node) bool {
	return index.Find(func(n *expr.Node) bool { return n.Kind == expr.Multiply && !slices.ContainsFunc(n.Args, isConstant) }) != nil
}

// divided returns the quotient or remainder of a polynomial in n, on a class on which its remainder is constant.
func (t *table) divided(tree *expr.Node, p point) value {
	if dividend := tree.Args[0]; dividend.Has(expr.Call) || dividend.Mentions("k") {
		panic(uncovered("%s", brief(tree)))
	}
	dividend, _ := t.value(tree.Args[0], p).Rational()
	var result poly.Poly
	for i, c := range dividend.Above {
		if rest := new(big.Rat).SetFrac(c, tree.Args[1].Value); i > 0 && !rest.IsInt() {
			check(period(factor.Of(rest.Denom().Uint64())[0].Prime))
		}
		result = append(result, new(big.Int).Div(c, tree.Args[1].Value))
	}
	if tree.Is(expr.Mod) {
		return constant(new(big.Int).Mod(dividend.Above.Coefficient(0), tree.Args[1].Value))
	}
	return holonomic.Rational(poly.New(result...).Ratio())
}
