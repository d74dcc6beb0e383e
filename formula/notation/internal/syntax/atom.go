package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import (
	"slices"
	"strings"
)

// atom reads an operand: a number, a name with its arguments, or something in brackets.
func (p *parser) atom() *Node {
	t := p.peek()
	switch {
	case t.kind == numeral && !p.numberOnly && p.startsHypergeometric():
		return p.hypergeometric()
	case t.kind == numeral:
		return p.numeralNode(p.take())
	case t.is("[") && p.ahead(1).isLetter() && p.ahead(2).is("^") && p.takesCoefficient():
		return p.coefficient(p.whole(p.brackets(), p.expression), func(x string) *Node { return p.body(x, Sum) })
	case t.opens():
		return p.group()
	case p.accept("|"):
		inside := p.expression()
		p.expect("|")
		return call("abs", t.at, inside)
	case p.accept("!"):
		if p.reads(Subfactorial, "!n is the number of derangements") {
			return call("subfactorial", t.at, p.operand())
		}
		return call("leftfactorial", t.at, p.operand())
	case t.is("if") && p.callsIf():
		p.take()
		parts := p.split(p.brackets(), ",")
		return node(If, t.at, p.whole(parts[0], p.condition), p.whole(parts[1], p.expression), p.whole(parts[2], p.expression))
	case t.kind != word || isKeyword(t) && (!t.is("mod") || !p.ahead(1).opens()):
		p.unexpected(t)
	case isLoop(t):
		return p.loop()
	}
	return p.named()
}

// operand reads the least that can follow a prefix, such as the n of a_n(n+1) or the 2 of log_2(n).
func (p *parser) operand() *Node {
	outer := p.depth
	defer func() { p.depth = outer }()
	p.deeper()
	if t := p.peek(); t.isLetter() && p.ahead(-1).is("_", "^") {
		return variable(t.at, p.take().text)
	}
	if t := p.peek(); p.accept("-") {
		return node(Negate, t.at, p.operand())
	}
	return p.atom()
}

// group reads something in brackets. Square brackets are the floor of a quotient or of a
// logarithm, and 1 or 0 round a condition. Otherwise all brackets only group.
func (p *parser) group() *Node {
	open := p.peek()
	inside := p.brackets()
	if !p.tokens[inside.from].is("if") && p.isCondition(inside) {
		return p.whole(inside, p.condition)
	}
	tree := p.whole(inside, p.expression)
	if !open.is("[") || p.inSeries && tree.Find(isSeriesVariable) != nil {
		return tree
	}
	text := Excerpt(p.since(open.at), 30)
	hasRoot := tree.Find(func(n *Node) bool { return n.Is(expr.Sqrt) || n.Kind == Variable && isConstant(n.Name) }) != nil
	switch {
	case tree.Is(expr.Log) || tree.Is(expr.Sqrt) || tree.Kind == Divide && !hasRoot:
		if !p.reads(PlainBrackets, "the brackets of %s only group", text) {
			return call("floor", open.at, tree)
		}
	case hasRoot || tree.Has(Divide, Call, Apply):
		if p.reads(FloorBrackets, "the brackets of %s mean the floor", text) {
			return call("floor", open.at, tree)
		}
	}
	return tree
}

func isSeriesVariable(n *Node) bool { return n.Kind == Variable && strings.Contains("x z t q", n.Name) }

// takesCoefficient reports whether the brackets here are as in [x^n] 1/(1-x), and do not merely group.
func (p *parser) takesCoefficient() bool {
	partner, letter := p.peek().partner, p.ahead(1).text
	after := p.token(partner + 1)
	beforeOperand := after.kind == word || after.kind == numeral || after.opens() || after.is("-") && !p.inSeries
	if partner <= 0 || !beforeOperand || !isSeriesVariable(variable(0, letter)) {
		return false
	}
	// Inside a series, brackets may also group a factor, as in [x^2 + 1](1-x) or [x^2/(1-x)](1+x).
	exponent := span{p.next + 3, partner}
	repeatsLetter := slices.ContainsFunc(p.tokens[exponent.from:exponent.to], func(t token) bool { return t.is(letter) })
	return !p.inSeries || !repeatsLetter && len(p.split(exponent, "+", "-")) == 1
}

// coefficient returns that of a monomial, such as x^n or x^n/n!, in the series that the rule reads.
func (p *parser) coefficient(monomial *Node, series func(variable string) *Node) *Node {
	power := monomial
	if monomial.Kind == Divide {
		power = monomial.Args[0]
	}
	if power.Kind != Power || power.Args[0].Kind != Variable {
		p.failf(monomial.At, "a coefficient is written as in [x^n] 1/(1-x)")
	}
	name, inSeries := power.Args[0].Name, p.inSeries
	p.inSeries = true
	tree := binder(Coefficient, power.At, name, series(name), power.Args[1])
	if p.inSeries = inSeries; power != monomial {
		return node(Multiply, monomial.At, monomial.Args[1], tree)
	}
	return tree
}
