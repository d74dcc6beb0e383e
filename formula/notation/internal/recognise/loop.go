package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// loop returns a recipe for a sum or product.
func (s scope) loop(tree *expr.Node) far.Number {
	parts := s.stretches(tree, s.integer(expr.Ceiling.Of(0, tree.Args[1])), s.integer(expr.Floor.Of(0, tree.Args[2])), 1)
	if tree.Kind == expr.Sum {
		return far.Sum(parts...)
	}
	return far.Product(parts...)
}

// stretches returns the parts of a loop whose variable goes from first to last by the stride.
func (s scope) stretches(loop *expr.Node, first, last *big.Int, stride int64) (parts []far.Number) {
	for first.Cmp(last) <= 0 {
		index := poly.New(first, big.NewInt(stride))
		count := plus(new(big.Int).Quo(minus(last, first), index[1]), 1)
		a := s.analysis().bind(loop.Name, index.Ratio())
		err := s.try(func() { parts = append(parts, a.parts(loop, count)...) })
		if wider, ok := a.widened(stride, err); ok {
			for offset := int64(0); offset < wider; offset += stride {
				parts = append(parts, s.stretches(loop, plus(first, offset), last, wider)...)
			}
			break
		}
		if count = earlier(count, a.until); err != nil {
			parts = append(parts, s.list(loop, first, count, stride)...)
		}
		first = index.At(count)
	}
	return parts
}

// list returns so many terms of a loop one by one.
func (s scope) list(loop *expr.Node, first, count *big.Int, stride int64) (parts []far.Number) {
	if count.Cmp(big.NewInt(int64(*s.budget))) > 0 {
		s.check(limit.Errorf("the terms in %s have no linear recurrence that is recognised, "+
			"and one by one it takes at most %d of them", loop.Name, mostListed))
	}
	*s.budget -= int(count.Int64())
	for i := range count.Int64() {
		parts = append(parts, s.at(loop.Name, plus(first, i*stride)).value(loop.Args[0]))
	}
	return parts
}

// parts returns numbers that add up, or multiply, to the first terms of a loop: so many, or those of the stretch.
func (a analysis) parts(loop *expr.Node, count *big.Int) []far.Number {
	a.shapeOnly = false
	ts := a.terms(loop.Args[0])
	if a.finish(); loop.Kind == expr.Sum {
		return a.sum(ts, earlier(count, a.until))
	}
	return a.product(ts, earlier(count, a.until))
}

// sum gives each hypergeometric term its own series, which gets past small primes, and the others one system.
func (a analysis) sum(ts terms, count *big.Int) (parts []far.Number) {
	var rest terms
	for _, t := range ts {
		ratio := a.ratioOf(t.Monomial)
		if ratio == nil {
			rest = append(rest, t)
			continue
		}
		// The coefficient's denominator moves into the ratio.
		below := t.Coefficient.Below
		series := far.Series(t.Coefficient.Above, ratio.Mul(poly.NewRatio(below, below.Shift(big.NewInt(1)))), ratio.base, count)
		parts = append(parts, far.Quotient(far.Product(far.MonomialAt(t.Monomial, a.start), series), far.Integer(below[0])))
	}
	if rest == nil {
		return parts
	}
	before := a.add("", far.Int(0))
	a.system[before] = rest.Add(holonomic.Only(before))
	return append(parts, a.linearise(a.system[before]).At(plus(count, -1)))
}

func (a analysis) product(ts terms, count *big.Int) []far.Number {
	if len(ts) == 0 {
		return []far.Number{far.Int(0)}
	}
	t, ratio := ts[0], a.ratioOf(ts[0].Monomial)
	a.require(len(ts) == 1 && ratio != nil && ratio.Degree() == 0 && t.Coefficient.Degree() <= mostRatio)
	pairs := new(big.Int).Mul(count, plus(count, -1))
	return []far.Number{
		far.Cumulative(t.Coefficient)(count), far.Power(far.MonomialAt(t.Monomial, a.start), count),
		far.Power(far.Product(far.Constant(ratio.First()), ratio.base), pairs.Rsh(pairs, 1)),
	}
}

// partial analyses a sum whose limits move up, or a product whose upper limit does. The body must not move.
func (a analysis) partial(tree *expr.Node) terms {
	a.require(!a.moves(expr.Named(tree.Kind, tree.At, tree.Name, tree.Args[0], number(0), number(0))))
	first := a.linear(expr.Ceiling.Of(tree.At, tree.Args[1]))
	end := a.linear(expr.Floor.Of(tree.At, tree.Args[2])).Add(poly.Of(1))
	if max(first.Degree(), end.Degree()) < 1 || !a.natural(end.Sub(first)) {
		return a.unchanging(tree)
	}
	if tree.Kind == expr.Product {
		a.require(first.Degree() < 1)
		ratio := constant(1)
		for _, factor := range a.passed(tree, end) {
			r, ok := factor.Rational()
			ratio = ratio.Mul(r)
			a.require(ok && a.nonzero(r.Above) && ratio.Degree() <= mostRatio)
		}
		return a.withRatio(tree, ratio)
	}
	i := a.add(a.describe(tree), a.firstSum(tree, first.Coefficient(0), end.Coefficient(0)))
	a.later(i, func(a analysis) terms { // the body may have the term that is being solved for
		return holonomic.Only(i).Add(sumOf(a.passed(tree, end))).Sub(sumOf(a.passed(tree, first)))
	})
	return holonomic.Only(i)
}

// firstSum returns a partial sum at j = 0. One that a rule takes over its own terms is listed,
// for to recognise it would need that rule again.
func (a analysis) firstSum(tree *expr.Node, first, end *big.Int) far.Number {
	isOwn := func(n *expr.Node) bool { return isTerm(n) || n.Kind == expr.Apply && n.Name == a.solving.name }
	if a.shapeOnly {
		return nil
	} else if a.solving.function == nil || !a.mentions(tree.Args[0], isOwn) {
		return a.value(tree)
	}
	return far.Sum(a.list(tree, first, minus(end, first), 1)...)
}

// passed returns the terms of a loop that a limit passes in one step, from its own place on.
func (a analysis) passed(loop *expr.Node, bound poly.Poly) (parts []terms) {
	a.require(isWithin(bound.Coefficient(1), 0, 2*mostRatio))
	for i := range bound.Coefficient(1).Int64() {
		parts = append(parts, a.bind(loop.Name, bound.Add(poly.Of(i)).Ratio()).terms(loop.Args[0]))
	}
	return parts
}
