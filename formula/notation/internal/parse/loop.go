package parse

import (
	"slices"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/scan"
	"example.com/openchess.git/internal/limit"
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
	name, op := p.in.Take(), products
	if p.loops++; p.loops > maxLoops {
		p.in.Fail(name.At, limit.Errorf("its sums and products are nested more than %d deep", maxLoops))
	}
	if isSum(name) {
		op = sums
	}
	if op == sums && (p.in.Sees("_ <letter>") || p.in.Sees("_ { <letter> }")) {
		p.in.Take()
		k := p.operand().Name
		p.Guess(name.At, "the sum is over all "+k+" >= 0", "give its range, as in Sum_{"+k+"=0..n}")
		return expr.Named(expr.Sum, name.At, k, p.body(k, op), expr.Integer(name.At, 0), expr.Infinity.Of(name.At))
	}
	if p.in.Accept("_"); !p.in.Peek().Opens() {
		p.in.Failf(name.At, "a range must follow, as in %s_{k=1..n}", name.Text)
	}
	body, clauses := p.loopParts(name, p.in.Split(p.in.Brackets(), ",", ":", ";", "for"))
	if first := clauses[0]; body == nil && first.Is(expr.Equal) && p.in.Accept("^") {
		clauses[0] = expr.Between.Of(first.At, first.Args[0], first.Args[1], p.upperLimit())
	}
	d := p.domainOf(clauses)
	if body == nil {
		body = p.body(d.ranges[len(d.ranges)-1].variable, op)
	}
	if d.filter != nil {
		body = expr.New(expr.If, d.filter.At, d.filter, body, expr.Integer(name.At, op.neutral))
	}
	for _, definition := range slices.Backward(d.definitions) {
		body = p.Substitute(body, definition.Args[0].Name, definition.Args[1])
	}
	for _, r := range slices.Backward(d.ranges) {
		if p.deeper(); r.divisorsOf != nil {
			body = expr.Named(op.overDivisors, name.At, r.variable, body, r.divisorsOf)
		} else {
			body = expr.Named(op.overRange, name.At, r.variable, body, r.from, r.to)
		}
	}
	return body
}

// upperLimit reads what is raised after a range. It refuses ^n-1 and ^2n, where the limit and the body run together.
func (p *Parser) upperLimit() *expr.Node {
	first, tree := p.in.Peek(), p.operand()
	next := p.in.Peek()
	if !first.Opens() && (next.Is("+", "-", "/") || !next.Spaced && first.Kind == scan.Numeral && next.IsLetter()) {
		p.in.Failf(first.At, "it is not clear where this limit ends; put it in braces, as in ^{n-1}")
	}
	return tree
}

// loopParts reads the parts in a loop's brackets. The body is nil if it is not among them.
func (p *Parser) loopParts(name scan.Token, parts []scan.Span) (body *expr.Node, clauses []*expr.Node) {
	var e []*expr.Node // the parts that are expressions
	for _, part := range parts {
		switch inside, ok := p.in.Inside(part.From); {
		case ok && p.in.Has(part.From, "{") && inside.To == part.To-1 && p.in.Holds(inside, ","):
			clauses = append(clauses, p.whole(part, p.iterator))
		case p.isCondition(part):
			clauses = append(clauses, p.whole(part, p.Condition))
		default:
			e = append(e, p.whole(part, p.Expression))
		}
	}
	switch {
	case name.Is("sumdiv") && len(e) == 3:
		return e[2], []*expr.Node{expr.Divides.Of(name.At, e[1], e[0])}
	case len(clauses) == 0 && len(e) == 4: // sum(body, k, from, to)
		return e[0], []*expr.Node{expr.Between.Of(name.At, e[1], e[2], e[3])}
	case len(clauses) == 0:
		p.in.Failf(name.At, "%s has no range; write one as k=1..n, k>=1 or d|n", name.Text)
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
		p.in.Failf(e[1].At, "%s has more parts than are understood", name.Text)
	}
	if len(e) == 1 {
		body = e[0]
	}
	return body, clauses
}

// iterator reads {k, from, to} or {k, to}.
func (p *Parser) iterator() *expr.Node {
	at, args := p.in.Peek().At, p.Expressions()
	if len(args) > 3 {
		p.in.Failf(args[3].At, "a range with a step is not understood")
	}
	if len(args) == 2 {
		args = slices.Insert(args, 1, expr.Integer(at, 1))
	}
	return expr.Between.Of(at, args...)
}
