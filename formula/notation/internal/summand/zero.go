package summand

import (
	"cmp"
	"errors"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// multiply follows the convention that a factor of 0 excuses a fraction where the other needs an integer.
func (s scope) multiply(left, right *expr.Node) form {
	var f, g form
	leftErr, rightErr := s.Run(func() { f = s.form(left) }), s.Run(func() { g = s.form(right) })
	switch {
	case leftErr == nil && rightErr == nil:
		return f.times(g)
	case leftErr == nil && len(f) == 0:
		s.excuse(right, s.form)
	case rightErr == nil && len(g) == 0:
		s.excuse(left, s.form)
	default:
		s.Fail(cmp.Or(leftErr, rightErr))
	}
	return nil
}

// excuse fails unless fractions are all that keeps a tree from being translated. A translation stops at
// the first of them, and so would miss a pole in the rest of the tree.
func (s scope) excuse(tree *expr.Node, translate func(*expr.Node) form) {
	err := s.Run(func() { translate(tree) })
	switch {
	case err == nil:
	case !errors.Is(err, errFraction):
		s.Fail(err)
	case tree.Kind == expr.Multiply || tree.Kind == expr.Negate:
		for _, factor := range tree.Args {
			s.excuse(factor, translate)
		}
	case tree.Kind == expr.Divide:
		s.excuse(tree.Args[0], translate)
		s.excuse(tree.Args[1], s.reciprocal)
	case tree.Kind == expr.Power:
		s.excuse(tree.Args[0], s.reciprocal)
		s.affine(tree.Args[1])
	case tree.Is(expr.Factorial, expr.DoubleFactorial, expr.Gamma, expr.Catalan, expr.Binomial, expr.Pochhammer):
		for _, arg := range tree.Args {
			s.form(arg)
		}
	default:
		s.Fail(err)
	}
}
