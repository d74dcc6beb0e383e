package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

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
		p.in.Spend(start)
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
	p.in.Failf(at, "no pattern is seen for these dots")
	return nil, 0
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

// continueSum reads the dots after the parts of a sum and a sign, and the part that ends the run, if there is one.
func (p *Parser) continueSum(parts []*expr.Node, sign scan.Token) []*expr.Node {
	dots := p.in.Take()
	if lastSign := p.in.Peek(); p.in.Accept("+|-") {
		if lastSign.Text != sign.Text {
			p.in.Failf(dots.At, "dots are not understood between signs that alternate; write a sum, as in Sum_{k=1..n} (-1)^k*k")
		}
		loop, used := p.fill(sums, dots.At, parts, signed(sign, p.product()))
		return p.wordOperators(parts[:len(parts)-used], scan.Token{}, loop)
	}
	if !p.InSeries {
		p.in.Failf(dots.At, "a sum of numbers needs a last part after its dots")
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

// continueChain reads the rest of a(0) = ... = a(6), and returns the terms after the first.
func (p *Parser) continueChain(first *expr.Node) (terms []*expr.Node) {
	dots := p.in.Take()
	p.in.Expect("=")
	last := p.Expression()
	if first.Kind != expr.Term || last.Kind != expr.Term {
		p.in.Unexpected(dots)
	}
	_, from, fromOK := expr.Affine(first.Args[0])
	_, to, toOK := expr.Affine(last.Args[0])
	if !fromOK || !toOK || to <= from {
		p.in.Unexpected(dots)
	}
	for index := from + 1; index <= to; index++ {
		p.in.Spend(1)
		terms = append(terms, expr.New(expr.Term, dots.At, expr.Integer(dots.At, index)))
	}
	return terms
}
