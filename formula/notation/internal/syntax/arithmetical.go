package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import "slices"

// primePower is the function that a multiplicative or additive sequence is made of. No text can name it.
const primePower = "the value at a prime power"

// equals returns the statement that a(n) is the tree, for n >= 1.
func equals(at int, tree *Node) Statement {
	n := variable(at, "n")
	return Statement{Sides: []*Node{node(Term, at, n), tree}, Relations: []expr.Function{expr.Equal}, When: call(">=", at, n, integer(at, 1))}
}

// dirichletStatement reads what follows "Dirichlet g.f.".
func (p *parser) dirichletStatement() Statement {
	p.accept(":", "=", "is")
	at := p.peek().at
	var s Statement
	for i, side := range p.chain().Sides {
		coefficient := binder(Dirichlet, at, "s", side, variable(at, "n"))
		if side.Mentions("n") || !side.Mentions("s") {
			p.failf(at, "a Dirichlet g.f. is a function of s alone")
		}
		if i == 0 {
			s = equals(at, coefficient)
		} else {
			s.Sides, s.Relations = append(s.Sides, coefficient), append(s.Relations, expr.Equal)
		}
	}
	return s
}

func startsPrimePowerStatement(t token) bool {
	return t.is("multiplicative", "additive", "completely", "totally", "fully")
}

// primePowerStatement reads "Multiplicative with" or "Completely additive with". The cases follow as clauses.
func (p *parser) primePowerStatement() Statement {
	at := p.peek().at
	isComplete := p.accept("completely", "totally", "fully")
	kind, repeat, neutral := DivisorProduct, Power, integer(at, 1)
	if p.peek().is("additive") {
		kind, repeat, neutral = DivisorSum, Multiply, integer(at, 0)
	}
	p.expect("multiplicative", "additive")
	p.accept("sequence")
	p.expect("with", ":", ",")
	prime, n := variable(at, "p"), variable(at, "n")
	exponent := call("valuation", at, n, prime)
	local := &Node{Kind: Apply, At: at, Name: primePower, Args: []*Node{prime, exponent}}
	if isComplete {
		local.Args[1] = integer(at, 1)
		local = node(repeat, at, local, exponent)
	}
	if p.names.functions[primePower] = true; !p.startsPrimePowerCase() {
		p.failf(p.peek().at, "the value at a prime power must follow, as in a(p^e) = e + 1")
	}
	return equals(at, binder(kind, at, "p", node(If, at, call("isprime", at, prime), local, neutral), n))
}

// startsPrimePowerCase reports whether the next tokens are as in "a(p^e) =", "a(2^e) =" or "a(p) =".
func (p *parser) startsPrimePowerCase() bool {
	base := p.ahead(2)
	return p.names.functions[primePower] && p.peek().text == p.names.sequence && p.ahead(1).is("(") &&
		(base.is("p", "2", "3", "5", "7", "11", "13") && (p.ahead(3).is(")") && p.ahead(4).is("=") ||
			p.ahead(3).is("^") && p.ahead(5).is(")") && p.ahead(6).is("=")))
}

func (p *parser) primePowerCase() clause {
	at := p.take().at
	power := p.whole(p.brackets(), p.expression)
	head := &Node{Kind: Apply, At: at, Name: primePower, Args: []*Node{power, integer(at, 1)}}
	if power.Kind == Power {
		head.Args = slices.Clone(power.Args)
	}
	p.expect("=")
	p.onRight = true
	return clause{Statement: Statement{Sides: []*Node{head, p.expression()}}, defines: primePower}
}

// eulerTransform reads "Euler transform of period 2 sequence [2, 1, ...]": the product of 1/(1-x^k)^c(k).
func (p *parser) eulerTransform() Statement {
	at := p.peek().at
	if !p.acceptAll("euler", "transform", "of", "period") && !p.acceptAll("euler", "transform", "of", "length") {
		p.next += 2
		p.accept("of")
		p.failf(p.peek().at, "an Euler transform is understood only of a periodic sequence or a list")
	}
	isPeriodic := p.ahead(-1).is("period")
	p.accept("-")
	length := p.take()
	p.expect("sequence")
	parts := p.split(p.brackets(), ",")
	if last := parts[len(parts)-1]; isPeriodic && p.tokens[last.from].is("...") {
		parts = parts[:len(parts)-1]
	}
	if length.kind != numeral || !length.digits.IsInt64() || length.digits.Int64() != int64(len(parts)) {
		p.failf(length.at, "the list has %d numbers", len(parts))
	}
	x, k, one := variable(at, "x"), variable(at, "k"), integer(at, 1)
	choice := call("choice", at, k)
	for _, part := range parts {
		choice.Args = append(choice.Args, p.whole(part, p.expression))
	}
	last := integer(at, int64(len(parts)))
	if isPeriodic {
		last = call("infinity", at)
	}
	factor := node(Power, at, minus(one, node(Power, at, x, k)), node(Negate, at, choice))
	p.assume(at, "the transform begins with a(0) = 1")
	product := binder(Product, at, "k", factor, one, last)
	return Statement{Sides: []*Node{node(Series, at), product}, Relations: []expr.Function{expr.Equal}, IsSeries: true}
}
