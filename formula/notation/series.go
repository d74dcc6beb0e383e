package notation

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expand"
	"example.com/openchess.git/internal/limit"
)

// seriesMethods returns the method by power series, if the formula has a series in it.
func seriesMethods(literal plain) []Method {
	if !expand.Applies(literal.definition) {
		return nil
	}
	return []Method{{"series", "power series modulo M, by Newton's iteration", bySeries{literal}}}
}

// bySeries expands series modulo M. It hands over to the plain evaluator for exact terms, and wherever residues fail.
type bySeries struct{ plain }

func (bySeries) Reach() string { return "residues, with series up to x^(10^7)" }

func (s bySeries) Refuse(n *big.Int, modulus uint64) error {
	switch {
	case modulus == 0:
	case s.definition.Series != nil && n.Cmp(big.NewInt(expand.MaxPower)) > 0:
		return expand.ErrPowers
	case isModest(n):
		return nil
	}
	return s.plain.Refuse(n, modulus)
}

func isModest(n *big.Int) bool { return n.BitLen() <= 62 }

func (s bySeries) From(ctx context.Context, n *big.Int, modulus uint64) stream {
	return s.Range(ctx, n, n, modulus)
}

// Range is From for a caller that knows its last index. The series is then expanded once.
func (s bySeries) Range(ctx context.Context, from, to *big.Int, modulus uint64) stream {
	if modulus == 0 || !isModest(from) || !isModest(to) {
		return s.plain.From(ctx, from, modulus)
	}
	return func(yield func(*big.Int, error) bool) {
		n, term := from.Int64(), new(big.Int)
		working := modulus
		if modulus == 1 { // there is no such ring, and any other tells whether the term exists
			working = 1<<61 - 1
		}
		var cause error
		for residue, err := range s.checked(ctx, n, to.Int64(), working) {
			if cause = err; err != nil {
				break
			}
			if n++; !yield(term.SetUint64(residue%modulus), nil) {
				return
			}
		}
		last := big.NewInt(max(n, to.Int64()))
		if ctx.Err() != nil || s.plain.Refuse(last, modulus) != nil {
			yield(nil, s.explain(last, cause))
			return
		}
		for term, err := range s.plain.From(ctx, big.NewInt(n), modulus) {
			if errors.Is(err, limit.Err) && errors.Is(cause, limit.Err) {
				err = s.explain(last, cause)
			}
			if !yield(term, err) {
				return
			}
		}
	}
}

func (s bySeries) explain(n *big.Int, cause error) error {
	if errors.Is(cause, context.Canceled) || errors.Is(cause, context.DeadlineExceeded) {
		return cause
	}
	return fmt.Errorf("%s(%v) is out of reach: %w", s.definition.Line.Sequence, n, cause)
}

// checked yields the residues from an index on, once the first terms of the formula are seen to be right. Of those
// asked for, it tries the cheap ones too: only an exact term shows that it is a fraction.
func (s bySeries) checked(ctx context.Context, from, last int64, modulus uint64) iter.Seq2[uint64, error] {
	const compared, work = 12, 20_000_000
	return func(yield func(uint64, error) bool) {
		d := s.definition
		first, _ := cheapTerms(ctx, d, d.First, compared, work/10)
		if !startsWith(expand.Terms(ctx, d, d.First, d.First+int64(len(first))-1, modulus), first, modulus) {
			yield(0, errors.New("its first terms modulo M are not those of the exact series"))
			return
		}
		if from <= evaluate.MaxPowers && !d.Fractions {
			if _, err := cheapTerms(ctx, d, from, last-from+1, work); err != nil && !errors.Is(err, limit.Err) {
				yield(0, err)
				return
			}
		}
		expand.Terms(ctx, d, from, last, modulus)(yield)
	}
}

// cheapTerms returns so many exact terms, or those before the first that fails or ends the work that they share.
func cheapTerms(ctx context.Context, d *evaluate.Definition, from, count, work int64) (terms []*big.Int, err error) {
	for term, err := range d.TermsSharing(ctx, big.NewInt(from), work) {
		if err != nil {
			return terms, err
		}
		if terms = append(terms, term); int64(len(terms)) >= count {
			break
		}
	}
	return terms, nil
}

// startsWith reports whether the residues, as far as there are any, are those of the terms.
func startsWith(residues iter.Seq2[uint64, error], terms []*big.Int, modulus uint64) bool {
	m := new(big.Int).SetUint64(modulus)
	for residue, err := range residues {
		if err != nil || len(terms) == 0 {
			break
		}
		if new(big.Int).Mod(terms[0], m).Uint64() != residue {
			return false
		}
		terms = terms[1:]
	}
	return true
}
