package recognise

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// placed gives the failure of a tree its place in the text, unless it has one.
func (s scope) placed(tree *expr.Node, err error) error {
	if err == nil || s.search == nil || errors.As(err, new(*expr.Error)) {
		return err
	}
	return &expr.Error{Text: s.Line.Text, At: tree.At, Cause: err}
}

// describe returns a tree in terms of n, for a derivation. Elsewhere nobody reads it.
func (a *analysis) describe(tree *expr.Node) string {
	if a.index == nil {
		return ""
	}
	const placeholder = " " // keeps n apart from any variable of that name in the tree
	for _, v := range tree.FreeVariables() {
		x, moves := a.moving[v.Name]
		if !moves && a.variables[v.Name] != nil {
			x = poly.Constant(a.variables[v.Name])
		}
		if x.Below != nil {
			tree = tree.Substitute(v.Name, func(*expr.Node) *expr.Node { return a.inIndex(x, placeholder) })
		}
	}
	return tree.Substitute(placeholder, func(*expr.Node) *expr.Node { return expr.Named(expr.Variable, 0, "n") }).String()
}

// describePart returns the text of A or B, which is part 0 or 1, for a power of a quadratic.
func (a *analysis) describePart(q quadratic, exponent poly.Poly, part int) string {
	e := expr.Named(expr.Variable, 0, "e")
	for _, f := range []expr.Function{expr.Fibonacci, expr.Pell} {
		if own, _ := named(f); own.key() == q.key() {
			return a.bind(e.Name, exponent.Add(poly.Of(int64(part-1))).Ratio()).describe(f.Of(0, e))
		}
	}
	square, power := treeOf(poly.New(new(big.Int).Neg(q.norm), q.trace), "r"), a.bind(e.Name, exponent.Ratio()).describe(e)
	return fmt.Sprintf("%c in (%s*r)^(%s) = A + B*r, where r^2 = %v", "AB"[part], q.scale.RatString(), power, square)
}

// inIndex returns a function of j as a tree in the index, which has the given name.
func (a *analysis) inIndex(x poly.Ratio, name string) *expr.Node {
	j := poly.NewRatio(poly.New(new(big.Int).Neg(a.index[0]), big.NewInt(1)), poly.New(a.index[1]))
	at := func(p poly.Poly) poly.Ratio {
		value := poly.Of().Ratio()
		for _, c := range slices.Backward(p) {
			value = value.Mul(j).Add(poly.New(c).Ratio())
		}
		return value
	}
	if x = at(x.Above).Quo(at(x.Below)); x.Below.Equal(poly.Of(1)) {
		return treeOf(x.Above, name)
	}
	return expr.New(expr.Divide, 0, treeOf(x.Above, name), treeOf(x.Below, name))
}

func treeOf(p poly.Poly, name string) *expr.Node {
	var parts []*expr.Node
	for i, c := range slices.Backward(p) {
		part, power := &expr.Node{Kind: expr.Number, Value: new(big.Int).Abs(c)}, expr.Named(expr.Variable, 0, name)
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
