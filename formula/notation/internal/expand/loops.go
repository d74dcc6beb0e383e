package expand

import (
	"math"
	"slices"

	"example.com/openchess.git/formula/internal/power"
	"example.com/openchess.git/formula/notation/internal/expr"
)

// loop returns a sum or a product.
func (e *expander) loop(tree *expr.Node) power.Series {
	r := e.ring
	if tree.Kind == expr.Product || tree.Kind == expr.DivisorProduct {
		return e.product(tree, 1)
	}
	var sum power.Sum
	first, last := e.limits(tree)
	e.each(tree, first, last, func() { r.Include(&sum, e.value(tree.Args[0]), 1) })
	if isInfinite(tree) {
		return r.Total(&sum).Truncate(r.Precision)
	}
	return r.Total(&sum)
}

// A partial product is the last value of a product, or of its inverse.
type partial struct {
	first, last, precision int64
	exponent               int32
	value                  power.Series
}

// product returns a product to the power 1 or -1. One that has only gained factors since it was last met
// takes in just those, as in Sum_{k>=0} x^(k^2)/Product_{j=1..k} (1-x^j).
func (e *expander) product(tree *expr.Node, exponent int32) power.Series {
	first, last := e.limits(tree)
	p, next, isKept := power.Product{Unit: e.root}, first, e.hasFixedFactors(tree)
	old, ok := e.partials[tree]
	if isKept && ok && old.first == first && old.last <= last && old.precision == e.ring.Precision && old.exponent == exponent {
		e.ring.Multiply(&p, old.value, 1)
		next = max(first, old.last+1)
	}
	e.each(tree, next, last, func() { e.factor(&p, tree.Args[0], exponent) })
	s := e.ring.Result(&p)
	if isKept {
		e.partials[tree] = partial{first, last, e.ring.Precision, exponent, s}
	}
	return s
}

// hasFixedFactors reports whether each factor of a product is the same series whenever the product is met.
func (e *expander) hasFixedFactors(product *expr.Node) bool {
	isOuter := func(v *expr.Node) bool { return v.Name != product.Name && v.Name != e.d.Variable }
	return product.Kind == expr.Product && e.root != 0 && e.calls == 0 && e.variable(e.d.Variable).number != 0 &&
		!product.Has(expr.Series) && !slices.ContainsFunc(product.Args[0].FreeVariables(), isOuter)
}

func isInfinite(loop *expr.Node) bool {
	from := loop.Args[1]
	return len(loop.Args) == 3 && (loop.Args[2].Is(expr.Infinity) || from.Kind == expr.Negate && from.Args[0].Is(expr.Infinity))
}

// each visits the values of a loop's variable.
func (e *expander) each(loop *expr.Node, first, last int64, visit func()) {
	whole := int64(0) // which k must divide
	if len(loop.Args) == 2 {
		whole = last
	}
	e.variables = append(e.variables, variable{name: loop.Name})
	own := len(e.variables) - 1
	start, mark, cost := e.exact.Left(), e.exact.Left(), int64(0)
	for k, done := first, int64(1); k <= last; k, done = k+1, done+1 {
		if e.exact.Spend(5); whole == 0 || whole%k == 0 {
			e.variables[own].number = k
			visit()
		}
		// Give up early if twice the parts cost about twice as much. Those of a Lambert series get cheaper.
		if left := e.exact.Left(); done&(done-1) == 0 {
			if start-left > maxWork/64 && mark-left > cost*3/2 {
				e.exact.Foresee(float64(mark-left) / float64(done) * (float64(last) - float64(k)))
			}
			mark, cost = left, mark-left
		}
	}
	e.variables = e.variables[:own]
}

// limits returns the values of a loop's variable that matter at the ring's precision.
func (e *expander) limits(loop *expr.Node) (first, last int64) {
	switch {
	case len(loop.Args) == 2:
		first, last = 1, e.integer(loop.Args[1])
		if last < 1 {
			e.unsupported("a sum over the divisors of a number below 1")
		}
	case !isInfinite(loop):
		first, last = e.integer(expr.Ceiling.Of(loop.At, loop.Args[1])), e.integer(expr.Floor.Of(loop.At, loop.Args[2]))
	case e.root == 0:
		e.unsupported("an infinite sum of numbers")
	default:
		var err error
		if first, last, err = e.d.Limits(e.ctx, e.closed(loop), (e.ring.Precision+e.root-1)/e.root); err != nil {
			e.exact.Fail(err)
		}
	}
	e.exact.Foresee(40 * (float64(last) - float64(first)))
	return first, last
}

// factor takes a power of a tree into a product. It takes the tree apart first, since 1 - x^k is far
// shorter than its inverse, and (1 - x^k)*(1 - x^(k+1)) far longer than its factors.
func (e *expander) factor(p *power.Product, tree *expr.Node, exponent int32) {
	switch tree.Kind {
	case expr.Multiply, expr.Divide:
		e.factor(p, tree.Args[0], exponent)
		if tree.Kind == expr.Divide {
			exponent = -exponent
		}
		e.factor(p, tree.Args[1], exponent)
	case expr.Product:
		if e.isNumber(tree) {
			e.ring.Multiply(p, e.value(tree), exponent)
			return
		}
		first, last := e.limits(tree)
		e.each(tree, first, last, func() { e.factor(p, tree.Args[0], exponent) })
	case expr.Power:
		e.raisedFactor(p, tree, exponent)
	default:
		if n, ok := e.small(tree); !ok || n != 1 {
			e.ring.Multiply(p, e.settled(tree), exponent)
		}
	}
}

func (e *expander) raisedFactor(p *power.Product, tree *expr.Node, outer int32) {
	r, base, exponent := e.ring, tree.Args[0], tree.Args[1]
	fitsWord := func(n int64) bool { return math.Abs(float64(n)*float64(outer)) <= math.MaxInt32 }
	n, isWhole := e.small(exponent)
	if (!isWhole || !fitsWord(n)) && e.isNumber(exponent) {
		if s := e.value(base); s.IsMonic && s.Low == 0 && r.CanDivide() {
			r.MultiplyByPower(p, s, r.Mul(e.value(exponent), r.Integer(int64(outer))).Coefficient(0))
			return
		}
		n, isWhole = e.number(exponent).Int64()
	}
	if isWhole && fitsWord(n) {
		e.factor(p, base, int32(n)*outer)
	} else {
		r.Multiply(p, e.settled(tree), outer)
	}
}
