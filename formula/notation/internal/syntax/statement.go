package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import "slices"

// chain reads expressions joined by = and inequalities.
func (p *parser) chain() (s Statement) {
	s.Sides = []*Node{p.expression()}
	for p.peek().is("=", "==", "<", "<=", ">", ">=") || p.peek().is("is", "equals") && len(s.Sides) == 1 {
		relation := p.take()
		p.onRight = true
		if relation.is("is", "equals") {
			_ = p.accept("the") || p.acceptAll("given", "by") || p.acceptAll("equal", "to")
			p.refuseAsymptotics()
		}
		if p.peek().is("...", "..") {
			s.Sides = append(s.Sides, p.continueChain(s.Sides)...)
		} else {
			p.addSide(&s, relation)
		}
		if !relation.is("<", "<=", ">", ">=") {
			relation.text = "="
		}
		for len(s.Relations) < len(s.Sides)-1 {
			s.Relations = append(s.Relations, named(relation.text))
		}
	}
	p.refuseAsymptotics()
	return s
}

func (p *parser) refuseAsymptotics() {
	if t := p.peek(); t.is("~", "≈", "asymptotic", "asymptotically", "about", "approximately") {
		p.failf(t.at, "an asymptotic formula cannot be tested on terms")
	}
}

// addSide reads the expression after a relation. A congruence becomes an equation of remainders.
func (p *parser) addSide(s *Statement, relation token) {
	side := p.expression()
	modulus := p.modulus()
	if relation.is("==") && modulus == nil && side.Is(expr.Mod) {
		side, modulus = side.Args[0], side.Args[1]
	}
	if modulus != nil {
		side = call("mod", modulus.At, side, modulus)
		if relation.is("==") && len(s.Sides) == 1 {
			s.Sides[0] = call("mod", modulus.At, s.Sides[0], modulus)
		} else {
			p.assume(modulus.At, "this is a remainder, and not a congruence")
		}
	}
	s.Sides = append(s.Sides, side)
}

// equation reads a statement about terms. An expression alone is a further case of the
// statement before, or at the start of a line it is a(n).
func (p *parser) equation(earlier []clause) clause {
	at := p.peek().at
	c := clause{Statement: p.chain()}
	hasTerm := slices.ContainsFunc(c.Sides, func(side *Node) bool { return side.Has(Term, Series) })
	if len(c.Sides) > 1 && hasTerm {
		return c
	}
	last := len(earlier) - 1
	for last >= 0 && earlier[last].Sides == nil {
		last--
	}
	var left *Node
	switch {
	case last >= 0 && last < len(earlier)-1 && len(c.Sides) == 1:
		left, c.continues, c.defines = earlier[last].Sides[0], true, earlier[last].defines
	case last < 0 && !hasTerm && c.Sides[0].Mentions("n"):
		left = node(Term, at, variable(at, "n"))
		if p.options.Entry != "" {
			p.assume(at, "this expression is %s(n)", p.names.sequence)
		}
	case len(c.Sides) == 1 && !p.atEnd():
		p.unexpected(p.peek())
	default:
		p.failf(at, "this is no equation for the sequence; write one as in a(n) = 2*a(n-1) + 1")
	}
	c.Sides, c.Relations = append([]*Node{left}, c.Sides...), append([]expr.Function{expr.Equal}, c.Relations...)
	return c
}

// seriesStatement reads "G.f.: ...", "E.g.f. A(x) satisfies ..." or "Expansion of ...".
func (p *parser) seriesStatement(earlier []clause) Statement {
	at := p.peek().at
	if p.acceptAll("expansion", "of") {
		p.accept("the")
	} else if p.ahead(4).is("be", "denote") && p.ahead(6).is(ordinary, exponential) { // as in "Let A(x) be the g.f."
		p.next += 6
	}
	var isExponential bool
	labelled := slices.IndexFunc(earlier, func(c clause) bool { return c.IsSeries })
	own := node(Series, at)
	switch label := p.peek(); {
	case p.accept(logarithmic):
		k := variable(at, "k")
		part := node(Divide, at, node(Multiply, at, node(Term, at, k), node(Power, at, variable(at, "x"), k)), k)
		own = binder(Sum, at, "k", part, integer(at, 1), call("infinity", at))
	case p.accept(ordinary, exponential):
		isExponential = label.is(exponential)
		if p.peek().is("(") && p.ahead(1).isLetter() && p.ahead(2).is(")") && p.ahead(3).is("=") { // as in GF(x) = ...
			p.next += 3
		}
	case labelled >= 0 && label.at == at:
		isExponential = earlier[labelled].Exponential
	default:
		isExponential = p.reads(Exponential, "it is read as an e.g.f.")
	}
	p.inSeries = true
	if name := p.peek(); name.text == p.names.series && p.ahead(1).is("satisfies", "satisfying") {
		p.take()
	} else if name.text == p.names.series && p.ahead(4).is("satisfies", "satisfying", "where") {
		p.next += 4
	}
	p.skip(":", "=", ",", ";", "then", "is", "satisfies", "satisfying", "where",
		"the", "functional", "differential", "equation", "given", "by")
	s := p.chain()
	if p.acceptAll("in", "powers", "of") && (!p.take().isLetter() || p.peek().is("^")) {
		p.failf(p.ahead(-1).at, "only powers of the variable itself are understood")
	}
	isOwn := func(side *Node) bool { return side.Has(Series, Term) }
	if !slices.ContainsFunc(s.Sides, isOwn) || len(s.Sides) == 1 && s.Sides[0].Kind != Series {
		s.Sides, s.Relations = append([]*Node{own}, s.Sides...), append([]expr.Function{expr.Equal}, s.Relations...)
	}
	if len(s.Sides) == 1 && p.accept(",", ":") && p.accept("where", "with") { // as in "G.f.: A(x), where A(x) = ..."
		s = p.chain()
	}
	if len(s.Sides) == 1 || !s.IsEquation() {
		p.failf(at, "this is no equation for the generating function")
	}
	s.IsSeries, s.Exponential = true, isExponential
	return s
}
