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
	if isInfinite(tree) && e.X != nil && e.usesSeries(tree) {
		return ofSeries(e.infiniteSeries(tree))
	} else if !isSum(tree) {
		product := number(exact.Int(1))
		e.eachValue(tree, func(v Value) { product = e.Times(product, v) })
		return product
	}
	var numbers exact.Number
	var others series.Sum
	e.eachValue(tree, func(v Value) {
		if v.Series == nil {
			numbers = e.Add(numbers, v.Number)
		} else {
			e.Ring().Include(&others, *v.Series)
		}
	})
	if others.IsEmpty() {
		return number(numbers)
	}
	e.Ring().Include(&others, series.Constant(numbers))
	return ofSeries(e.Ring().Result(&others))
}

// eachValue hands over the values of the parts of a sum or product, as far as they matter.
func (e *Evaluator) eachValue(tree *expr.Node, take func(Value)) {
	visit := func(part *expr.Node) {
		v := e.Value(part)
		e.At = tree.At
		take(v)
	}
	if !isInfinite(tree) {
		e.each(tree, visit)
		return
	}
	for _, ray := range e.rays(tree) {
		for i := range e.numbersToTake(tree, ray) {
			e.with(tree.Name, number(exact.Int(ray.After(i).From)), func() { visit(tree.Args[0]) })
		}
	}
}

func isInfinite(tree *expr.Node) bool {
	return (tree.Kind == expr.Sum || tree.Kind == expr.Product) && tree.Args[2].Is(expr.Infinity)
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
