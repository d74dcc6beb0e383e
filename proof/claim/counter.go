package claim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
)

// A Counter computes terms. A modulus of 0 asks for exact values.
// [Search], [UpTo], [ClosedForm], [Residues] and [Incremental] make the usual kinds.
type Counter interface {
	// Reach says in words which terms it can compute.
	Reach() string

	// Refuse returns an error, at once, if the term is beyond its reach.
	Refuse(n *big.Int, modulus uint64) error

	// From yields the terms at n, n+1, ..., and ends after its first error. The caller
	// takes only terms that Refuse allows, and neither keeps nor changes them.
	From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error]
}

// A rangeCounter saves work if it knows the last index that is wanted, as one that expands a series does.
type rangeCounter interface {
	Range(ctx context.Context, from, to *big.Int, modulus uint64) iter.Seq2[*big.Int, error]
}

// Search returns a counter for n <= last whose terms are below 2^64.
func Search(last int, count func(ctx context.Context, n int) (uint64, error)) Counter {
	return UpTo(last, func(ctx context.Context, n int) (*big.Int, error) {
		term, err := count(ctx, n)
		return new(big.Int).SetUint64(term), err
	})
}

// UpTo returns a counter for n <= last that computes each term on its own.
func UpTo(last int, term func(ctx context.Context, n int) (*big.Int, error)) Counter {
	return ClosedForm(big.NewInt(int64(last)), func(ctx context.Context, n *big.Int) (*big.Int, error) {
		return term(ctx, int(n.Int64()))
	})
}

// ClosedForm is [UpTo] for indices of any size. With a nil last, it reaches every n.
func ClosedForm(last *big.Int, term func(ctx context.Context, n *big.Int) (*big.Int, error)) Counter {
	return plainCounter{last: last, term: term}
}

// Residues is [ClosedForm] for a function whose values are right only modulo a number above 1. The counter refuses
// exact terms, and every modulus that does not divide its own. An [Agreement] compares it modulo that number.
func Residues(modulus uint64, term func(ctx context.Context, n *big.Int) (*big.Int, error)) Counter {
	return plainCounter{modulus: modulus, term: term}
}

// Incremental returns a counter for first <= n <= last that makes each term from the
// ones before. The stream starts at index first, and must not change a term it yielded.
func Incremental(first, last int, stream func(ctx context.Context) iter.Seq2[*big.Int, error]) Counter {
	return plainCounter{first: big.NewInt(int64(first)), last: big.NewInt(int64(last)), stream: stream}
}

// A plainCounter computes terms in one way, whatever modulus is asked for, and reduces them afterwards.
type plainCounter struct {
	first, last *big.Int // the indices within reach; nil for no limit
	modulus     uint64   // 0 if the terms are exact

	// One of these is set. The stream starts at first.
	term   func(ctx context.Context, n *big.Int) (*big.Int, error)
	stream func(ctx context.Context) iter.Seq2[*big.Int, error]
}

func (c plainCounter) Reach() string {
	if c.last == nil {
		return "any n" + modulo(c.modulus)
	}
	return fmt.Sprintf("n <= %v", c.last)
}

func (c plainCounter) Refuse(n *big.Int, modulus uint64) error {
	switch {
	case c.first != nil && n.Cmp(c.first) < 0:
		return fmt.Errorf("it starts at n = %v", c.first)
	case c.last != nil && n.Cmp(c.last) > 0:
		return errors.New("it reaches only " + c.Reach())
	case c.modulus != 0 && (modulus == 0 || c.modulus%modulus != 0):
		return errors.New("it gives only residues" + modulo(c.modulus))
	default:
		return nil
	}
}

func (c plainCounter) From(ctx context.Context, start *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		n, one := new(big.Int).Set(cmp.Or(c.first, start)), big.NewInt(1)
		take := func(term *big.Int, err error) bool {
			if err := cmp.Or(err, ctx.Err()); err != nil {
				yield(nil, err)
				return false
			}
			isEarly := n.Cmp(start) < 0
			n.Add(n, one)
			return isEarly || yield(residue(term, modulus), nil)
		}
		if c.stream != nil {
			c.stream(ctx)(take)
			return
		}
		for more := true; more; {
			more = take(c.term(ctx, new(big.Int).Set(n)))
		}
	}
}

// residue returns the term itself if the modulus is 0.
func residue(term *big.Int, modulus uint64) *big.Int {
	if modulus == 0 {
		return term
	}
	return new(big.Int).Mod(term, new(big.Int).SetUint64(modulus))
}

// modulo returns the words to put after a value, which are none for the modulus 0.
func modulo(modulus uint64) string {
	if modulus == 0 {
		return ""
	}
	return fmt.Sprint(" modulo ", modulus)
}
