package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import "slices"

// expression reads products joined by + and -.
func (p *parser) expression() *Node {
	if p.peek().is("if") && !p.callsIf() {
		return p.ifThenElse()
	}
	at := p.peek().at
	parts := []*Node{p.signedProduct(nil)}
	for p.peek().is("+", "-") {
		if p.ahead(1).is("...", "..") {
			parts = p.continueSum(parts)
		} else {
			parts = append(parts, p.signedProduct(&parts))
		}
	}
	return sumOf(at, parts)
}

func sumOf(at int, parts []*Node) *Node {
	if len(parts) == 1 {
		return parts[0]
	}
	return node(Add, at, parts...)
}

// signedProduct reads one part of a sum. A "mod" in it may take in the parts before, and then removes them.
func (p *parser) signedProduct(before *[]*Node) *Node {
	sign := p.peek()
	p.accept("+", "-")
	signed := func(tree *Node) *Node {
		if sign.is("-") {
			return node(Negate, sign.at, tree)
		}
		return tree
	}
	tree := p.product("")
	outer := p.depth
	defer func() { p.depth = outer }()
	for p.peek().is("mod", "modulo", "choose") || slices.Contains([]string{"XOR", "AND", "OR"}, p.peek().text) {
		p.deeper()
		operator := p.take()
		if before != nil && len(*before) > 0 && (operator.is("choose") ||
			p.reads(LooseMod, "%q applies to the whole sum before it", operator.text)) {
			tree, *before, sign = sumOf((*before)[0].At, append(*before, signed(tree))), nil, token{}
		} else if before == nil {
			tree, sign = signed(tree), token{}
		}
		if operator.is("choose") {
			tree = call("binomial", operator.at, tree, p.expression())
		} else {
			tree = call(infixFunction(operator), operator.at, tree, p.product(""))
		}
	}
	return signed(tree)
}

func infixFunction(operator token) string {
	switch {
	case operator.is("xor"):
		return "bitxor"
	case operator.is("and"):
		return "bitand"
	case operator.is("or"):
		return "bitor"
	}
	return "mod"
}

// product reads factors joined by *, / or nothing. In the body of a loop, whose variable is then
// given, it stops before a further loop that has no use for that variable.
func (p *parser) product(loopVariable string) *Node {
	outer := p.depth
	defer func() { p.depth = outer }()
	tree := p.factor()
	for p.peek().is("*", "/", "\\", "%") || p.startsFactor() || p.startsDots() {
		if p.deeper(); p.startsDots() {
			tree = p.continueProduct(tree)
			continue
		}
		before, operator := p.next, p.peek()
		p.accept("*", "/", "\\", "%")
		right := p.factor()
		if loopVariable != "" && right.Binds() && !right.Mentions(loopVariable) {
			p.next = before
			break
		}
		switch operator.text {
		case "/":
			tree = node(Divide, operator.at, tree, p.divisor(right, p.tokens[before+1].at))
		case "\\":
			tree = call("floor", operator.at, node(Divide, operator.at, tree, right))
		case "%":
			tree = call("mod", operator.at, tree, right)
		default:
			tree = node(Multiply, operator.at, tree, right)
		}
	}
	return tree
}

// divisor decides whether the factors that follow a divisor without a sign belong to it.
// They do in 1/(1-x)(1+x), and after a plain number, as in 1/2n, they do not.
func (p *parser) divisor(first *Node, at int) *Node {
	if !p.startsFactor() {
		return first
	}
	before := p.cursor
	run := first
	for p.startsFactor() && !isLoop(p.peek()) {
		p.deeper()
		run = node(Multiply, p.peek().at, run, p.factor())
	}
	if run == first {
		return first
	}
	text := Excerpt(p.since(at), 30)
	if first.Kind == Number && p.reads(TightNumber, "/%s is read as /(%[1]s)", text) ||
		first.Kind != Number && !p.reads(LooseDivisor, "only the first factor of %s divides", text) {
		return run
	}
	p.cursor = before
	return first
}

// startsFactor reports whether the next token continues a product that has no sign, as in 2n.
func (p *parser) startsFactor() bool {
	t := p.peek()
	switch {
	case p.numberOnly || t.newLine:
		return false
	case t.kind == numeral:
		return p.ahead(-1).kind != numeral && (!t.spaced || !p.ahead(1).is("<", "<="))
	case t.is("("):
		return !p.startsAside()
	case t.kind == word:
		isProse := isKeyword(t) || isProperty(t) && !p.ahead(1).opens() || t.is("equals", "squarefree")
		return !isProse && (!t.spaced || !p.startsClause())
	}
	return t.opens()
}

// startsAside reports whether a parenthesis opens that is no operand, as in (for n > 0).
func (p *parser) startsAside() bool {
	t := p.peek()
	if !t.is("(") || t.partner == 0 {
		return false
	}
	return isKeyword(p.ahead(1)) && !p.holds(span{p.next + 1, t.partner}, "then") && !p.ahead(2).is("(") ||
		t.spaced && !p.ahead(1).is("if") && p.isCondition(span{p.next + 1, t.partner})
}

// startsClause reports whether a new equation or range begins here, although no comma says so.
func (p *parser) startsClause() bool {
	if !p.onRight {
		return false
	}
	if open := p.ahead(1); p.peek().text == p.names.sequence && open.partner > 0 {
		return p.token(open.partner+1).is("=") && !p.token(open.partner+2).is("0") && !p.ahead(-1).is(")")
	}
	return p.ahead(1).is(">", ">=")
}

// factor reads a power, with any signs before it.
func (p *parser) factor() *Node {
	outer := p.depth
	defer func() { p.depth = outer }()
	p.deeper()
	switch t := p.peek(); {
	case p.accept("+"):
		return p.factor()
	case p.accept("-"):
		return node(Negate, t.at, p.factor())
	}
	at := p.peek().at
	base := p.postfix(p.atom())
	if !p.peek().is("^") {
		return base
	}
	operator := p.take()
	exponent := p.factor()
	if exponent.Is(expr.Factorial) && p.ahead(-1).is("!") &&
		p.reads(FactorialOfPower, "the factorial in %s is that of the power", Excerpt(p.since(at), 30)) {
		return call("factorial", exponent.At, node(Power, operator.at, base, exponent.Args[0]))
	}
	if t := p.peek(); exponent.Kind == Number && t.isLetter() && !t.spaced && p.names.isVariable(t.text) {
		// The letter belongs to the exponent in 2^2n and x^2k, and not in n^2k or 2^2x.
		isTight := (base.Kind == Number || isSeriesVariable(base)) && !isSeriesVariable(variable(t.at, t.text))
		if isTight != p.reads(OtherExponent, "the exponent of %s%s ends elsewhere", Excerpt(p.since(at), 30), t.text) {
			exponent = node(Multiply, t.at, exponent, p.postfix(variable(t.at, p.take().text)))
		}
	}
	return node(Power, operator.at, base, exponent)
}

// postfix reads the factorial signs after an operand.
func (p *parser) postfix(tree *Node) *Node {
	if t := p.peek(); !t.spaced && p.accept("#") {
		return p.library(t.at, "primorial", tree)
	}
	for t := p.peek(); p.accept("!", "!!"); t = p.peek() {
		p.deeper()
		if t.is("!!") && p.peek().is("!", "!!") {
			p.failf(t.at, "a factorial with more than two signs is not understood")
		}
		if t.is("!") {
			tree = call("factorial", t.at, tree)
		} else {
			tree = call("doublefactorial", t.at, tree)
		}
	}
	return tree
}

// callsIf reports whether the next token starts if(c, a, b), as PARI has it.
func (p *parser) callsIf() bool {
	open := p.ahead(1)
	return open.is("(", "[") && open.partner > 0 && len(p.split(span{p.next + 2, open.partner}, ",")) == 3
}

func (p *parser) ifThenElse() *Node {
	outer := p.depth
	defer func() { p.depth = outer }()
	p.deeper()
	at := p.take().at
	condition := p.condition()
	p.accept(",")
	p.expect("then")
	yes := p.expression()
	p.accept(",", ";")
	p.expect("else", "otherwise")
	return node(If, at, condition, yes, p.expression())
}
