package syntax

import "math/big"

// Dots stand for the steps between what is written before and after them. In
//
//	2*a(n-1) + 3*a(n-2) + ... + n*a(1)
//
// the parts differ in two places, which go up by 1 and down by 1, and both take n-2 steps to the end.

// counter is the variable of the sums and products that dots become. No text can name it.
const counter = "step number"

// A progression is how the places in which some trees differ move from each tree to the next.
type progression struct {
	variable string
	counted  bool
	// The last tree is (slope*variable + offset)/divisor steps after the first.
	slope, offset, divisor int64
}

// pattern returns the tree at any step, or nil if the trees follow no pattern. The second may be nil.
func (g *progression) pattern(first, second, last *Node) *Node {
	if sameTree(first, last) && (second == nil || sameTree(first, second)) {
		return first
	}
	if place := g.place(first, second, last); place != nil {
		return place
	}
	model := last
	if last.Kind != Power && last.Kind != Multiply && last.Kind != Divide {
		model = first
	}
	trees := [...]*Node{first, second, last}
	for i, tree := range trees {
		if tree == nil {
			continue
		}
		if trees[i] = widen(tree, model, second); trees[i].Kind != model.Kind || trees[i].Name != model.Name ||
			len(trees[i].Args) != len(model.Args) || len(model.Args) == 0 {
			return nil
		}
	}
	result := &Node{Kind: model.Kind, Function: model.Function, At: first.At, Name: model.Name}
	for i := range model.Args {
		if second != nil {
			second = trees[1].Args[i]
		}
		arg := g.pattern(trees[0].Args[i], second, trees[2].Args[i])
		if arg == nil {
			return nil
		}
		result.Args = append(result.Args, arg)
	}
	return result
}

// widen writes out what a tree leaves unsaid, so that it has the shape of the model: x is x^1, and 1 is x^0.
// But 1 is 1^2 in 1 + 2^2 + ... + n^2, where the second tree shows that the base moves. The second may be nil.
func widen(tree, model, second *Node) *Node {
	one := integer(tree.At, 1)
	keepsBase := model.Kind == Power && second != nil && second.Kind == Power && sameTree(second.Args[0], model.Args[0])
	switch {
	case tree.Kind == model.Kind:
		return tree
	case model.Kind == Power && sameTree(tree, one) && (keepsBase || model.Args[1].Kind != Number):
		return node(Power, tree.At, model.Args[0], integer(tree.At, 0))
	case model.Kind == Power && sameTree(tree, one):
		return node(Power, tree.At, one, model.Args[1])
	case model.Kind == Power || model.Kind == Divide:
		return node(model.Kind, tree.At, tree, one)
	case model.Kind == Multiply:
		return node(Multiply, tree.At, one, tree)
	}
	return tree
}

// place returns first + step*counter, if the trees are linear and take as many steps as the other places do.
func (g *progression) place(first, second, last *Node) *Node {
	name := g.variable
	if free := freeVariables(call("list", 0, last, first)); name == "" && len(free) > 0 && !isSeriesVariable(free[0]) {
		name = free[0].Name
	}
	slope, offset, ok := Linear(minus(last, first), name)
	step := int64(1)
	if slope < 0 || slope == 0 && offset < 0 {
		step = -1
	}
	if second != nil && ok {
		var secondSlope int64
		secondSlope, step, ok = Linear(minus(second, first), name)
		ok = ok && secondSlope == 0 && step != 0
	}
	if !ok || slope%step != 0 || offset%step != 0 && slope == 0 || slope/step < 0 || slope == 0 && offset/step <= 0 ||
		g.counted && (slope*g.divisor != g.slope*step || offset*g.divisor != g.offset*step) {
		return nil
	}
	*g = progression{name, true, slope, offset, step}
	return node(Add, first.At, first, node(Multiply, first.At, integer(first.At, step), variable(first.At, counter)))
}

// fill returns the loop that runs from the end of the earlier parts to the last one, and how many of those it takes in.
func (p *parser) fill(kind Kind, dots token, earlier []*Node, last *Node) (loop *Node, used int) {
	for used = min(2, len(earlier)); used > 0; used-- {
		var g progression
		var second *Node
		if used == 2 {
			second = earlier[len(earlier)-1]
		}
		body := g.pattern(earlier[len(earlier)-used], second, last)
		if body != nil && g.counted && (last.Kind != Number || keepStep(earlier, g.divisor)) {
			at := dots.at
			if used != 2 || len(earlier) != 2 { // a step was not shown, or a third part may show another
				p.assume(at, "the dots stand for equal steps")
			}
			steps := integer(at, g.offset/g.divisor)
			if g.slope != 0 {
				distance := node(Add, at, node(Multiply, at, integer(at, g.slope), variable(at, g.variable)), integer(at, g.offset))
				steps = node(Divide, at, distance, integer(at, g.divisor))
			}
			return binder(kind, at, counter, body, integer(at, 0), steps), used
		}
	}
	p.failf(dots.at, "no pattern is seen for these dots")
	return nil, 0
}

// keepStep reports whether the plain numbers at the end of the parts all lie one step apart. A last part that is
// a plain number does not show the rule, so 1 + 2 + 4 + ... + 64 must not be taken for steps of 2.
func keepStep(parts []*Node, step int64) bool {
	for i := len(parts) - 1; i > 0 && parts[i].Kind == Number && parts[i-1].Kind == Number; i-- {
		if new(big.Int).Sub(parts[i].Value, parts[i-1].Value).Cmp(big.NewInt(step)) != 0 {
			return false
		}
	}
	return true
}

// continueSum reads "+ ..." after the parts of a sum, and the part that ends the run, if there is one.
func (p *parser) continueSum(parts []*Node) []*Node {
	p.take()
	dots := p.take()
	if p.peek().is("+", "-") {
		loop, used := p.fill(Sum, dots, parts, p.signedProduct(new([]*Node)))
		return append(parts[:len(parts)-used], loop)
	}
	if !p.inSeries {
		p.failf(dots.at, "a sum of numbers needs a last part after its dots")
	}
	p.assume(dots.at, "the dots stand for higher powers only")
	return []*Node{call("truncated", dots.at, sumOf(parts[0].At, parts))}
}

// startsDots reports whether a product goes on with dots, as in 1*2*...*n or a(0)a(1)...a(n).
func (p *parser) startsDots() bool {
	return p.peek().is("*") && p.ahead(1).is("...") || p.peek().is("...") && p.ahead(-1).is(")") && p.token(p.next+1).kind != end &&
		(p.ahead(1).is("(", "*") || p.ahead(1).text == p.names.sequence) && p.ahead(-4).text != "="
}

// continueProduct reads the dots after the factors of a product, and the factor that ends the run.
func (p *parser) continueProduct(tree *Node) *Node {
	p.accept("*")
	dots := p.take()
	p.accept("*")
	factors := []*Node{tree}
	for factors[0].Kind == Multiply && len(factors) < 3 {
		factors = append([]*Node{factors[0].Args[0], factors[0].Args[1]}, factors[1:]...)
	}
	loop, used := p.fill(Product, dots, factors, p.factor())
	for _, factor := range factors[:len(factors)-used] {
		loop = node(Multiply, dots.at, factor, loop)
	}
	return loop
}

// continueChain reads the rest of a(0) = ... = a(6), and returns the terms after the given ones.
func (p *parser) continueChain(sides []*Node) (terms []*Node) {
	dots := p.take()
	p.expect("=")
	first, last := sides[len(sides)-1], p.expression()
	if first.Kind != Term || last.Kind != Term {
		p.unexpected(dots)
	}
	_, from, fromOK := Linear(first.Args[0], "")
	_, to, toOK := Linear(last.Args[0], "")
	if !fromOK || !toOK || to <= from {
		p.unexpected(dots)
	}
	for index := from + 1; index <= to; index++ {
		p.spend(1)
		terms = append(terms, node(Term, dots.at, integer(dots.at, index)))
	}
	return terms
}
