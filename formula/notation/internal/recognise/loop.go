package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// mostListed is how many terms of sums and products without a known shape one recipe may list.
const mostListed = 200_000

// loop returns a recipe for a sum or product.
func (s scope) loop(tree *expr.Node) (far.Number, error) {
	first, err := s.integer(expr.Ceiling.Of(0, tree.Args[1]))
	if err != nil {
		return nil, errShape
	}
	last, err := s.integer(expr.Floor.Of(0, tree.Args[2]))
	if err != nil {
		return nil, errShape
	}
	parts, err := s.stretches(tree, first, last, 1)
	if tree.Kind == expr.Sum {
		return far.Sum(parts...), err
	}
	return far.Product(parts...), err
}

// stretches returns the parts of a loop whose variable goes from first to last by the stride.
func (s scope) stretches(loop *expr.Node, first, last *big.Int, stride int64) (parts []far.Number, err error) {
	for first.Cmp(last) <= 0 {
		count := minus(last, first)
		count = plus(count.Quo(count, big.NewInt(stride)), 1)
		a := s.analysis().bind(loop.Name, poly.New(first, big.NewInt(stride)).Ratio())
		found, err := a.parts(loop, count)
		if wider, ok := a.widened(stride, err); ok {
			return s.classes(parts, loop, first, last, stride, wider)
		}
		count = earlier(count, a.until)
		if err != nil {
			if found, err = s.list(loop, first, count, stride); err != nil {
				return nil, err
			}
		}
		parts = append(parts, found...)
		first = new(big.Int).Add(first, new(big.Int).Mul(count, big.NewInt(stride)))
	}
	return parts, nil
}

// classes adds the parts of a loop one residue class after the other.
func (s scope) classes(parts []far.Number, loop *expr.Node, first, last *big.Int, stride, wider int64) ([]far.Number, error) {
	for offset := int64(0); offset < wider; offset += stride {
		found, err := s.stretches(loop, plus(first, offset), last, wider)
		if err != nil {
			return nil, err
		}
		parts = append(parts, found...)
	}
	return parts, nil
}

// list returns so many terms of a loop one by one.
func (s scope) list(loop *expr.Node, first, count *big.Int, stride int64) ([]far.Number, error) {
	if count.Cmp(big.NewInt(int64(*s.budget))) > 0 {
		return nil, limit.Errorf("the terms in %s have no linear recurrence that is recognised, "+
			"and one by one it takes at most %d of them", loop.Name, mostListed)
	}
	*s.budget -= int(count.Int64())
	parts := make([]far.Number, count.Int64())
	for i := range parts {
		var err error
		if parts[i], err = s.with(loop.Name, plus(first, int64(i)*stride)).value(loop.Args[0]); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// parts returns numbers that add up, or multiply, to the first terms of a loop: so many, or those of the stretch.
func (a *analysis) parts(loop *expr.Node, count *big.Int) ([]far.Number, error) {
	a.shapeOnly = false
	ts, err := a.terms(loop.Args[0])
	if err == nil {
		err = a.finish()
	}
	if err != nil {
		return nil, err
	} else if loop.Kind == expr.Sum {
		return a.sum(ts, earlier(count, a.until))
	}
	return a.product(ts, earlier(count, a.until))
}

// sum gives each hypergeometric term its own series, which gets past small primes, and the others one system.
func (a *analysis) sum(ts terms, count *big.Int) (parts []far.Number, err error) {
	var rest terms
	for _, t := range ts {
		ratio, base, ok := a.ratioOf(t.Monomial)
		if !ok {
			rest = append(rest, t)
			continue
		}
		// The coefficient's denominator moves into the ratio.
		below := t.Coefficient.Below
		series := far.Series(t.Coefficient.Above, ratio.Mul(poly.NewRatio(below, below.Shift(big.NewInt(1)))), base, count)
		parts = append(parts, far.Quotient(far.Product(far.MonomialAt(t.Monomial, a.start), series), far.Integer(below[0])))
	}
	if rest == nil {
		return parts, nil
	}
	before := a.add(symbol{}, integer(0))
	a.system[before] = rest.Add(holonomic.Only(before))
	linear, err := a.linearise(a.system[before])
	if err != nil {
		return nil, err
	}
	total, err := linear.At(a.ctx, plus(count, -1))
	return append(parts, total), err
}

func (a *analysis) product(ts terms, count *big.Int) ([]far.Number, error) {
	if len(ts) == 0 {
		return []far.Number{integer(0)}, nil
	}
	t := ts[0]
	ratio, base, ok := a.ratioOf(t.Monomial)
	if len(ts) > 1 || !ok || ratio.Degree() > 0 || t.Coefficient.Degree() > mostRatio {
		return nil, errShape
	}
	pairs := new(big.Int).Mul(count, plus(count, -1))
	return []far.Number{
		far.Cumulative(t.Coefficient)(count), far.Power(far.MonomialAt(t.Monomial, a.start), count),
		far.Power(far.Product(far.Constant(ratio.At(count)), base), pairs.Rsh(pairs, 1)),
	}, nil
}
