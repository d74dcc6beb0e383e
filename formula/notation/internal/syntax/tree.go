// Package syntax reads formulas as people write them, and returns them as trees.
package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

type (
	Node       = expr.Node
	Kind       = expr.Kind
	Line       = expr.Line
	Statement  = expr.Statement
	Case       = expr.Case
	Parameter  = expr.Parameter
	Error      = expr.Error
	OtherEntry = expr.OtherEntry
	Reading    = expr.Reading
	Doubt      = expr.Doubt
)

const (
	Number, Variable, Term, Add, Negate, Multiply = expr.Number, expr.Variable, expr.Term, expr.Add, expr.Negate, expr.Multiply
	Divide, Power, Call, Apply, Series, If        = expr.Divide, expr.Power, expr.Call, expr.Apply, expr.Series, expr.If
	Sum, Product, DivisorSum, DivisorProduct      = expr.Sum, expr.Product, expr.DivisorSum, expr.DivisorProduct
	Coefficient, Dirichlet, Solution              = expr.Coefficient, expr.Dirichlet, expr.Solution
)

var (
	node, binder, integer, minus, both = expr.New, expr.Named, expr.Integer, expr.Minus, expr.Both
	Linear, Excerpt                    = expr.Linear, expr.Excerpt
)

func named(name string) expr.Function {
	f := expr.Function(1)
	for f.String() != name {
		f++
	}
	return f
}

func call(function string, at int, args ...*Node) *Node { return named(function).Of(at, args...) }

func variable(at int, name string) *Node { return &Node{Kind: Variable, At: at, Name: name} }

func always(at int) *Node { return call("=", at, integer(at, 0), integer(at, 0)) }
