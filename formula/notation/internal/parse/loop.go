package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// A loop is a sum or a product. Its brackets hold ranges, conditions and perhaps its body, in any order:
//
//	Sum_{k=0..n} k    Sum_{k=0}^n k    sum(k=0,n,k)    sum(k, k=0..n)    Sum[k, {k,0,n}]    Sum_{d|n, d odd} d

// An operation is what a loop does with its parts.
type operation struct {
	overRange, overDivisors expr.Kind
	neutral                 int64
}

var (
	sums     = operation{expr.Sum, expr.DivisorSum, 0}
	products = operation{expr.Product, expr.DivisorProduct, 1}
)

func (p *Parser) loop() *expr.Node {
	const maxLoops = 100
	defer p.leave(p.nesting)
	name, op := p.Take(), products
	p.loops++
	scan.Limit(name.At, p.loops, maxLoops, "its sums and products are nested more than %d deep")
	if isSum(name) {
		op = sums
	}
	if op == sums && (p.Sees("_ <letter>") || p.Sees("_ { <letter> }")) {
		p.Take()
		k := p.operand().Name
		p.Guess(name.At, "the sum is over all "+k+" >= 0", "give its range, as in Sum_{"+k+"=0..n}")
		return expr.Named(expr.Sum, name.At, k, p.body(k, op), expr.Integer(name.At, 0), expr.Infinity.Of(name.At))
	}
	if p.Accept("_"); !p.Peek().Opens() {
		scan.Failf(name.At, "a range must follow, as in %s_{k=1..n}", name.Text)
	}
	body, clauses := p.loopParts(name, p.Split(p.Brackets(), ",", ":", ";", "for"))
	if first := clauses[0]; body == nil && first.Is(expr.Equal) && p.Accept("^") {
		clauses[0] = expr.Between.Of(first.At, first.Args[0], first.Args[1], p.upperLimit())
	}
	d := p.domainOf(clauses)
	if body == nil {
		body = p.body(d.ranges[len(d.ranges)-1].Args[0].Name, op)
	}
	if d.filter != nil {
		body = expr.New(expr.If, d.filter.At, d.filter, body, expr.Integer(name.At, op.neutral))
	}
	for _, definition := range slices.Backward(d.definitions) {
		body = p.Substitute(body, definition.Args[0].Name, definition.Args[1])
	}
	for _, r := range slices.Backward(d.ranges) {
		if p.deeper(); r.Is(expr.Divides) {
			body = expr.Named(op.overDivisors, name.At, r.Args[0].Name, body, r.Args[1])
		} else {
			body = expr.Named(op.overRange, name.At, r.Args[0].Name, body, r.Args[1], r.Args[2])
		}
	}
	return body
}

// upperLimit reads what is raised after a range. It refuses ^n-1 and ^2n, where the limit and the body run together.
func (p *Parser) upperLimit() *expr.Node {
	first, tree := p.Peek(), p.operand()
	next := p.Peek()
	if !first.Opens() && (next.Is("+", "-", "/") || !next.Spaced && first.Kind == scan.Numeral && next.IsLetter()) {
		scan.Failf(first.At, "it is not clear where this limit ends; put it in braces, as in ^{n-1}")
	}
	return tree
}

// loopParts reads the parts in a loop's brackets. The body is nil if it is not among them.
func (p *Parser) loopParts(name scan.Token, parts []scan.Span) (body *expr.Node, clauses []*expr.Node) {
	var e []*expr.Node // the parts that are expressions
	for _, part := range parts {
		switch inside, ok := p.Inside(part.From); {
		case ok && p.Has(part.From, "{") && inside.To == part.To-1 && p.Holds(inside, ","):
			clauses = append(clauses, p.Whole(part, p.iterator))
		case p.Has(part.From, "<letter> in range ("):
			r := p.Whole(part, p.pythonRange)
			if k := r.Args[0].Name; expr.List.Of(r.At, clauses...).Mentions(k) { // it would pass for a condition
				scan.Failf(r.At, "%s is used before its range; put the outer range first, and give each its own letter", k)
			}
			clauses = append(clauses, r)
		case p.isCondition(part):
			clauses = append(clauses, p.Whole(part, p.Condition))
		default:
			e = append(e, p.Whole(part, p.Expression))
		}
	}
	switch {
	case name.Is("sumdiv") && len(e) == 3:
		return e[2], []*expr.Node{expr.Divides.Of(name.At, e[1], e[0])}
	case len(clauses) == 0 && len(e) == 4: // sum(body, k, from, to)
		return e[0], []*expr.Node{expr.Between.Of(name.At, e[1], e[2], e[3])}
	case len(clauses) == 0:
		scan.Failf(name.At, "%s has no range; write one as k=1..n, k>=1 or d|n", name.Text)
	case len(clauses) == 1 && clauses[0].Is(expr.Equal) && len(e) > 0: // k=from, to, with the body before, after or outside
		to := 0
		if len(e) == 2 && e[0].At < clauses[0].At {
			to = 1
		}
		clauses[0] = expr.Between.Of(clauses[0].At, clauses[0].Args[0], clauses[0].Args[1], e[to])
		e = slices.Delete(e, to, to+1)
	case len(e) == 1 && e[0].Kind == expr.Variable && e[0].At < clauses[0].At && p.startsFactor(): // Sum_{k, 0<=k<=n} body
		if first := clauses[0]; !first.Mentions(e[0].Name) && first.Is(expr.Between) { // Sum_{i,j=1..n} body
			clauses = append(clauses, expr.Between.Of(first.At, e[0], first.Args[1], first.Args[2]))
		}
		e = nil
	}
	if len(e) > 1 {
		scan.Failf(e[1].At, "%s has more parts than are understood", name.Text)
	}
	if len(e) == 1 {
		body = e[0]
	}
	return body, clauses
}

// iterator reads Mathematica's {k, from, to} or {k, to}.
func (p *Parser) iterator() *expr.Node {
	at, args := p.Peek().At, p.Expressions()
	return between(at, args[0], args[1:], 1)
}

// pythonRange reads k in range(from, stop) or k in range(stop), which ends before stop.
func (p *Parser) pythonRange() *expr.Node {
	k := variable(p.Take())
	p.Expect("in range")
	r := between(k.At, k, p.Expressions(), 0)
	r.Args[2] = expr.Minus(r.Args[2], expr.Integer(k.At, 1))
	return r
}

// between returns the range of k, given its two limits, or its upper one and the usual start.
func between(at int, k *expr.Node, limits []*expr.Node, start int64) *expr.Node {
	if len(limits) == 1 {
		return expr.Between.Of(at, k, expr.Integer(at, start), limits[0])
	}
	if len(limits) != 2 {
		scan.Failf(at, "a range is understood with one or two limits, and no step")
	}
	return expr.Between.Of(at, k, limits[0], limits[1])
}

// body reads what follows the range of a loop over k. It ends at the first + or -, unless later parts need k.
func (p *Parser) body(k string, op operation) *expr.Node {
	parts := []*expr.Node{p.firstSummand(k, op)}
	needed, afterNeeded := 1, p.From
	for p.Sees("+|-") {
		part := p.laterSummand()
		if part == nil {
			break
		}
		if parts = append(parts, part); part.Mentions(k) && !p.Names.Indices[k] {
			needed, afterNeeded = len(parts), p.From
		}
	}
	if needed < len(parts) && !p.Reads(longLoop, parts[needed].At, "the sum or product over %s reaches past the next + or -", k) {
		parts, p.From = parts[:needed], afterNeeded
	}
	return sumOf(parts)
}

// firstSummand reads the product that a body begins with. It ends before a further loop that has no use for k.
func (p *Parser) firstSummand(k string, op operation) *expr.Node {
	defer p.leave(p.nesting)
	tree := p.factor()
	short, afterShort := tree, p.From // up to the last factor with k
	isLinear := op == sums            // whether the factors after that may as well stand outside
	for p.continuesProduct() {
		before := p.From
		longer, factor := p.nextFactor(tree)
		isLinear = isLinear && longer.Kind != expr.Call
		if factor.Binds() && !factor.Mentions(k) &&
			(isLinear || !p.Reads(longLoop, factor.At, "the sum or product over %s reaches further", k)) {
			p.From = before
			break
		}
		if tree = longer; factor.Mentions(k) {
			short, afterShort, isLinear = tree, p.From, op == sums
		}
	}
	if short != tree && !isLinear && !p.InSeries && short.Mentions(k) &&
		p.Reads(shortLoop, tree.At, "the sum or product over %s ends with its last use of %[1]s", k) {
		tree, p.From = short, afterShort
	}
	return p.withModulus(tree, k)
}

// withModulus takes an operator such as mod into the body of a loop, if its right operand needs k.
func (p *Parser) withModulus(tree *expr.Node, k string) *expr.Node {
	operator, before := p.Peek(), p.From
	if wordOperator(operator) == 0 {
		return tree
	}
	p.Take()
	needsK := p.product().Mentions(k)
	p.From = before
	if needsK || p.Reads(modInLoop, operator.At, "%q applies to each part of the sum or product", p.Written(operator)) {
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
	start := p.From
	known, isKnown := p.summands[start]
	if !isKnown {
		known.tree = p.Try(func() *expr.Node { return p.wordOperators(nil, p.Take(), p.product())[0] })
		known.end = p.From
		p.summands[start] = known
	}
	p.Spend(1)
	p.From = known.end
	return known.tree
}
