package expand

import (
	"math"
	"slices"

	"example.com/openchess.git/formula/internal/power"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
	"example.com/openchess.git/internal/limit"
)

// A variable stands for an integer or, if that is set, a series.
type variable struct {
	name     string
	number   int64 // for a series, the power of the ring's variable that it is, or 0
	series   *power.Series
	solution *expr.Node // the equation that gives the series, or nil for the variable of the series itself
}

func (e *expander) variable(name string) *variable {
	for i := len(e.variables) - 1; i >= 0; i-- {
		if e.variables[i].name == name {
			return &e.variables[i]
		}
	}
	e.unsupported("the variable " + name)
	return nil
}

// closed returns the tree with no other variable than that of the series, for the plain evaluator.
func (e *expander) closed(tree *expr.Node) *expr.Node {
	for i, v := range slices.Backward(e.variables) {
		if v.solution != nil {
			tree = tree.Substitute(v.name, func(*expr.Node) *expr.Node { return v.solution })
		} else if v.series == nil && e.variable(v.name) == &e.variables[i] {
			tree = tree.With(v.name, v.number)
		}
	}
	e.exact.Spend(100 * int64(tree.Size()))
	return tree
}

// isNumber reports whether a tree has no series in it, and calls no function that has.
func (e *expander) isNumber(tree *expr.Node) bool {
	isUsed := func(v variable) bool { return v.series != nil && tree.Mentions(v.name) }
	hasSeries := func(c expr.Case) bool { return c.Variable != "" }
	return !slices.ContainsFunc(e.variables, isUsed) && tree.Find(func(m *expr.Node) bool {
		return m.Kind == expr.Apply && slices.ContainsFunc(e.d.Line.Functions[m.Name], hasSeries)
	}) == nil
}

// number returns the exact value of a tree.
func (e *expander) number(tree *expr.Node) exact.Number {
	if n, ok := e.small(tree); ok {
		return exact.Int(n)
	}
	return e.exact.Number(e.closed(tree))
}

// integer returns an index or a power of x.
func (e *expander) integer(tree *expr.Node) int64 {
	n, ok := e.number(tree).Int64()
	if !ok {
		e.exact.Fail(limit.Errorf("an index or a limit must be an integer below 2^63"))
	}
	return n
}

// small returns the value of a tree if it is an integer, and is quickly found in words. It spares each part of a long
// sum the plain evaluator's big numbers.
func (e *expander) small(tree *expr.Node) (n int64, ok bool) {
	switch tree.Kind {
	case expr.Number:
		return tree.Value.Int64(), tree.Value.BitLen() < 62
	case expr.Variable:
		v := e.variable(tree.Name)
		return v.number, v.series == nil && fits(float64(v.number))
	case expr.Negate:
		n, ok = e.small(tree.Args[0])
		return -n, ok
	case expr.Add, expr.Multiply, expr.Divide, expr.Power:
		n, ok = e.small(tree.Args[0])
		for _, arg := range tree.Args[1:] {
			if next, isSmall := e.small(arg); ok && isSmall {
				n, ok = operate(tree.Kind, n, next)
			} else {
				return 0, false
			}
		}
		return n, ok
	default:
		return 0, false
	}
}

// monomial returns a tree as c*x^n, if [expander.small] gives those. Most factors of a long product are sums of two.
func (e *expander) monomial(tree *expr.Node) (c, n int64, ok bool) {
	switch tree.Kind {
	case expr.Negate:
		c, n, ok = e.monomial(tree.Args[0])
		return -c, n, ok
	case expr.Multiply:
		if factor, isSmall := e.small(tree.Args[0]); isSmall {
			c, n, ok = e.monomial(tree.Args[1])
			return factor * c, n, ok && fits(float64(factor)*float64(c))
		}
	case expr.Power:
		if c, n, ok = e.monomial(tree.Args[0]); ok && c == 1 {
			exponent, isSmall := e.small(tree.Args[1])
			return 1, n * exponent, isSmall && math.Abs(float64(n)*float64(exponent)) <= math.MaxInt32
		}
	case expr.Variable:
		if v := e.variable(tree.Name); v.series != nil {
			return 1, v.number, v.number != 0
		}
	default:
	}
	c, ok = e.small(tree)
	return c, 0, ok
}

func fits(x float64) bool { return -(1<<61) < x && x < 1<<61 }

func operate(kind expr.Kind, a, b int64) (n int64, ok bool) {
	switch kind {
	case expr.Add:
		return a + b, fits(float64(a + b))
	case expr.Multiply:
		return a * b, fits(float64(a) * float64(b))
	case expr.Divide:
		if b == 0 {
			return 0, false
		}
		return a / b, a%b == 0
	default:
		if a == -1 {
			return 1 - b&1*2, true
		}
		for n, ok = 1, 0 <= b && b < 62; ok && b > 0; b-- {
			n, ok = operate(expr.Multiply, n, a)
		}
		return n, ok
	}
}

// startLength is how many coefficients the plain evaluator is asked for.
const startLength = 24

// beginning returns the exact series of a tree below the given power of the ring's variable, or as far as it is known.
func (e *expander) beginning(tree *expr.Node, known int64) series.Series {
	tree = e.closed(tree).Substitute(e.d.Variable, func(x *expr.Node) *expr.Node {
		return expr.New(expr.Power, x.At, x, expr.Integer(x.At, e.root))
	})
	return e.exact.Expand(tree, e.d.Variable, known)
}

// leading returns the series of a tree without the first powers that cancel, and its exact first coefficient.
func (e *expander) leading(tree *expr.Node, s power.Series) (_ power.Series, first exact.Number) {
	if s.IsMonic {
		return s, exact.Int(1)
	}
	for _, powers := range [...]int64{2, startLength} {
		start := e.beginning(tree, s.Low+min(powers*max(s.Step(), 1), s.Known-s.Low))
		if s = s.From(min(start.Valuation(), s.Known)); len(start.Monomials) > 0 && start.Valuation() == s.Low && s.Low < s.Known {
			first = start.Monomials[0].Coefficient
			s.IsMonic = first.Is(1)
			break
		}
	}
	return s, first
}

// settled returns the value of a tree whose lowest power matters, as that of a divisor does.
func (e *expander) settled(tree *expr.Node) power.Series { return e.settle(tree, e.value(tree)) }

func (e *expander) settle(tree *expr.Node, s power.Series) power.Series {
	if s.Low < s.Known && s.Coefficient(s.Low) == 0 && !e.isNumber(tree) {
		s, _ = e.leading(tree, s)
	}
	return s
}
