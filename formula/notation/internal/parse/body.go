package parse

import (
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// body reads what follows the range of a loop over k. It ends at the first + or -, unless later parts need k.
func (p *Parser) body(k string, op operation) *expr.Node {
	parts := []*expr.Node{p.firstSummand(k, op)}
	needed, afterNeeded := 1, p.in.From
	for p.in.Sees("+|-") {
		part := p.laterSummand()
		if part == nil {
			break
		}
		if parts = append(parts, part); part.Mentions(k) && !p.names.Indices[k] {
			needed, afterNeeded = len(parts), p.in.From
		}
	}
	if needed < len(parts) && !p.Reads(longLoop, parts[needed].At, "the sum or product over %s reaches past the next + or -", k) {
		parts, p.in.From = parts[:needed], afterNeeded
	}
	return sumOf(parts)
}

// firstSummand reads the product that a body begins with. It ends before a further loop that has no use for k.
func (p *Parser) firstSummand(k string, op operation) *expr.Node {
	defer p.leave(p.nesting)
	tree := p.factor()
	short, afterShort := tree, p.in.From // up to the last factor with k
	isLinear := op == sums               // whether the factors after that may as well stand outside
	for p.continuesProduct() {
		before := p.in.From
		longer, factor := p.nextFactor(tree)
		isLinear = isLinear && longer.Kind != expr.Call
		if factor.Binds() && !factor.Mentions(k) &&
			(isLinear || !p.Reads(longLoop, factor.At, "the sum or product over %s reaches further", k)) {
			p.in.From = before
			break
		}
		if tree = longer; factor.Mentions(k) {
			short, afterShort, isLinear = tree, p.in.From, op == sums
		}
	}
	if short != tree && !isLinear && !p.InSeries && short.Mentions(k) &&
		p.Reads(shortLoop, tree.At, "the sum or product over %s ends with its last use of %[1]s", k) {
		tree, p.in.From = short, afterShort
	}
	return p.withModulus(tree, k)
}

// withModulus takes an operator such as mod into the body of a loop, if its right operand needs k.
func (p *Parser) withModulus(tree *expr.Node, k string) *expr.Node {
	operator, before := p.in.Peek(), p.in.From
	if wordOperator(operator) == 0 {
		return tree
	}
	p.in.Take()
	needsK := p.product().Mentions(k)
	p.in.From = before
	if needsK || p.Reads(modInLoop, operator.At, "%q applies to each part of the sum or product", p.in.Written(operator)) {
		return p.wordOperators(nil, scan.Token{}, tree)[0]
	}
	return tree
}

// A summand is a product with its sign, and the position after it.
type summand struct {
	tree *expr.Node
	end  int
}

// laterSummand reads one that a loop before it may reach, or returns nil. Each open loop
// asks, and the summand may hold loops too, so it is read only once.
func (p *Parser) laterSummand() *expr.Node {
	start := p.in.From
	known, isKnown := p.summands[start]
	if !isKnown {
		known.tree = p.Try(func() *expr.Node { return p.wordOperators(nil, p.in.Take(), p.product())[0] })
		known.end = p.in.From
		p.summands[start] = known
	}
	p.in.Spend(1)
	p.in.From = known.end
	return known.tree
}
