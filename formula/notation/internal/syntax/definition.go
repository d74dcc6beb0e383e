package syntax

import (
	"cmp"
	"strings"
)

// definition reads "b(n) = ...", "r = ..." or a gloss such as "F(n) is the n-th Fibonacci number".
func (p *parser) definition() clause {
	name := p.take()
	head := &Node{Kind: Apply, At: name.at, Name: name.text}
	if p.peek().is("(") {
		if inside := p.brackets(); inside.from < inside.to {
			for _, part := range p.split(inside, ",") {
				head.Args = append(head.Args, p.whole(part, p.expression))
			}
		}
	}
	c := clause{defines: name.text}
	if p.isGloss(p.next) {
		meaning, isSeries, length := p.gloss(p.next)
		p.next += length
		head.Args = []*Node{variable(name.at, "x")}
		body := p.library(name.at, meaning, head.Args[0])
		if isSeries {
			k := variable(name.at, "k")
			part := node(Multiply, name.at, p.library(name.at, meaning, k), node(Power, name.at, head.Args[0], k))
			body = binder(Sum, name.at, "k", part, integer(name.at, 0), call("infinity", name.at))
		}
		if isSeries && !p.names.functions[name.text] {
			head.Args = nil
		}
		c.Sides = []*Node{head, body}
		return c
	}
	p.expect("=")
	p.onRight, p.inSeries = true, len(head.Args) == 1 && isSeriesVariable(head.Args[0]) || p.names.hasSeries
	c.Sides = []*Node{head, p.expression()}
	p.skipDescription() // as in "g = 1 + x*g^3 is the g.f. of A001764"
	return c
}

// skipDescription takes "is" and the plain words after it, if they reach the end of the clause.
func (p *parser) skipDescription() bool {
	if !p.peek().is("is", "are", "denotes", "denote") {
		return false
	}
	length := 1
	for t := p.ahead(1); t.kind != end && !t.is(";", ".", ","); t = p.ahead(length) {
		if p.spend(1); t.is("and") && p.ahead(length+2).is("(", "=") { // a further definition follows
			break
		}
		if t.kind == symbol && !t.is("-", "'", "(", ")") || qualifies(t.text) || t.is("for") && p.ahead(length+1).isLetter() {
			return false
		}
		length++
	}
	if p.ahead(length-1).is(")") && !p.holds(span{p.next, p.next + length}, "(") { // it closes an aside
		length--
	}
	p.next += length
	return true
}

// skipGloss takes words that describe built-in functions, as in "phi(), chi() are Ramanujan theta functions".
// They might define them otherwise, so a line that then fails is not blamed.
func (p *parser) skipGloss() bool {
	before, at := p.next, p.peek().at
	isUsual := func(name string) bool {
		return (isBuiltIn(name) || isConstant(name) && name != "e") && !p.names.functions[name] && name != p.names.sequence
	}
	for before > 0 && isUsual(p.peek().text) {
		p.take()
		if p.acceptAll("_") && !p.atEnd() {
			p.take()
		}
		if p.peek().is("(") && p.peek().partner > 0 {
			p.brackets()
		}
		if p.skipDescription() {
			p.assume(at, "%q gives the usual meaning", Excerpt(p.since(at), 40))
			return true
		}
		if !p.accept(",", "and") {
			break
		}
	}
	p.next = before
	return false
}

func (p *parser) isGloss(position int) bool {
	meaning, _, _ := p.gloss(position)
	return meaning != ""
}

// gloss reads words such as "is the g.f. of the Catalan numbers (A000108)". It returns the built-in function
// that they name, or "" if they say anything more, and how many tokens they take.
func (p *parser) gloss(position int) (meaning string, isSeries bool, length int) {
	if !p.token(position).is("is", "are", "=", "denotes") {
		return "", false, 0
	}
	const longest = 30
	for length = 1; length < longest; length++ {
		t, next := p.token(position+length), p.token(position+length+1)
		named := ""
		if isEntry(t.text) || t.is("fibonacci", "lucas", "catalan", "bell", "pell", "harmonic", "bernoulli") ||
			t.is("moebius", "mobius", "möbius", "totient") {
			if known := function(t.text); known.most == 1 {
				named = known.name
			}
		}
		switch {
		case t.kind == end || t.is(";", "and") || t.is(".") && !p.token(position+length-1).is("cf") || t.is(",") && !isEntry(next.text):
			return meaning, isSeries, length
		case named != "" && (meaning == "" || isEntry(t.text)) && (!next.is("(") || next.spaced):
			meaning = cmp.Or(meaning, named)
		case t.is(ordinary):
			isSeries = true
		case t.isLetter() && next.is("-") && p.token(position+length+2).is("th"):
			length += 2
		case !strings.Contains(" the number numbers function sequence of for euler ' s cf . , ( ) ", " "+strings.ToLower(t.text)+" "):
			return "", false, 0
		}
	}
	return "", false, 0
}
