package syntax

import "example.com/openchess.git/formula/notation/internal/expr"

import (
	"slices"

	"example.com/openchess.git/internal/limit"
)

// A loop is a sum or a product. Its brackets hold ranges, conditions and perhaps its body, in any order:
//
//	Sum_{k=0..n} k    Sum_{k=0}^n k    sum(k=0,n,k)    sum(k, k=0..n)    Sum[k, {k,0,n}]    Sum_{d|n, d odd} d

func isLoop(t token) bool { return t.is("sum", "add", "sumdiv", "product", "prod", "mul") }

func (p *parser) loop() *Node {
	const maxLoops = 100
	name, kind := p.take(), Product
	if p.loops++; p.loops > maxLoops {
		p.failAt(name.at, limit.Errorf("its sums and products are nested more than %d deep", maxLoops))
	}
	defer func(outer int) { p.loops = outer }(p.loops - 1)
	if name.is("sum", "add", "sumdiv") {
		kind = Sum
	}
	p.accept("_")
	if k, isBare := p.peek(), p.ahead(-1).is("_"); kind == Sum && isBare && (k.isLetter() || k.is("{") && p.ahead(2).is("}")) {
		index := p.operand()
		p.assume(name.at, "the sum is over all %s >= 0", index.Name)
		return binder(Sum, name.at, index.Name, p.body(index.Name, Sum), integer(name.at, 0), call("infinity", name.at))
	}
	if !p.peek().opens() {
		p.failf(name.at, "a range must follow, as in %s_{k=1..n}", name.text)
	}
	body, clauses := p.loopParts(name, p.split(p.brackets(), ",", ":", ";", "for"))
	if first := clauses[0]; body == nil && first.Is(expr.Equal) && p.accept("^") {
		clauses[0] = call("between", first.At, first.Args[0], first.Args[1], p.operand())
	}
	ranges, filter, definitions := p.sortClauses(clauses)
	if first := Conjuncts(clauses[0])[0]; len(ranges) == 0 && first.Is(expr.IsPrime) && first.Args[0].Kind == Variable {
		ranges = []*Node{binder(Sum, first.At, first.Args[0].Name, integer(first.At, 2), call("infinity", first.At))}
	}
	if len(ranges) == 0 {
		p.failf(clauses[0].At, "this is not understood as a range; write one as k=1..n, k>=1 or d|n")
	}
	if body == nil {
		body = p.body(ranges[len(ranges)-1].Name, kind)
	}
	if filter != nil {
		body = node(If, filter.At, filter, body, integer(name.at, int64(kind-Sum)))
	}
	for _, definition := range slices.Backward(definitions) {
		body = p.substitute(body, definition.Args[0].Name, definition.Args[1])
	}
	for _, r := range slices.Backward(ranges) {
		p.deeper()
		body = binder(r.Kind+kind-Sum, name.at, r.Name, append([]*Node{body}, r.Args...)...)
	}
	return body
}

// loopParts reads the parts in a loop's brackets. The body is nil if it is not among them.
func (p *parser) loopParts(name token, parts []span) (body *Node, clauses []*Node) {
	var expressions []*Node
	for _, part := range parts {
		switch first := p.tokens[part.from]; {
		case first.is("{") && first.partner == part.to-1 && p.holds(span{part.from + 1, part.to - 1}, ","):
			clauses = append(clauses, p.iterator(span{part.from + 1, part.to - 1}))
		case !first.is("if") && p.isCondition(part):
			clauses = append(clauses, p.whole(part, p.condition))
		default:
			expressions = append(expressions, p.whole(part, p.expression))
		}
	}
	switch e := expressions; {
	case name.is("sumdiv") && len(e) == 3:
		return e[2], []*Node{call("divides", name.at, e[1], e[0])}
	case len(clauses) == 0 && len(e) == 4: // sum(body, k, from, to)
		return e[0], []*Node{call("between", name.at, e[1], e[2], e[3])}
	case len(clauses) == 0:
		p.failf(name.at, "%s has no range; write one as k=1..n, k>=1 or d|n", name.text)
	case len(clauses) == 1 && clauses[0].Is(expr.Equal) && len(e) > 0: // k=from, to, with the body before, after or outside
		to := 0
		if len(e) == 2 && e[0].At < clauses[0].At {
			to = 1
		}
		clauses[0] = call("between", clauses[0].At, clauses[0].Args[0], clauses[0].Args[1], e[to])
		expressions = slices.Delete(e, to, to+1)
	case len(e) == 1 && e[0].Kind == Variable && e[0].At < clauses[0].At && p.startsFactor(): // Sum_{k, 0<=k<=n} body
		if first := clauses[0]; !first.Mentions(e[0].Name) && first.Is(expr.Between) { // Sum_{i,j=1..n} body
			clauses = append(clauses, call("between", first.At, e[0], first.Args[1], first.Args[2]))
		}
		expressions = nil
	}
	if len(expressions) > 1 {
		p.failf(expressions[1].At, "%s has more parts than are understood", name.text)
	}
	if len(expressions) == 1 {
		body = expressions[0]
	}
	return body, clauses
}

// iterator reads the inside of {k, from, to} or {k, to}.
func (p *parser) iterator(s span) *Node {
	tree := call("between", p.tokens[s.from].at)
	for _, part := range p.split(s, ",") {
		tree.Args = append(tree.Args, p.whole(part, p.expression))
	}
	if len(tree.Args) > 3 {
		p.failf(tree.Args[3].At, "a range with a step is not understood")
	}
	if len(tree.Args) == 2 {
		tree.Args = slices.Insert(tree.Args, 1, integer(tree.At, 1))
	}
	return tree
}

// body reads what follows the range of a loop. It ends at the first + or -, unless later parts
// need the loop's variable.
func (p *parser) body(name string, kind Kind) *Node {
	at := p.peek().at
	parts := []*Node{p.product(name)}
	if kind == Product && !p.inSeries {
		parts[0] = p.shorten(parts[0], name)
	}
	needed, afterNeeded := 1, p.next
	for p.peek().is("+", "-") {
		part := p.laterPart()
		if part == nil {
			break
		}
		if parts = append(parts, part); part.Mentions(name) && !p.names.isIndex(name) {
			needed, afterNeeded = len(parts), p.next
		}
	}
	if needed < len(parts) && !p.reads(LongLoop, "the sum or product over %s reaches past the next + or -", name) {
		parts, p.next = parts[:needed], afterNeeded
	}
	return sumOf(at, parts)
}

// A part is a product in a sum, with the position after it.
type part struct {
	tree *Node
	end  int
}

// laterPart reads a part of a sum that a loop before it may reach, or returns nil. Each loop
// asks, and the part may hold loops too, so it is read only once.
func (p *parser) laterPart() *Node {
	start := p.next
	known, isKnown := p.parts[start]
	if !isKnown {
		known.tree = p.try(func() *Node { return p.signedProduct(new([]*Node)) })
		if known.end = p.next; p.parts == nil {
			p.parts = map[int]part{}
		}
		p.parts[start] = known
	}
	p.spend(1)
	p.next = known.end
	return known.tree
}

// shorten takes the last factors off the body of a product, if they are constant and that reading is asked for.
func (p *parser) shorten(body *Node, name string) *Node {
	for (body.Kind == Multiply || body.Kind == Divide) && !body.Args[1].Mentions(name) && body.Mentions(name) {
		operator := p.next - 1
		for operator > 0 && p.tokens[operator].at > body.At {
			operator--
		}
		if !p.outsideBrackets(operator) || !p.reads(ShortProduct, "the product over %s ends with its last use of %[1]s", name) {
			break
		}
		body, p.next = body.Args[0], operator
	}
	return body
}

// outsideBrackets reports whether the token at a position is outside all brackets that closed since.
func (p *parser) outsideBrackets(position int) bool {
	outside := true
	p.outermost(span{position, p.next}, func(i int) { outside = outside && !p.tokens[i].is(")", "]", "}") })
	return outside
}
