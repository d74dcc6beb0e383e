package coq

import (
	"math/big"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// The trees of this package stand in no text, so all their places are 0.

func number(c int64) *expr.Node { return expr.Integer(0, c) }

func rational(x *big.Rat) *expr.Node {
	tree := &expr.Node{Kind: expr.Number, Value: new(big.Int).Abs(x.Num())}
	if x.Sign() < 0 {
		tree = negated(tree)
	}
	if x.IsInt() {
		return tree
	}
	return over(tree, &expr.Node{Kind: expr.Number, Value: x.Denom()})
}

func variable(name string) *expr.Node { return expr.Named(expr.Variable, 0, name) }

func apply(name string, x *expr.Node) *expr.Node { return expr.Named(expr.Apply, 0, name, x) }

func plus(x *expr.Node, c int64) *expr.Node {
	if c == 0 {
		return x
	}
	return expr.New(expr.Add, 0, x, number(c))
}

func negated(x *expr.Node) *expr.Node { return expr.New(expr.Negate, 0, x) }

func times(x, y *expr.Node) *expr.Node {
	if x.Equal(number(1)) {
		return y
	} else if y.Equal(number(1)) {
		return x
	}
	return expr.New(expr.Multiply, 0, x, y)
}

func over(x, y *expr.Node) *expr.Node { return expr.New(expr.Divide, 0, x, y) }

func each[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// brief returns a tree for a message.
func brief(tree *expr.Node) string { return expr.Excerpt(tree.String(), 60) }

func isConstant(tree *expr.Node) bool { return !tree.Has(expr.Variable, expr.Term, expr.Apply) }
