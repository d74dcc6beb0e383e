package parse

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// Condition reads relations joined by "and" and "or". It leaves a conjunction that starts
// something else, as in "for n > 1 and a(1) = 1".
func (p *Parser) Condition() *expr.Node {
	return p.joined(expr.Or, func() *expr.Node { return p.joined(expr.And, p.relation) })
}

func (p *Parser) joined(conjunction expr.Function, part func() *expr.Node) *expr.Node {
	defer p.leave(p.nesting)
	tree := part()
	for p.Peek().Is(conjunction.String()) {
		p.deeper()
		further := p.Try(func() *expr.Node {
			p.Take()
			isEnclosed := p.IsNested()
			if name := p.Peek().Text; p.Names.Defined[name] && p.Sees("<word> <brackets>? =") && !isEnclosed {
				return nil
			}
			if next := part(); isEnclosed || !next.Has(expr.Term, expr.Series) || p.Sees(",? then") {
				return next
			}
			return nil
		})
		if further == nil {
			break
		}
		tree = conjunction.Of(further.At, tree, further)
	}
	return tree
}

// isCondition reports whether a span states something, and so is no expression.
func (p *Parser) isCondition(span scan.Span) bool {
	bars, found := 0, false
	for _, t := range p.Outermost(span) {
		if t.Is("|") {
			bars++
		}
		found = found || IsComparison(t) || IsProperty(t) || t.Is("divides", "is", "and", "or", "not")
	}
	return (found || bars%2 == 1) && (!p.Has(span.From, "if") || !p.Holds(span, "then") && p.Has(span.From, "if ("))
}

// IsComparison reports whether a token is a sign such as <=.
func IsComparison(t scan.Token) bool { return t.Is("=", "==", "!=") || inequality(t) != 0 }

// IsProperty reports whether a token is a keyword that may stand before or after its subject, as in "odd n" and "n odd".
func IsProperty(t scan.Token) bool { return t.Kind == scan.Keyword && t.Is("even", "odd", "prime") }

// inequality returns the function of a sign such as <=, or 0.
func inequality(t scan.Token) expr.Function {
	for _, relation := range [...]expr.Function{expr.Less, expr.AtMost, expr.Greater, expr.AtLeast} {
		if t.Text == relation.String() {
			return relation
		}
	}
	return 0
}

// relation reads n > 2, 0 <= k <= n, n = 1..5, d|n, n == 1 (mod 4), n is odd, even n > 2, and the like.
func (p *Parser) relation() *expr.Node {
	defer p.leave(p.nesting)
	p.deeper()
	switch t := p.Peek(); {
	case p.Accept("not"):
		return expr.Not.Of(t.At, p.relation())
	case p.Sees("<letter> , <letter> >|>="): // as in m, n >= 1
		p.Expect("<letter> ,")
		other, stated := p.Peek().Text, p.relation()
		return expr.Both(p.Substitute(stated, other, variable(t)), stated)
	case IsProperty(t):
		return p.propertiesFirst()
	}
	left := p.Expression()
	switch t := p.Peek(); {
	case t.Is("|", "divides"):
		return expr.Divides.Of(p.Take().At, left, p.Expression())
	case t.Is("=") && IsProperty(p.Token(p.From+1)), t.Is("is"):
		p.Take()
	case IsComparison(t) && left.Kind == expr.Variable: // as in n > 2 even
		return expr.Both(p.comparisons(left), p.properties(left))
	case IsComparison(t):
		return p.comparisons(left)
	case left.IsCondition() || p.AtEnd() && p.IsNested() || t.Is("else"): // as in if(n % 2, 1, 0)
		return left
	}
	if t := p.Peek(); p.Accept("not") {
		return expr.Not.Of(t.At, p.predicate(left))
	}
	return p.predicate(left)
}

// propertiesFirst reads "odd prime p", "even n > 2", or "even" alone, which speaks of n.
func (p *Parser) propertiesFirst() *expr.Node {
	after, _ := p.Match(p.From, "even|odd|prime even|odd|prime?")
	if !p.Has(after, "<letter>") || p.Has(after, "<letter> (") && !p.Token(after+1).Spaced {
		return p.properties(expr.Named(expr.Variable, p.Peek().At, "n"))
	}
	stated := p.properties(variable(p.Token(after)))
	if !p.Sees("<letter> )") && p.From+1 < p.To {
		if rest := p.Try(p.relation); rest != nil {
			return expr.Both(rest, stated)
		}
	}
	p.Take()
	return stated
}

func (p *Parser) predicate(subject *expr.Node) *expr.Node {
	switch t := p.Peek(); {
	case IsProperty(t):
		return p.properties(subject)
	case p.Accept("powerof"):
		return expr.IsPower.Of(t.At, subject, p.factor())
	case p.Accept("squarefree"):
		return expr.Abs.Of(t.At, expr.Moebius.Of(t.At, subject))
	case p.Accept("square"):
		return expr.IsSquare.Of(t.At, subject)
	case p.Accept("multipleof"):
		return expr.Divides.Of(t.At, p.Expression(), subject)
	case p.Accept("=="), p.Sees("<numeral> (? mod"):
		return p.equality(subject, t.At)
	}
	p.Unexpected(p.Peek())
	return nil
}

// properties reads keywords such as "odd prime", and returns nil if there are none.
func (p *Parser) properties(subject *expr.Node) (tree *expr.Node) {
	for IsProperty(p.Peek()) {
		p.deeper()
		t := p.Take()
		switch even := expr.Divides.Of(t.At, expr.Integer(t.At, 2), subject); {
		case t.Is("even"):
			tree = expr.Both(tree, even)
		case t.Is("odd"):
			tree = expr.Both(tree, expr.Not.Of(t.At, even))
		default:
			tree = expr.Both(tree, expr.IsPrime.Of(t.At, subject))
		}
	}
	return tree
}

// comparisons reads the rest of a chain such as 0 <= k < n.
func (p *Parser) comparisons(left *expr.Node) (tree *expr.Node) {
	switch t := p.Peek(); {
	case p.Accept("=|=="):
		return p.equality(left, t.At)
	case p.Accept("!="):
		return expr.Not.Of(t.At, p.equality(left, t.At))
	}
	for inequality(p.Peek()) != 0 {
		p.deeper()
		if tree != nil && left.Is(expr.BitAnd, expr.BitOr) {
			scan.Failf(left.At, "AND and OR work on bits; between conditions, write them in small letters")
		}
		sign, right := p.Take(), p.Expression()
		tree, left = expr.Both(tree, inequality(sign).Of(sign.At, left, right)), right
	}
	return tree
}

// equality reads what follows "n =": a value, a range 1..5, a list 1, 2 or 4, or a residue 1 (mod 4).
func (p *Parser) equality(left *expr.Node, at int) *expr.Node {
	p.beforeRange = true
	values := []*expr.Node{p.Expression()}
	if p.beforeRange = false; p.Accept("..|...|to") {
		last := expr.Infinity.Of(at)
		if !p.AtEnd() && !p.Sees(",|.|;|:|)") {
			last = p.Expression()
		}
		return expr.Between.Of(at, left, values[0], last)
	}
	for p.continuesList() {
		p.Take()
		values = append(values, p.Expression())
	}
	modulus := p.modulus()
	if last := values[len(values)-1]; modulus == nil && last.Is(expr.Mod) && !left.Is(expr.Mod) && !p.Last().Closes() {
		values[len(values)-1], modulus = last.Args[0], last.Args[1]
	}
	cases := make([]*expr.Node, len(values))
	for i, value := range values {
		if cases[i] = expr.Equal.Of(at, left, value); modulus != nil {
			cases[i] = expr.Divides.Of(at, modulus, expr.Minus(left, value))
		}
	}
	return expr.Either(cases...)
}

// continuesList reports whether a further value follows, as in n = 1, 2 or 4.
func (p *Parser) continuesList() bool {
	after, ok := p.Match(p.From, ",|or|and <numeral>")
	t := p.Token(after)
	endsValue := t.Is(",", ".", ";", ":", ")", "or", "and", "mod", "then") || t.Is("(") && t.Spaced
	return ok && (endsValue || t.Kind == scan.End || t.NewLine)
}

// modulus reads "(mod m)". It returns nil before anything else.
func (p *Parser) modulus() *expr.Node {
	if !p.Sees("( mod") || !p.OpensAside() {
		return nil
	}
	inside := p.Brackets()
	inside.From++
	return p.Whole(inside, p.Expression)
}
