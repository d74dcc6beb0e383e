package method

import (
	"context"
	"iter"
	"maps"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
)

// first returns what a stream begins with.
func first[T any](terms iter.Seq2[T, error]) (term T, err error) {
	for term, err = range terms {
		break
	}
	return term, err
}

// failing yields only an error.
func failing(err error) stream { return func(yield func(*big.Int, error) bool) { yield(nil, err) } }

// orElse yields the terms up to the first that fails, and then what the function puts in place of the rest.
func orElse(from *big.Int, terms stream, rest func(n *big.Int, cause error) stream) stream {
	return func(yield func(*big.Int, error) bool) {
		var count int64
		for term, err := range terms {
			if err != nil {
				rest(new(big.Int).Add(from, big.NewInt(count)), err)(yield)
				return
			} else if count++; !yield(term, nil) {
				return
			}
		}
	}
}

// A guard returns the term at n, or the reason not to give it. It may read there the term of any method, once for
// each modulus.
type guard func(ctx context.Context, n *big.Int, modulus uint64, read reader) (*big.Int, error)

type reader func(m *Method, modulus uint64) (*big.Int, error)

// guarded returns the method with the terms that a guard gives. A method that the guard reads at index after index
// goes on from one to the next, and does not start anew.
func (m Method) guarded(g guard) *Method {
	type key struct {
		method  *Method
		modulus uint64
	}
	type run struct {
		next   func() (*big.Int, error, bool)
		stop   func()
		goesOn bool
	}
	m.terms = func(ctx context.Context, from, to *big.Int, modulus uint64) stream {
		return func(yield func(*big.Int, error) bool) {
			runs := map[key]*run{}
			endOthers := func() {
				maps.DeleteFunc(runs, func(_ key, r *run) (ends bool) {
					if ends, r.goesOn = !r.goesOn, false; ends {
						r.stop()
					}
					return ends
				})
			}
			defer endOthers()
			evaluate.Each(from, func(n *big.Int) (*big.Int, error) {
				defer endOthers()
				return g(ctx, n, modulus, func(m *Method, modulus uint64) (*big.Int, error) {
					r := runs[key{m, modulus}]
					if r == nil {
						r = new(run)
						r.next, r.stop = iter.Pull2(m.terms(ctx, n, to, modulus))
						runs[key{m, modulus}] = r
					}
					term, err, _ := r.next()
					r.goesOn = err == nil
					return term, err
				})
			})(yield)
		}
	}
	return &m
}
