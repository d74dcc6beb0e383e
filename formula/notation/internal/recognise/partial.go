package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// partial analyses a sum whose limits move up, or a product whose upper limit does. The body must not move.
func (a *analysis) partial(tree *expr.Node) (terms, error) {
	if a.moves(expr.Named(tree.Kind, tree.At, tree.Name, tree.Args[0], number(0), number(0))) {
		return nil, errShape
	}
	first, err := a.linear(expr.Ceiling.Of(tree.At, tree.Args[1]))
	if err != nil {
		return nil, err
	}
	last, err := a.linear(expr.Floor.Of(tree.At, tree.Args[2]))
	end := last.Add(poly.Of(1))
	switch {
	case err != nil:
		return nil, err
	case max(first.Degree(), last.Degree()) < 1 || !a.natural(end.Add(first.Neg())):
		return a.constant(tree)
	case tree.Kind == expr.Product && first.Degree() < 1:
		return a.partialProduct(tree, end)
	case tree.Kind == expr.Product:
		return nil, errShape
	}
	start, err := a.firstSum(tree, first.Coefficient(0), end.Coefficient(0))
	if err != nil {
		return nil, err
	}
	i := a.add(called(a.describe(tree)), start)
	a.pending = append(a.pending, func() error { // the body may have the term that is being solved for
		entering, err := a.outside().passed(tree, end)
		if err != nil {
			return err
		}
		leaving, err := a.outside().passed(tree, first)
		a.system[i] = holonomic.Only(i).Add(sumOf(entering)).Add(sumOf(leaving).Neg())
		return err
	})
	return holonomic.Only(i), nil
}

// firstSum returns a partial sum at j = 0. One that a rule takes over its own terms is listed,
// for to recognise it would need that rule again.
func (a *analysis) firstSum(tree *expr.Node, first, end *big.Int) (far.Number, error) {
	isOwn := func(n *expr.Node) bool {
		return n.Kind == expr.Term || n.Kind == expr.Apply && n.Name == a.solving.name
	}
	if a.shapeOnly {
		return nil, nil
	} else if a.solving.function == nil || !a.mentions(tree.Args[0], isOwn) {
		return a.value(tree)
	}
	parts, err := a.list(tree, first, minus(end, first), 1)
	return far.Sum(parts...), err
}

// passed returns the terms of a loop that a limit passes in one step, from its own place on.
func (a *analysis) passed(loop *expr.Node, bound poly.Poly) (parts []terms, err error) {
	slope := bound.Coefficient(1)
	if slope.Sign() < 0 || slope.Cmp(big.NewInt(2*mostRatio)) > 0 {
		return nil, errShape
	}
	parts = make([]terms, slope.Int64())
	for i := range parts {
		if parts[i], err = a.bind(loop.Name, bound.Add(poly.Of(int64(i))).Ratio()).terms(loop.Args[0]); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

func (a *analysis) partialProduct(tree *expr.Node, end poly.Poly) (terms, error) {
	factors, err := a.passed(tree, end)
	if err != nil {
		return nil, err
	}
	ratio := unit()
	for _, factor := range factors {
		r, ok := factor.Rational()
		if ratio = ratio.Mul(r); !ok || !a.nonzero(r.Above) || ratio.Degree() > mostRatio {
			return nil, errShape
		}
	}
	return a.withRatio(tree, ratio)
}
