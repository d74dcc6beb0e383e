package parse

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Expression reads products joined by + and -.
func (p *Parser) Expression() *expr.Node {
	if p.Sees("if") && !p.CallsIf() {
		return p.ifThenElse()
	}
	parts := p.wordOperators(nil, scan.Token{}, p.product())
	for p.Sees("+|-") {
		sign := p.Take()
		if next := p.Peek(); p.Sees("+|-") && next.Text != sign.Text && !next.Spaced {
			p.Assume(sign.At, sign.Text+next.Text+" is a minus, and not plus or minus")
		}
		if p.Sees("...|..") {
			parts = p.continueSum(parts, sign)
		} else {
			parts = p.wordOperators(parts, sign, p.product())
		}
	}
	return sumOf(parts)
}

func sumOf(parts []*expr.Node) *expr.Node {
	if len(parts) == 1 {
		return parts[0]
	}
	return expr.New(expr.Add, parts[0].At, parts...)
}

func signed(sign scan.Token, tree *expr.Node) *expr.Node {
	if sign.Is("-") {
		return expr.New(expr.Negate, sign.At, tree)
	}
	return tree
}

// wordOperator returns the function of an operator such as mod, or 0.
func wordOperator(t scan.Token) expr.Function {
	if t.Kind != scan.Keyword || !t.Is("mod", "choose", "bitand", "bitor", "bitxor") {
		return 0
	}
	return expr.Lookup(t.Text)
}

// wordOperators reads any operators such as mod after a summand, and returns the parts of the sum so far.
// Such an operator binds less than * and more than +, unless its other readings are asked for.
func (p *Parser) wordOperators(before []*expr.Node, sign scan.Token, tree *expr.Node) []*expr.Node {
	defer p.leave(p.nesting)
	for wordOperator(p.Peek()) != 0 {
		p.deeper()
		operator := p.Take()
		if len(before) > 0 && p.takesSum(operator, wholeSumBefore, "before") {
			tree, before, sign = sumOf(append(before, signed(sign, tree))), nil, scan.Token{}
		}
		tree = p.rightOperand(operator, tree)
	}
	return append(before, signed(sign, tree))
}

func (p *Parser) rightOperand(operator scan.Token, left *expr.Node) *expr.Node {
	function, first := wordOperator(operator), p.factor()
	if p.Sees("*|/") && p.Reads(shortModulus, operator.At, "%q takes only the next factor", p.Written(operator)) {
		return p.productFrom(p.Call(function, operator.At, left, first))
	}
	right := []*expr.Node{p.productFrom(first)}
	for p.Sees("+|-") && p.takesSum(operator, wholeSumAfter, "after") {
		right = append(right, signed(p.Take(), p.product()))
	}
	return p.Call(function, operator.At, left, sumOf(right))
}

// takesSum reports whether an operator takes in the whole sum on one side. In (n+1 choose k-1), it surely does.
func (p *Parser) takesSum(operator scan.Token, reading expr.Reading, side string) bool {
	return operator.Is("choose") && p.IsNested() ||
		p.Reads(reading, operator.At, "%q applies to the whole sum %s it", p.Written(operator), side)
}

// CallsIf reports whether if(c, a, b) comes next, as PARI has it.
func (p *Parser) CallsIf() bool {
	inside, ok := p.Inside(p.From + 1)
	return p.Sees("if") && ok && len(p.Split(inside, ",")) == 3
}

func (p *Parser) ifThenElse() *expr.Node {
	defer p.leave(p.nesting)
	p.deeper()
	at, condition := p.Take().At, p.Condition()
	p.Expect(",? then")
	yes := p.Expression()
	p.Expect(",|;? else")
	return expr.New(expr.If, at, condition, yes, p.Expression())
}
