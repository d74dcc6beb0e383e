package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

// A pause is what separates two clauses.
type pause int

const (
	noPause pause = iota
	comma
	semicolon
	fullStop
)

// A clause is a statement, a definition or a condition, before conditions have found what they belong to.
type clause struct {
	Statement
	before    pause
	defines   string // the function or constant that it defines, or ""
	condition *Node
	keyword   bool // whether the condition has a word such as "for" before it
	leads     bool // whether the condition belongs to the statement after it
	otherwise bool // whether the clause is that word
	continues bool // whether it is a further case that shares the left side of the statement before
}

func (p *parser) clauses() (clauses []clause) {
	for asides := 0; ; {
		before := p.pause(&asides)
		if p.atEnd() {
			return clauses
		}
		start := p.peek()
		c := p.clause(clauses)
		c.before, c.At, c.Text = before, start.at, p.since(start.at)
		clauses = append(clauses, c)
		if c.Sides != nil && !p.endsClause() {
			p.unexpected(p.peek())
		}
	}
}

// endsClause reports whether a statement may end before the next token.
func (p *parser) endsClause() bool {
	t := p.peek()
	return t.kind == end || t.newLine || t.is(",", ";", ".", "..", ":", ")") || isKeyword(t) || p.startsAside() ||
		t.spaced && t.kind != symbol
}

// pause takes the punctuation and the words between two clauses, and the parentheses round an aside.
func (p *parser) pause(asides *int) (longest pause) {
	for {
		if p.peek().newLine && !p.ahead(-1).is(",", ":", "with", "where", "and") {
			longest = max(longest, semicolon)
		}
		switch {
		case p.accept(".", ".."):
			longest = fullStop
		case p.accept(";"):
			longest = max(longest, semicolon)
		case p.startsAside():
			p.take()
			*asides++
		case *asides > 0 && p.accept(")"):
			*asides--
			longest = max(longest, comma)
		case p.accept(",", ":"), p.skipGloss(), p.skipIntroduction(), p.skipTitle():
			longest = max(longest, comma)
		default:
			return longest
		}
	}
}

func (p *parser) clause(earlier []clause) clause {
	p.inSeries, p.onRight, p.depth = false, false, 0
	switch t := p.peek(); {
	case p.accept("otherwise", "else"):
		return clause{otherwise: true}
	case p.acceptForAll():
		return clause{condition: always(t.at), keyword: true}
	case p.accept("for", "if", "when", "whenever", "provided"):
		return clause{condition: p.condition(), keyword: true}
	case p.accept("except", "unless"):
		p.accept("for", "when", "at", "if")
		return clause{condition: call("not", t.at, p.condition()), keyword: true}
	case t.is(ordinary, exponential, logarithmic, "expansion", "satisfies") || t.text == p.names.series && t.kind == word:
		return clause{Statement: p.seriesStatement(earlier)}
	case p.accept(dirichlet):
		return clause{Statement: p.dirichletStatement()}
	case startsPrimePowerStatement(t), startsPrimePowerStatement(p.ahead(5)) && p.acceptAll("a", "(", "n", ")", "is"):
		return clause{Statement: p.primePowerStatement()}
	case t.is("euler") && p.ahead(1).is("transform"):
		return clause{Statement: p.eulerTransform()}
	case p.startsPrimePowerCase():
		return p.primePowerCase()
	case p.startsDefinition():
		return p.definition()
	}
	isRange := func() *Node {
		c := p.condition()
		if c.Has(Term, Series, Apply, Sum, Product, DivisorSum) || len(earlier) == 0 && c.Is(expr.Equal) {
			return nil
		}
		return c
	}
	if p.peek().text != p.names.sequence {
		if condition := p.try(isRange); condition != nil {
			return clause{condition: condition}
		}
	}
	return p.equation(earlier)
}

// acceptForAll takes "for all n", "for all m, n" or "for all n in Z", unless a relation follows.
func (p *parser) acceptForAll() bool {
	if !p.peek().is("for") || !p.ahead(1).is("all", "every", "any") || !p.ahead(2).isLetter() {
		return false
	}
	length := 3
	if p.ahead(3).is(",") && p.ahead(4).isLetter() && !p.ahead(5).opens() {
		length = 5
	}
	if after := p.ahead(length); isComparison(after) || isProperty(after) {
		return false
	}
	p.next += length
	p.acceptAll("in", "Z")
	return true
}
