package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

// condition reads relations joined by "and" and "or". It leaves a conjunction that starts
// something else, as in "for n > 1 and a(1) = 1".
func (p *parser) condition() *Node {
	return p.joined("or", func() *Node { return p.joined("and", p.relation) })
}

func (p *parser) joined(conjunction string, part func() *Node) *Node {
	outer := p.depth
	defer func() { p.depth = outer }()
	tree := part()
	for p.peek().is(conjunction) {
		p.deeper()
		further := p.try(func() *Node {
			p.take()
			if p.startsDefinition() {
				return nil
			}
			if next := part(); !next.Has(Term, Series) || p.peek().is("then") || p.stop < len(p.tokens) {
				return next
			}
			return nil
		})
		if further == nil {
			break
		}
		tree = call(conjunction, further.At, tree, further)
	}
	return tree
}

// isCondition reports whether a span states something, and so is no expression.
func (p *parser) isCondition(s span) bool {
	bars, found := 0, false
	p.outermost(s, func(i int) {
		t := p.tokens[i]
		if t.is("|") {
			bars++
		}
		found = found || isComparison(t) || t.is("divides", "dividing", "is") || isProperty(t) && !p.tokens[min(i+1, s.to-1)].opens()
	})
	return found || bars%2 == 1
}

func isComparison(t token) bool { return t.is("=", "==", "!=", "<", "<=", ">", ">=") }
func isProperty(t token) bool   { return t.is("even", "odd", "prime", "primes") }

// relation reads n > 2, 0 <= k <= n, n = 1..5, d|n, n == 1 (mod 4), n is odd, even n > 2, and the like.
func (p *parser) relation() *Node {
	p.skip("all", "every", "any", "each", "an", "integer", "integers", "distinct")
	if p.peek().is("a") && isProperty(p.ahead(1)) {
		p.take()
	}
	if t := p.peek(); t.isLetter() && p.ahead(1).is(",") && p.ahead(2).isLetter() && p.ahead(3).is(">", ">=") {
		p.next += 2 // as in "for m, n >= 1"
		other := p.peek().text
		stated := p.relation()
		return both(p.substitute(stated, other, variable(t.at, t.text)), stated)
	}
	letter := 0
	for letter < 2 && isProperty(p.ahead(letter)) {
		letter++
	}
	if t := p.ahead(letter); letter > 0 && t.isLetter() {
		stated := p.properties(variable(t.at, t.text))
		if rest := p.try(p.relation); rest != nil {
			return both(rest, stated)
		}
		p.take()
		return stated
	}
	if letter > 0 && !p.ahead(1).opens() { // as in "for n > 3, even"
		return p.properties(variable(p.peek().at, "n"))
	}
	onRight := p.onRight
	defer func() { p.onRight = onRight }()
	p.onRight = false
	left := p.expression()
	if t := p.peek(); p.accept("|", "divides", "dividing") {
		return call("divides", t.at, left, p.expression())
	}
	if isComparison(p.peek()) && (!isProperty(p.ahead(1)) || p.ahead(2).opens()) {
		tree := p.comparisons(left)
		if left.Kind == Variable { // as in "n > 2 even"
			return both(tree, p.properties(left))
		}
		return tree
	}
	if (left.Is(expr.IsPrime) || left.Is(expr.IsSquare) || left.Is(expr.Mod)) && p.atEnd() {
		return left
	}
	p.accept("is", "=")
	if t := p.peek(); p.accept("not") {
		return call("not", t.at, p.predicate(left))
	}
	return p.predicate(left)
}

func (p *parser) predicate(subject *Node) *Node {
	p.accept("a", "an")
	switch t := p.peek(); {
	case isProperty(t):
		return p.properties(subject)
	case p.acceptAll("power", "of"):
		return p.library(t.at, "ispower", subject, p.factor())
	case p.accept("squarefree"):
		return call("abs", t.at, call("moebius", t.at, subject))
	case p.accept("square"), p.acceptAll("perfect", "square"):
		return call("issquare", t.at, subject)
	case p.acceptAll("multiple", "of"), p.acceptAll("divisible", "by"):
		return call("divides", t.at, p.expression(), subject)
	case p.acceptAll("congruent", "to"), t.kind == numeral && p.ahead(1).is("mod"):
		return p.equality(subject, t.at)
	}
	p.unexpected(p.peek())
	return nil
}

// properties reads words such as "odd prime", and returns nil if there are none.
func (p *parser) properties(subject *Node) (tree *Node) {
	for t := p.peek(); isProperty(t); t = p.peek() {
		p.deeper()
		switch even := call("divides", p.take().at, integer(t.at, 2), subject); {
		case t.is("even"):
			tree = both(tree, even)
		case t.is("odd"):
			tree = both(tree, call("not", t.at, even))
		default:
			tree = both(tree, call("isprime", t.at, subject))
		}
	}
	return tree
}

// comparisons reads the rest of a chain such as 0 <= k < n.
func (p *parser) comparisons(left *Node) (tree *Node) {
	switch t := p.peek(); {
	case p.accept("=", "=="):
		return p.equality(left, t.at)
	case p.accept("!="):
		return call("not", t.at, p.equality(left, t.at))
	}
	for p.peek().is("<", "<=", ">", ">=") {
		p.deeper()
		operator, right := p.take(), p.expression()
		tree, left = both(tree, call(operator.text, operator.at, left, right)), right
	}
	return tree
}

// equality reads what follows "n =": a value, a range 1..5, a list 1, 2 or 4, or a residue 1 (mod 4).
func (p *parser) equality(left *Node, at int) *Node {
	values := []*Node{p.expression()}
	if p.accept("..", "...", "to") {
		last := call("infinity", at)
		if t := p.peek(); t.kind != end && !t.is(",", ".", ";", ":", ")") {
			last = p.expression()
		}
		return call("between", at, left, values[0], last)
	}
	for p.stop == len(p.tokens) && p.peek().is(",", "or", "and") && p.ahead(1).kind == numeral && endsValue(p.ahead(2)) {
		p.take()
		values = append(values, p.expression())
	}
	modulus := p.modulus()
	if last := values[len(values)-1]; modulus == nil && last.Is(expr.Mod) && !left.Is(expr.Mod) {
		values[len(values)-1], modulus = last.Args[0], last.Args[1]
	}
	tree := call("or", at)
	for _, value := range values {
		if modulus == nil {
			tree.Args = append(tree.Args, call("=", at, left, value))
		} else {
			tree.Args = append(tree.Args, call("divides", at, modulus, minus(left, value)))
		}
	}
	if len(tree.Args) == 1 {
		return tree.Args[0]
	}
	return tree
}

func endsValue(t token) bool {
	return t.kind == end || t.is(",", ".", ";", ":", ")", "or", "and", "mod", "then") || t.is("(") && t.spaced
}

// modulus reads "(mod m)". It returns nil before anything else.
func (p *parser) modulus() *Node {
	if !p.peek().is("(") || !p.ahead(1).is("mod", "modulo") {
		return nil
	}
	inside := p.brackets()
	return p.whole(span{inside.from + 1, inside.to}, p.expression)
}
