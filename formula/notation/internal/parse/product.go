package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// times are the operators of a product. As in PARI, they bind alike, and less than a sign: -n % 3 is (-n) % 3.
const times scan.Pattern = `*|/|//|\|%`

func (p *Parser) product() *expr.Node { return p.productFrom(p.factor()) }

func (p *Parser) productFrom(tree *expr.Node) *expr.Node {
	defer p.leave(p.nesting)
	for p.continuesProduct() {
		tree, _ = p.nextFactor(tree)
	}
	return tree
}

func (p *Parser) continuesProduct() bool {
	return p.Sees(times) || p.startsFactor() || p.Last().Is(")") && !p.beforeRange && p.Sees("... *|(|<letter>")
}

// nextFactor reads one more factor with its operator, if it has one, and returns the longer product too.
func (p *Parser) nextFactor(left *expr.Node) (product, factor *expr.Node) {
	p.deeper()
	operator := p.Peek()
	if p.Accept("*? ... *?") {
		factor = p.factor()
		return p.continueProduct(left, operator.At, factor), factor
	}
	if !p.Accept(times) || operator.Is("*") {
		factor = p.factor()
		return expr.New(expr.Multiply, operator.At, left, factor), factor
	}
	factor = p.divisor(operator)
	switch quotient := expr.New(expr.Divide, operator.At, left, factor); {
	case operator.Is("/"):
		return quotient, factor
	case operator.Is("%") && looksFractional(left):
		return expr.Residue.Of(operator.At, left, factor), factor
	case operator.Is("%"):
		return expr.Mod.Of(operator.At, left, factor), factor
	case operator.Is("//") || isPositive(factor):
		return expr.Floor.Of(operator.At, quotient), factor
	}
	return expr.Quotient.Of(operator.At, left, factor), factor
}

// looksFractional reports whether a tree is written so that it may be a fraction, which PARI's % inverts.
func looksFractional(tree *expr.Node) bool {
	if tree.Kind == expr.Call && tree.Function.Row().Yields != expr.Closed {
		return tree.Function.Row().Yields == expr.Anything
	}
	return tree.Kind == expr.Divide || tree.Kind == expr.Power && tree.Args[1].Kind == expr.Negate ||
		slices.ContainsFunc(tree.Args, looksFractional)
}

// isPositive reports whether a divisor is so by its form, so that PARI's \ rounds down.
func isPositive(divisor *expr.Node) bool {
	return divisor.Kind == expr.Number || divisor.Kind == expr.Power && isPositive(divisor.Args[0])
}

// divisor reads a factor, and decides whether those that follow without a sign belong to it.
// They do in 1/(1-x)(1+x), and after a plain number, as in 1/2n, they do not.
func (p *Parser) divisor(operator scan.Token) *expr.Node {
	at := p.Peek().At
	first := p.factor()
	afterFirst, run := p.From, first
	for p.startsFactor() && !IsLoop(p.Peek()) {
		p.deeper()
		run = expr.New(expr.Multiply, p.Peek().At, run, p.factor())
	}
	switch {
	case run == first:
	case first.Kind == expr.Number && p.Reads(tightNumber, at, "%s%s is read as %[1]s(%[2]s)", operator.Text, p.Quote(at)),
		first.Kind != expr.Number && !p.Reads(looseDivisor, at, "only the first factor of %s divides", p.Quote(at)):
		return run
	}
	p.From = afterFirst
	return first
}

// startsFactor reports whether the next token continues a product that has no sign, as in 2n.
func (p *Parser) startsFactor() bool {
	switch t := p.Peek(); {
	case t.NewLine:
		return false
	case t.Kind == scan.Numeral:
		return p.Last().Kind != scan.Numeral
	default:
		return t.Kind == scan.Word || t.Opens() && !p.OpensAside()
	}
}

// OpensAside reports whether a parenthesis comes next that is no operand, as in (for n > 0), (n odd) or (mod 3).
func (p *Parser) OpensAside() bool {
	inside, ok := p.Inside(p.From)
	if !ok || !p.Sees("(") {
		return false
	}
	switch first := p.Token(inside.From); {
	case first.Is("if"):
		return !p.Holds(inside, "then") && !p.Has(inside.From, "if (|[")
	case first.Is("mod", "and", "or", "else"):
		return first.Kind == scan.Keyword
	default:
		return first.Kind == scan.Prose || p.Peek().Spaced && p.isCondition(inside)
	}
}

// factor reads a power, with any signs before it.
func (p *Parser) factor() *expr.Node {
	defer p.leave(p.nesting)
	p.deeper()
	if p.Sees("+|-") {
		return signed(p.Take(), p.factor())
	}
	at := p.Peek().At
	base := p.postfix(p.atom())
	if !p.Sees("^") {
		return base
	}
	operator := p.Take()
	if p.Sees("{") { // a raised exponent ends with its braces
		return p.postfix(expr.New(expr.Power, operator.At, base, p.group()))
	}
	exponent := p.factor()
	if exponent.Is(expr.Factorial) && p.Last().Is("!") &&
		p.Reads(factorialOfPower, at, "the factorial in %s is that of the power", p.Quote(at)) {
		return expr.Factorial.Of(exponent.At, expr.New(expr.Power, operator.At, base, exponent.Args[0]))
	}
	return expr.New(expr.Power, operator.At, base, p.longerExponent(at, base, exponent))
}

// longerExponent decides whether what directly follows an exponent of one token belongs to it.
// It does in 2^2n and x^2k, and not in n^2k, 2^2x or 2^n(n+1).
func (p *Parser) longerExponent(at int, base, exponent *expr.Node) *expr.Node {
	t, last := p.Peek(), p.Last()
	isLetter := last.Kind == scan.Numeral && t.IsLetter() && p.Names.Variables[t.Text]
	if t.Spaced || !isLetter && (!last.IsLetter() || !t.Is("(") || p.OpensAside()) {
		return exponent
	}
	hasFixedBase := base.Kind == expr.Number || IsSeriesVariable(base)
	isTight := isLetter && exponent.Kind == expr.Number && hasFixedBase && !IsSeriesLetter(t.Text)
	if isTight == p.Reads(otherExponent, at, "the exponent of %s%s ends elsewhere", p.Quote(at), t.Text) {
		return exponent
	}
	return expr.New(expr.Multiply, t.At, exponent, p.postfix(p.atom()))
}

// postfix reads the signs of factorials and of the primorial after an operand.
func (p *Parser) postfix(tree *expr.Node) *expr.Node {
	if t := p.Peek(); !t.Spaced && p.Accept("#") {
		return expr.Primorial.Of(t.At, tree)
	}
	switch t := p.Peek(); {
	case t.NewLine:
	case p.Sees("!|!! !|!!"):
		scan.Failf(t.At, "so many factorial signs are not understood; write n!! or (n!)!")
	case p.Accept("!"):
		if p.Sees("=") && !p.Peek().Spaced {
			p.Guess(t.At, "!= is a factorial and an equals sign", "write n! = m, or n != m, with the spaces")
		}
		return expr.Factorial.Of(t.At, tree)
	case p.Accept("!!"):
		return expr.DoubleFactorial.Of(t.At, tree)
	}
	return tree
}
