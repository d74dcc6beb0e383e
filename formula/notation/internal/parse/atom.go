package parse

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// atom reads an operand: a number, a name with its arguments, or something in brackets.
func (p *Parser) atom() *expr.Node {
	t := p.in.Peek()
	switch {
	case t.Kind == scan.Numeral && p.startsHypergeometric():
		return p.hypergeometric()
	case t.Kind == scan.Numeral:
		return p.numeral(p.in.Take())
	case t.Is("[") && p.takesCoefficient():
		return p.coefficient(p.whole(p.in.Brackets(), p.Expression), func(x string) *expr.Node { return p.body(x, sums) })
	case t.Opens():
		return p.group()
	case IsLoop(t):
		return p.loop()
	case t.Kind == scan.Word:
		return p.named()
	case t.Is("|"):
		p.in.Take()
		inside := p.Expression()
		if !p.in.Take().Is("|") {
			p.in.Unexpected(p.in.Last())
		}
		return expr.Abs.Of(t.At, inside)
	case p.in.Accept("!"):
		if p.Reads(subfactorial, t.At, "!n is the number of derangements") {
			return expr.Subfactorial.Of(t.At, p.operand())
		}
		return expr.LeftFactorial.Of(t.At, p.operand())
	case p.CallsIf():
		p.in.Take()
		parts := p.in.Split(p.in.Brackets(), ",")
		condition := p.whole(parts[0], p.Condition)
		return expr.New(expr.If, t.At, condition, p.whole(parts[1], p.Expression), p.whole(parts[2], p.Expression))
	case p.in.Accept("coefficient of"):
		return p.coefficient(p.Expression(), func(string) *expr.Node {
			p.in.Expect("in")
			return p.Expression()
		})
	}
	p.in.Unexpected(t)
	return nil
}

// operand reads the least that can follow a prefix, such as the 2 of log_2(n).
func (p *Parser) operand() *expr.Node {
	defer p.leave(p.nesting)
	p.deeper()
	switch t := p.in.Peek(); {
	case t.IsLetter() && p.in.Last().Is("_", "^"):
		return variable(p.in.Take())
	case t.Is("-"):
		return signed(p.in.Take(), p.operand())
	}
	return p.atom()
}

// numeral returns the value of a token, leaving any power of ten to the evaluator and its limits.
func (p *Parser) numeral(t scan.Token) *expr.Node {
	digits := &expr.Node{Kind: expr.Number, At: t.At, Value: t.Digits}
	if t.Exponent == nil {
		return digits
	}
	size := &expr.Node{Kind: expr.Number, At: t.At, Value: new(big.Int).Abs(t.Exponent)}
	scale := expr.New(expr.Power, t.At, expr.Integer(t.At, 10), size)
	if t.Exponent.Sign() > 0 {
		return expr.New(expr.Multiply, t.At, digits, scale)
	}
	p.Assume(t.At, expr.Excerpt(t.Text, 20)+" is exact")
	return expr.New(expr.Divide, t.At, digits, scale)
}

// group reads something in brackets. Round a condition they give 1 or 0.
func (p *Parser) group() *expr.Node {
	open, inside := p.in.Peek(), p.in.Brackets()
	if p.isCondition(inside) && open.Is("(", "[", "{") {
		return p.whole(inside, p.Condition)
	}
	switch tree := p.whole(inside, p.Expression); {
	case open.Is("⌈"):
		return expr.Ceiling.Of(open.At, tree)
	case open.Is("⌊"), open.Is("[") && p.meansFloor(open.At, tree):
		return expr.Floor.Of(open.At, tree)
	default:
		return tree
	}
}

// meansFloor decides on square brackets. They are the floor of a plain quotient, a root or a logarithm, and else only group.
func (p *Parser) meansFloor(at int, tree *expr.Node) bool {
	hasRoot := tree.Find(func(n *expr.Node) bool { return n.Is(expr.Sqrt) || n.Kind == expr.Variable && IsConstant(n.Name) }) != nil
	switch {
	case p.InSeries && tree.Find(IsSeriesVariable) != nil:
	case tree.Is(expr.Log, expr.Sqrt) || tree.Kind == expr.Divide && !hasRoot:
		return !p.Reads(plainBrackets, at, "the brackets of %s only group", p.in.Quote(at))
	case hasRoot || tree.Has(expr.Divide, expr.Call, expr.Apply, expr.Cited):
		return p.Reads(floorBrackets, at, "the brackets of %s mean the floor", p.in.Quote(at))
	}
	return false
}

// takesCoefficient reports whether the brackets here are as in [x^n] 1/(1-x), and do not merely group.
func (p *Parser) takesCoefficient() bool {
	inside, ok := p.in.Inside(p.in.From)
	letter := p.in.Token(inside.From).Text
	if !ok || !IsSeriesLetter(letter) || !p.in.Sees("[ <letter> ^") {
		return false
	}
	if !p.InSeries {
		return p.in.Sees("<brackets> <word>|<numeral>|<brackets>|if|-")
	}
	// Inside a series, brackets may also group a factor, as in [x^2 + 1](1-x) or [x^2/(1-x)](1+x).
	exponent := scan.Span{From: inside.From + 2, To: inside.To}
	repeatsLetter := slices.ContainsFunc(p.in.Tokens(exponent), func(t scan.Token) bool { return t.Is(letter) })
	return p.in.Sees("<brackets> <word>|<numeral>|<brackets>|if") && !repeatsLetter && !p.in.Holds(exponent, "+", "-")
}

// coefficient returns that of a monomial, such as x^n or x^n/n!, in the series that the rule reads.
func (p *Parser) coefficient(monomial *expr.Node, series func(variable string) *expr.Node) *expr.Node {
	power := monomial
	if monomial.Kind == expr.Divide {
		power = monomial.Args[0]
	}
	if power.Kind != expr.Power || power.Args[0].Kind != expr.Variable {
		p.in.Failf(monomial.At, "a coefficient is written as in [x^n] 1/(1-x)")
	}
	name, inSeries := power.Args[0].Name, p.InSeries
	p.InSeries = true
	tree := expr.Named(expr.Coefficient, power.At, name, series(name), power.Args[1])
	if p.InSeries = inSeries; power != monomial {
		return expr.New(expr.Multiply, monomial.At, monomial.Args[1], tree)
	}
	return tree
}
