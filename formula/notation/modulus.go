package notation

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// ofResidues returns the methods of a formula that speaks only of residues. They take no other modulus,
// and end where the recurrence would divide by a multiple of it, since the residues do not determine that term.
func ofResidues(ctx context.Context, d *evaluate.Definition, literal Method, far []Method) []Method {
	refuse := func(modulus uint64) error {
		if m := d.Line.Modulus; !m.IsUint64() || m.Uint64() != modulus {
			return fmt.Errorf("it gives only residues modulo %v", m)
		}
		return nil
	}
	pass := func(_ context.Context, _ *big.Int, _ uint64, unguarded stream) stream { return unguarded }
	literal.Counter = guarded{literal.Counter, refuse, pass}
	methods, guard := []Method{literal}, pass
	products, ok := d.Divisors()
	if ok && products != nil {
		counters := fastMethods(ctx, products)
		if ok = counters != nil; ok {
			guard = whileInvertible(counters[0].Counter, big.NewInt(products.First))
		}
	}
	for _, method := range far {
		if method.Counter = (guarded{method.Counter, refuse, guard}); ok {
			methods = append(methods, method)
		}
	}
	return methods
}

// whileInvertible returns a guard that ends the terms where the product of the divisors so far has no inverse.
func whileInvertible(products Counter, first *big.Int) func(context.Context, *big.Int, uint64, stream) stream {
	return func(ctx context.Context, from *big.Int, modulus uint64, unguarded stream) stream {
		return func(yield func(*big.Int, error) bool) {
			n, m := new(big.Int).Set(from), new(big.Int).SetUint64(modulus)
			next, stop := iter.Pull2(products.From(ctx, slices.MaxFunc([]*big.Int{from, first}, (*big.Int).Cmp), modulus))
			defer stop()
			for term, err := range unguarded {
				if n.Cmp(first) >= 0 {
					product, failure, _ := next()
					if failure == nil && new(big.Int).ModInverse(product, m) == nil {
						failure = limit.Errorf("on the way to n = %v it divides by a number that has no inverse modulo %d", n, modulus)
					}
					err = cmp.Or(failure, err)
				}
				if err != nil {
					yield(nil, err)
					return
				}
				if n.Add(n, big.NewInt(1)); !yield(term, nil) {
					return
				}
			}
		}
	}
}
