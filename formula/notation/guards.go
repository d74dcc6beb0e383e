package notation

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"sync"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// ErrFraction matches the refusal of a term that is a fraction, or may be one. [Options.Fractions] allows those.
var ErrFraction = evaluate.ErrFraction

type stream = iter.Seq2[*big.Int, error]

// A ranger is a [Counter] that saves work if it knows the last index.
type ranger interface {
	Range(ctx context.Context, from, to *big.Int, modulus uint64) stream
}

// A guarded counter passes the terms of another through a test.
type guarded struct {
	Counter
	refuse func(modulus uint64) error // or nil
	guard  func(ctx context.Context, from *big.Int, modulus uint64, unguarded stream) stream
}

func (g guarded) Refuse(n *big.Int, modulus uint64) error {
	if g.refuse != nil {
		if err := g.refuse(modulus); err != nil {
			return err
		}
	}
	return g.Counter.Refuse(n, modulus)
}

func (g guarded) From(ctx context.Context, n *big.Int, modulus uint64) stream {
	return g.guard(ctx, n, modulus, g.Counter.From(ctx, n, modulus))
}

// Range makes it a [ranger].
func (g guarded) Range(ctx context.Context, from, to *big.Int, modulus uint64) stream {
	if counter, ok := g.Counter.(ranger); ok {
		return g.guard(ctx, from, modulus, counter.Range(ctx, from, to, modulus))
	}
	return g.From(ctx, from, modulus)
}

// ofIntegers keeps methods that compute with residues from passing off a fraction as a term: u/v has a residue too.
// If there is a fraction among the first terms, they give only a term that is known to be an integer.
func ofIntegers(d *evaluate.Definition, methods []Method) []Method {
	first := sync.OnceValue(func() error { return d.FirstFraction(context.Background()) })
	for i, method := range methods {
		guard := func(ctx context.Context, from *big.Int, modulus uint64, unguarded stream) stream {
			if modulus == 0 || first() == nil {
				return unguarded
			}
			return suspect{d, method.Counter, first()}.integers(ctx, from, modulus, unguarded)
		}
		methods[i].Counter = guarded{Counter: method.Counter, guard: guard}
	}
	return methods
}

// A suspect is a sequence with a fraction among its first terms.
type suspect struct {
	definition *evaluate.Definition
	counter    Counter
	fraction   error // names it
}

// integers yields the residues as long as the formula shows that the terms are integers. Then it turns to exact terms.
func (s suspect) integers(ctx context.Context, from *big.Int, modulus uint64, residues stream) stream {
	return func(yield func(*big.Int, error) bool) {
		const near = 1000 // up to here the exact term is quick, and makes the better message
		n := new(big.Int).Set(from)
		next, stop := iter.Pull2(residues)
		defer stop()
		for ; ; n.Add(n, big.NewInt(1)) {
			var residue *big.Int
			err := s.confirm(ctx, n)
			if errors.Is(err, limit.Err) || err != nil && n.CmpAbs(big.NewInt(near)) <= 0 {
				break
			} else if err == nil {
				residue, err, _ = next()
			}
			if !yield(residue, err) || err != nil {
				return
			}
		}
		for term, err := range reduced(s.definition.TermsWithin(ctx, new(big.Int).Set(n), evaluate.MaxWork/10), modulus) {
			if errors.Is(err, limit.Err) {
				err = fmt.Errorf("the term at n = %v is not known to be an integer, and %w", n, s.fraction)
			}
			if n.Add(n, big.NewInt(1)); !yield(term, err) {
				return
			}
		}
	}
}

// confirm returns nil if none of the primes that the formula divides by is left in the denominator of the term at n.
// It relies on the counter to refuse a residue modulo such a prime. If it cannot tell, the error is a [limit.Err].
func (s suspect) confirm(ctx context.Context, n *big.Int) error {
	primes, ok := s.definition.Denominators(ctx, n)
	if !ok {
		return limit.Err
	}
	for _, p := range primes {
		if s.counter.Refuse(n, p) != nil {
			return limit.Err
		}
		if _, err := firstOf(s.counter.From(ctx, n, p)); err != nil {
			return err
		}
	}
	return nil
}
