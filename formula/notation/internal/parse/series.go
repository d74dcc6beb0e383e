package parse

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// calculus reads d/dx f, diff(f, x), int(f, x) or Integral f dx. It returns nil before anything else.
func (p *Parser) calculus() *expr.Node {
	t := p.in.Peek()
	switch inside, hasBrackets := p.in.Inside(p.in.From + 1); {
	case !p.InSeries:
	case p.in.Accept("d / dx"):
		return expr.Derivative.Of(t.At, p.product())
	case t.Is("int", "integrate", "diff") && hasBrackets && p.in.Holds(inside, ","):
		args := p.count(p.in.Take(), p.Expressions(), 2, 2)
		if !IsSeriesVariable(args[1]) {
			p.in.Unexpected(t)
		}
		if t.Is("diff") {
			return expr.Derivative.Of(t.At, args[0])
		}
		return expr.Integral.Of(t.At, args[0])
	case !p.in.Sees("integral _") && p.in.Accept("integral"):
		integrand := p.Expression()
		p.in.Expect("dx")
		return expr.Integral.Of(t.At, integrand)
	}
	return nil
}

// lists reads the arguments of a hypergeometric function, of which each may be a list in brackets, or be missing.
func (p *Parser) lists(inside scan.Span) (args []*expr.Node) {
	for _, part := range p.in.Split(inside, ",", ";") {
		first := p.in.Token(part.From)
		if list, ok := p.in.Inside(part.From); ok && list.To == part.To-1 && first.Is("[", "{") && !p.isCondition(list) {
			args = append(args, p.whole(part, func() *expr.Node { return expr.List.Of(first.At, p.Expressions()...) }))
		} else if part.From < part.To {
			args = append(args, p.whole(part, p.Expression))
		}
	}
	return args
}

// startsHypergeometric reports whether the next tokens are as in 2F1(a, b; c; x).
func (p *Parser) startsHypergeometric() bool {
	name := p.in.Token(p.in.From + 1)
	return len(p.in.Peek().Text) == 1 && !name.Spaced && len(name.Text) == 2 && name.Text[0] == 'F' &&
		'0' <= name.Text[1] && name.Text[1] <= '9'
}

func (p *Parser) hypergeometric() *expr.Node {
	upper, name := int(p.in.Take().Text[0]-'0'), p.in.Take()
	parameters := upper + int(name.Text[1]-'0')
	var args []*expr.Node
	for _, arg := range p.lists(p.in.Brackets()) {
		if arg.Is(expr.List) {
			args = append(args, arg.Args...)
		} else {
			args = append(args, arg)
		}
	}
	p.count(name, args, parameters+1, parameters+1)
	above, below := expr.List.Of(name.At, args[:upper]...), expr.List.Of(name.At, args[upper:parameters]...)
	return expr.Hypergeom.Of(name.At, above, below, args[parameters])
}
