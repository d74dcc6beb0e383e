package evaluate

import (
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/series"
)

// isSum tells a sum from a product, be its parts listed or given by a loop.
func isSum(tree *expr.Node) bool {
	return tree.Kind == expr.Add || tree.Kind == expr.Sum || tree.Kind == expr.DivisorSum
}

// loop returns the value of a sum or product. An empty sum is 0, and an empty product 1.
func (e *Evaluator) loop(tree *expr.Node) Value {
	var numbers exact.Number
	var others series.Sum
	hasSeries, product := false, Value{}
	if !isSum(tree) {
		product = number(exact.Int(1))
	}
	include := func(part *expr.Node) {
		v := e.Value(part)
		switch e.At = tree.At; {
		case !isSum(tree):
			product = e.Times(product, v)
		case v.Series == nil:
			numbers = e.Add(numbers, v.Number)
		default:
			hasSeries = true
			e.Ring().Include(&others, *v.Series)
		}
	}
	switch {
	case tree.Kind != expr.Sum && tree.Kind != expr.Product || !tree.Args[2].Is(expr.Infinity):
		e.each(tree, include)
	case e.X != nil && e.usesSeries(tree):
		return ofSeries(e.infiniteSeries(tree))
	default:
		for _, ray := range e.rays(tree) {
			for i := range e.numbersToTake(tree, ray) {
				e.with(tree.Name, number(exact.Int(ray.After(i).From)), func() { include(tree.Args[0]) })
			}
		}
	}
	switch {
	case !isSum(tree):
		return product
	case !hasSeries:
		return number(numbers)
	}
	e.Ring().Include(&others, series.Constant(numbers))
	return ofSeries(e.Ring().Result(&others))
}

// each visits the parts of a finite sum or product, while the variable of a loop has their values.
// It gives up as soon as the steps so far show that the rest cannot be afforded.
func (e *Evaluator) each(tree *expr.Node, visit func(part *expr.Node)) {
	step := func(k exact.Number) { e.with(tree.Name, number(k), func() { visit(tree.Args[0]) }) }
	switch tree.Kind {
	case expr.Add, expr.Multiply:
		for _, part := range tree.Args {
			visit(part)
		}
	case expr.DivisorSum, expr.DivisorProduct:
		for _, divisor := range e.Divisors(e.Number(tree.Args[1])) {
			step(divisor)
		}
	default:
		k, last := e.Ceiling(e.Number(tree.Args[1])), e.Floor(e.Number(tree.Args[2]))
		steps, _ := e.Sub(last, k).Num().Float64()
		before := e.Left()
		for done := int64(1); e.Cmp(k, last) <= 0; k, done = e.Add(k, exact.Int(1)), done+1 {
			step(k)
			if done >= 64 && done&(done-1) == 0 {
				e.Foresee(float64(before-e.Left()) / float64(done) * (steps - float64(done)) / 2)
			}
		}
	}
}
