package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Dots stand for the steps between what is written before and after them. In
//
//	2*a(n-1) + 3*a(n-2) + ... + n*a(1)
//
// the parts differ in two places, which go up by 1 and down by 1, and both take n-2 steps to the end.

// fill returns the loop that runs from the end of the earlier parts to the last one, and how many of those it takes in.
func (p *Parser) fill(op operation, at int, earlier []*expr.Node, last *expr.Node) (loop *expr.Node, used int) {
	for used = min(2, len(earlier)); used > 0; used-- {
		start := len(earlier) - used
		var g progression
		var second *expr.Node
		if used == 2 {
			second = earlier[start+1]
		}
		body := g.pattern(earlier[start], second, last)
		if body == nil || !g.moves {
			continue
		}
		p.Spend(start)
		switch breaksStep := g.breaksStep(earlier, start, last); {
		case breaksStep && last.Kind == expr.Number: // 1 + 2 + 4 + ... + 64 does not go in steps of 2
			continue
		case breaksStep || used == 1 && (g.widened || g.slope > 1 || g.slope < -1):
			p.Guess(at, "the dots stand for equal steps", "write a sum or product, as in Sum_{k=1..n}")
		case used == 1:
			p.Assume(at, "the dots stand for steps of 1")
		}
		return expr.Named(op.overRange, at, expr.StepNumber, body, expr.Integer(at, 0), g.steps(at)), used
	}
	scan.Failf(at, "no pattern is seen for these dots")
	return nil, 0
}

// continueSum reads the dots after the parts of a sum and a sign, and the part that ends the run, if there is one.
func (p *Parser) continueSum(parts []*expr.Node, sign scan.Token) []*expr.Node {
	dots := p.Take()
	if lastSign := p.Peek(); p.Accept("+|-") {
		if lastSign.Text != sign.Text {
			scan.Failf(dots.At, "dots are not understood between signs that alternate; write a sum, as in Sum_{k=1..n} (-1)^k*k")
		}
		loop, used := p.fill(sums, dots.At, parts, signed(sign, p.product()))
		return p.wordOperators(parts[:len(parts)-used], scan.Token{}, loop)
	}
	if !p.InSeries {
		scan.Failf(dots.At, "a sum of numbers needs a last part after its dots")
	}
	p.Assume(dots.At, "the dots stand for higher powers only")
	return []*expr.Node{expr.Truncated.Of(dots.At, sumOf(parts))}
}

// continueProduct returns a product that goes on with dots up to the last factor, as in 1*2*...*n or a(0)a(1)...a(n).
func (p *Parser) continueProduct(tree *expr.Node, at int, last *expr.Node) *expr.Node {
	var factors []*expr.Node
	for ; tree.Kind == expr.Multiply; tree = tree.Args[0] {
		factors = append(factors, tree.Args[1])
	}
	factors = append(factors, tree)
	slices.Reverse(factors)
	loop, used := p.fill(products, at, factors, last)
	for _, factor := range slices.Backward(factors[:len(factors)-used]) {
		loop = expr.New(expr.Multiply, at, factor, loop)
	}
	return loop
}

// A progression is how the places in which some trees differ move from each tree to the next.
type progression struct {
	variable string
	moves    bool // whether a place has been found
	widened  bool // whether a tree had to be written out, as x to x^1

	// The last tree is (slope*variable + offset)/divisor steps after the first.
	slope, offset, divisor int64
}

// steps returns how many lead from the first tree to the last.
func (g *progression) steps(at int) *expr.Node {
	if g.slope == 0 {
		return expr.Integer(at, g.offset/g.divisor)
	}
	rise := expr.New(expr.Multiply, at, expr.Integer(at, g.slope/g.divisor), expr.Named(expr.Variable, at, g.variable))
	if g.offset%g.divisor != 0 {
		return expr.New(expr.Add, at, rise, expr.New(expr.Divide, at, expr.Integer(at, g.offset), expr.Integer(at, g.divisor)))
	}
	return expr.New(expr.Add, at, rise, expr.Integer(at, g.offset/g.divisor))
}

// pattern returns the tree at any step, or nil if the trees follow no pattern. The second may be nil.
func (g *progression) pattern(first, second, last *expr.Node) *expr.Node {
	if first.Equal(last) && (second == nil || first.Equal(second)) {
		return first
	}
	if place := g.place(first, second, last); place != nil {
		return place
	}
	model := last
	if last.Kind != expr.Power && last.Kind != expr.Multiply && last.Kind != expr.Divide {
		model = first
	}
	if len(model.Args) == 0 || model.Binds() && model.Name == expr.StepNumber {
		return nil
	}
	trees := [...]*expr.Node{first, second, last}
	for i, tree := range trees {
		if tree == nil {
			continue
		}
		wide := widen(tree, model, second)
		if wide.Kind != model.Kind || wide.Function != model.Function || wide.Name != model.Name || len(wide.Args) != len(model.Args) {
			return nil
		}
		trees[i], g.widened = wide, g.widened || wide != tree
	}
	result := &expr.Node{Kind: model.Kind, At: first.At, Function: model.Function, Name: model.Name}
	for i := range model.Args {
		if second != nil {
			second = trees[1].Args[i]
		}
		arg := g.pattern(trees[0].Args[i], second, trees[2].Args[i])
		if arg == nil {
			return nil
		}
		result.Args = append(result.Args, arg)
	}
	return result
}

// widen writes out what a tree leaves unsaid, so that it has the shape of the model: x is x^1, and 1 is x^0.
// But 1 is 1^2 in 1 + 2^2 + ... + n^2, where the second tree shows that the base moves. The second may be nil.
func widen(tree, model, second *expr.Node) *expr.Node {
	one := expr.Integer(tree.At, 1)
	keepsBase := model.Kind == expr.Power && second != nil && second.Kind == expr.Power && second.Args[0].Equal(model.Args[0])
	switch {
	case tree.Kind == model.Kind:
		return tree
	case model.Kind == expr.Power && tree.Equal(one) && (keepsBase || model.Args[1].Kind != expr.Number):
		return expr.New(expr.Power, tree.At, model.Args[0], expr.Integer(tree.At, 0))
	case model.Kind == expr.Power && tree.Equal(one):
		return expr.New(expr.Power, tree.At, one, model.Args[1])
	case model.Kind == expr.Power || model.Kind == expr.Divide:
		return expr.New(model.Kind, tree.At, tree, one)
	case model.Kind == expr.Multiply:
		return expr.New(expr.Multiply, tree.At, one, tree)
	}
	return tree
}

// place returns first + step*StepNumber, if the trees are linear and take as many steps as the other places do.
func (g *progression) place(first, second, last *expr.Node) *expr.Node {
	name := g.variable
	if free := expr.Minus(last, first).FreeVariables(); name == "" && len(free) > 0 && !IsSeriesVariable(free[0]) {
		name = free[0].Name
	}
	slope, offset, ok := expr.Linear(expr.Minus(last, first), name)
	step := int64(1)
	if slope < 0 || slope == 0 && offset < 0 {
		step = -1
	}
	if second != nil && ok {
		var secondSlope int64
		secondSlope, step, ok = expr.Linear(expr.Minus(second, first), name)
		ok = ok && secondSlope == 0 && step != 0
	}
	if !ok || slope%step != 0 || offset%step != 0 && slope == 0 || slope/step < 0 || slope == 0 && offset/step <= 0 ||
		g.moves && (slope*g.divisor != g.slope*step || offset*g.divisor != g.offset*step) {
		return nil
	}
	g.variable, g.moves, g.slope, g.offset, g.divisor = name, true, slope, offset, step
	counter := expr.Named(expr.Variable, first.At, expr.StepNumber)
	return expr.New(expr.Add, first.At, first, expr.New(expr.Multiply, first.At, expr.Integer(first.At, step), counter))
}

// breaksStep reports whether one of the parts before the progression's first looks like a member of it, and is none.
func (g *progression) breaksStep(parts []*expr.Node, first int, last *expr.Node) bool {
	for i := first; i > 0 && parts[i-1].Kind == parts[i].Kind; i-- {
		var longer progression
		if longer.pattern(parts[i-1], parts[i], last) == nil || !longer.moves ||
			longer.slope*g.divisor != g.slope*longer.divisor || longer.offset*g.divisor != (g.offset+g.divisor)*longer.divisor {
			return true
		}
		g = &longer
	}
	return false
}

// continueChain reads the rest of a(0) = ... = a(6), and returns the terms after the first.
func (p *Parser) continueChain(first *expr.Node) (terms []*expr.Node) {
	dots := p.Take()
	p.Expect("=")
	last := p.Expression()
	if first.Kind != expr.Term || last.Kind != expr.Term {
		p.Unexpected(dots)
	}
	_, from, fromOK := expr.Affine(first.Args[0])
	_, to, toOK := expr.Affine(last.Args[0])
	if !fromOK || !toOK || to <= from {
		p.Unexpected(dots)
	}
	for index := from + 1; index <= to; index++ {
		p.Spend(1)
		terms = append(terms, expr.New(expr.Term, dots.At, expr.Integer(dots.At, index)))
	}
	return terms
}
