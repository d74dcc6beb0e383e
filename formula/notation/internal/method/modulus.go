package method

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// ofResidues returns the methods of a formula that speaks only of residues. They take no other modulus,
// and end where the recurrence would divide by a multiple of it, since the residues do not determine that term.
func ofResidues(ctx context.Context, d *evaluate.Definition, literal *Method, quick []*Method) []*Method {
	methods := []*Method{literal}
	if products, ok := divisors(d); ok && products == nil {
		methods = append(methods, quick...)
	} else if ok {
		if divisor := byRecurrences(ctx, products); divisor != nil {
			for _, m := range quick {
				methods = append(methods, m.guarded(whileInvertible(m, divisor, big.NewInt(products.First))))
			}
		}
	}
	for i, m := range methods {
		methods[i] = new(*m)
		methods[i].refuse = func(n *big.Int, modulus uint64) error {
			if own := d.Line.Modulus; !own.IsUint64() || own.Uint64() != modulus {
				return fmt.Errorf("it gives only residues modulo %v", own)
			}
			return m.refuse(n, modulus)
		}
	}
	return methods
}

// whileInvertible ends the terms where the product of the divisors so far, which begins at an index, has no inverse.
func whileInvertible(m, products *Method, start *big.Int) guard {
	return func(_ context.Context, n *big.Int, modulus uint64, read reader) (*big.Int, error) {
		if n.Cmp(start) > 0 {
			if product, err := read(products, modulus); err != nil {
				return nil, err
			} else if new(big.Int).ModInverse(product, new(big.Int).SetUint64(modulus)) == nil {
				return nil, limit.Errorf("on the way to n = %v it divides by a number that has no inverse modulo %d", n, modulus)
			}
		}
		return read(m, modulus)
	}
}

// divisors returns the sequence of the products of all that the rules have divided by since the last starting value.
// That is nil if they divide only by constants. It fails for a formula in which the divisors are not plain to see.
func divisors(d *evaluate.Definition) (products *evaluate.Definition, ok bool) {
	for _, r := range d.Rules {
		divides := func(n *expr.Node) bool { return n.Kind == expr.Divide && n.Args[1].Mentions(r.Index) }
		switch {
		case !r.IsRecurrence():
		case r.Solved == nil || expr.Minus(r.Left, r.Right).Find(divides) != nil:
			return nil, false
		case divides(r.Solved): // by the coefficient of its term
			term := func(shift int64) *expr.Node {
				return expr.New(expr.Term, 0, expr.New(expr.Add, 0, expr.Named(expr.Variable, 0, r.Index), expr.Integer(0, shift)))
			}
			product := expr.New(expr.Multiply, 0, r.Solved.Args[1], term(r.Shift-1))
			products = new(*d)
			products.First = slices.Max(append(slices.Collect(maps.Keys(d.Given)), d.First))
			products.Given = map[int64]*big.Rat{products.First: big.NewRat(1, 1)}
			products.Rules = []evaluate.Rule{{
				Left: term(r.Shift), Right: product, Solved: product, Index: r.Index, Step: 1, Shift: r.Shift, From: math.MinInt64,
			}}
			return products, len(d.Rules) == 1 && r.Step == 1 && r.When == nil
		}
	}
	return nil, true
}
