package recognise

import (
	"math/big"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// mostListed is how many terms of sums and products without a known shape one recipe may list.
const mostListed = 200_000

// loop returns a recipe for a sum or product.
func (s scope) loop(tree *expr.Node) (far.Number, error) {
	first, err := s.integer(call("ceiling", tree.Args[1]))
	if err != nil {
		return nil, errShape
	}
	last, err := s.integer(call("floor", tree.Args[2]))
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
		a := s.analysis(loop.Name, first, stride)
		ts, err := a.terms(loop.Args[0])
		if wider, ok := widened(stride, err); ok {
			return s.classes(parts, loop, first, last, stride, wider)
		}
		count = earlier(count, a.until)
		var found []far.Number
		if err == nil && loop.Kind == expr.Sum {
			found, err = ts.sum(count)
		} else if err == nil {
			found, err = ts.product(count)
		}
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
		return nil, limit.Errorf("the terms in %s are not recognised as products of factorials, binomials and powers, "+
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
	return parts, s.ctx.Err()
}

// sum returns parts that add up to the sum of the terms over 0 <= j < count.
func (ts terms) sum(count *big.Int) ([]far.Number, error) {
	var parts []far.Number
	for _, t := range ts {
		if t.own {
			return nil, errShape
		}
		if t.partial != nil {
			b := builder{rows: []far.Row{nil}, start: []far.Number{integer(0)}} // the first entry is the sum so far
			row, err := b.row(terms{t})
			if err != nil {
				return nil, err
			}
			b.rows[0] = append(far.Only(0), row...)
			parts = append(parts, far.NewSystem(b.rows, b.start).At(plus(count, -1), b.rows[0]))
			continue
		}
		// The coefficient's denominator moves into the ratio.
		below := t.coefficient.Below
		ratio := t.ratio.Mul(poly.NewRatio(below, below.Shift(big.NewInt(1))))
		series := far.Series(t.coefficient.Above, ratio, optionalProduct(integer(1), t.base), count)
		parts = append(parts, far.Quotient(far.Product(t.start(), series), far.Integer(below[0])))
	}
	return parts, nil
}

// product returns parts that multiply to the product of the terms over 0 <= j < count.
func (ts terms) product(count *big.Int) ([]far.Number, error) {
	if len(ts) == 0 {
		return []far.Number{integer(0)}, nil
	}
	t := ts[0]
	if len(ts) > 1 || t.own || t.partial != nil || t.ratio.Degree() > 0 || t.coefficient.Degree() > mostRatio {
		return nil, errShape
	}
	pairs := new(big.Int).Mul(count, plus(count, -1))
	base := optionalProduct(far.Constant(t.ratio.At(count)), t.base)
	return []far.Number{far.Cumulative(t.coefficient)(count), far.Power(t.start(), count), far.Power(base, pairs.Rsh(pairs, 1))}, nil
}
