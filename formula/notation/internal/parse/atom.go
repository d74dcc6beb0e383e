package parse

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// atom reads an operand: a number, a name with its arguments, or something in brackets.
func (p *Parser) atom() *expr.Node {
	t := p.Peek()
	switch {
	case t.Kind == scan.Numeral && p.startsHypergeometric():
		return p.hypergeometric()
	case t.Kind == scan.Numeral:
		if t.Number.Kind == expr.Divide {
			p.Assume(t.At, expr.Excerpt(t.Text, 20)+" is exact")
		}
		return p.Take().Number
	case t.Is("[") && p.takesCoefficient():
		return p.coefficient(p.Whole(p.Brackets(), p.Expression), func(x string) *expr.Node { return p.body(x, sums) })
	case t.Opens():
		return p.group()
	case IsLoop(t):
		return p.loop()
	case t.Kind == scan.Word:
		return p.named()
	case t.Is("|"):
		p.Take()
		inside := p.Expression()
		if !p.Take().Is("|") {
			p.Unexpected(p.Last())
		}
		return expr.Abs.Of(t.At, inside)
	case p.Accept("!"):
		if p.Reads(subfactorial, t.At, "!n is the number of derangements") {
			return expr.Subfactorial.Of(t.At, p.operand())
		}
		return expr.LeftFactorial.Of(t.At, p.operand())
	case p.CallsIf():
		p.Take()
		parts := p.Split(p.Brackets(), ",")
		condition := p.Whole(parts[0], p.Condition)
		return expr.New(expr.If, t.At, condition, p.Whole(parts[1], p.Expression), p.Whole(parts[2], p.Expression))
	case p.Accept("coefficient of"):
		return p.coefficient(p.Expression(), func(string) *expr.Node {
			p.Expect("in")
			return p.Expression()
		})
	}
	p.Unexpected(t)
	return nil
}

// operand reads the least that can follow a prefix, such as the 2 of log_2(n).
func (p *Parser) operand() *expr.Node {
	defer p.leave(p.nesting)
	p.deeper()
	switch t := p.Peek(); {
	case t.IsLetter() && p.Last().Is("_", "^"):
		return variable(p.Take())
	case t.Is("-"):
		return signed(p.Take(), p.operand())
	}
	return p.atom()
}

// group reads something in brackets. Round a condition they give 1 or 0.
func (p *Parser) group() *expr.Node {
	open, inside := p.Peek(), p.Brackets()
	if p.isCondition(inside) && open.Is("(", "[", "{") {
		return p.Whole(inside, p.Condition)
	}
	switch tree := p.Whole(inside, p.Expression); {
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
		return !p.Reads(plainBrackets, at, "the brackets of %s only group", p.Quote(at))
	case hasRoot || tree.Has(expr.Divide, expr.Call, expr.Apply, expr.Cited):
		return p.Reads(floorBrackets, at, "the brackets of %s mean the floor", p.Quote(at))
	}
	return false
}
