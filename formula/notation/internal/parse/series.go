package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// takesCoefficient reports whether the brackets here are as in [x^n] 1/(1-x), and do not merely group.
func (p *Parser) takesCoefficient() bool {
	inside, ok := p.Inside(p.From)
	letter := p.Token(inside.From).Text
	if !ok || !IsSeriesLetter(letter) || !p.Sees("[ <letter> ^") {
		return false
	}
	if !p.InSeries {
		return p.Sees("<brackets> <word>|<numeral>|<brackets>|if|-")
	}
	// Inside a series, brackets may also group a factor, as in [x^2 + 1](1-x) or [x^2/(1-x)](1+x).
	exponent := scan.Span{From: inside.From + 2, To: inside.To}
	repeatsLetter := slices.ContainsFunc(p.Tokens(exponent), func(t scan.Token) bool { return t.Is(letter) })
	return p.Sees("<brackets> <word>|<numeral>|<brackets>|if") && !repeatsLetter && !p.Holds(exponent, "+", "-")
}

// coefficient returns that of a monomial, such as x^n or x^n/n!, in the series that the rule reads.
func (p *Parser) coefficient(monomial *expr.Node, series func(variable string) *expr.Node) *expr.Node {
	power := monomial
	if monomial.Kind == expr.Divide {
		power = monomial.Args[0]
	}
	if power.Kind != expr.Power || power.Args[0].Kind != expr.Variable {
		scan.Failf(monomial.At, "a coefficient is written as in [x^n] 1/(1-x)")
	}
	name, inSeries := power.Args[0].Name, p.InSeries
	p.InSeries = true
	tree := expr.Named(expr.Coefficient, power.At, name, series(name), power.Args[1])
	if p.InSeries = inSeries; power != monomial {
		return expr.New(expr.Multiply, monomial.At, monomial.Args[1], tree)
	}
	return tree
}

// calculus reads d/dx f, diff(f, x), int(f, x) or Integral f dx. It returns nil before anything else.
func (p *Parser) calculus() *expr.Node {
	t := p.Peek()
	switch inside, hasBrackets := p.Inside(p.From + 1); {
	case !p.InSeries:
	case p.Accept("d / dx"):
		return expr.Derivative.Of(t.At, p.product())
	case t.Is("int", "integrate", "diff") && hasBrackets && p.Holds(inside, ","):
		args := counted(p.Take(), p.Expressions(), 2)
		if !IsSeriesVariable(args[1]) {
			p.Unexpected(t)
		}
		if t.Is("diff") {
			return expr.Derivative.Of(t.At, args[0])
		}
		return expr.Integral.Of(t.At, args[0])
	case !p.Sees("integral _") && p.Accept("integral"):
		integrand := p.Expression()
		p.Expect("dx")
		return expr.Integral.Of(t.At, integrand)
	}
	return nil
}

// lists reads the arguments of a hypergeometric function, of which each may be a list in brackets, or be missing.
func (p *Parser) lists(inside scan.Span) (args []*expr.Node) {
	for _, part := range p.Split(inside, ",", ";") {
		first := p.Token(part.From)
		if list, ok := p.Inside(part.From); ok && list.To == part.To-1 && first.Is("[", "{") && !p.isCondition(list) {
			args = append(args, p.Whole(part, func() *expr.Node { return expr.List.Of(first.At, p.Expressions()...) }))
		} else if part.From < part.To {
			args = append(args, p.Whole(part, p.Expression))
		}
	}
	return args
}

// startsHypergeometric reports whether the next tokens are as in 2F1(a, b; c; x).
func (p *Parser) startsHypergeometric() bool {
	name := p.Token(p.From + 1)
	return len(p.Peek().Text) == 1 && !name.Spaced && len(name.Text) == 2 && name.Text[0] == 'F' &&
		'0' <= name.Text[1] && name.Text[1] <= '9'
}

func (p *Parser) hypergeometric() *expr.Node {
	upper, name := int(p.Take().Text[0]-'0'), p.Take()
	parameters := upper + int(name.Text[1]-'0')
	var args []*expr.Node
	for _, arg := range p.lists(p.Brackets()) {
		if arg.Is(expr.List) {
			args = append(args, arg.Args...)
		} else {
			args = append(args, arg)
		}
	}
	counted(name, args, parameters+1)
	above, below := expr.List.Of(name.At, args[:upper]...), expr.List.Of(name.At, args[upper:parameters]...)
	return expr.Hypergeom.Of(name.At, above, below, args[parameters])
}
