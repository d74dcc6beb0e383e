package method

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expand"
	"example.com/openchess.git/internal/limit"
)

// bySeries expands series modulo M. It hands over to plain for exact terms, and wherever residues fail.
func bySeries(d *evaluate.Definition, plain *Method) *Method {
	isModest := func(n *big.Int) bool { return n.BitLen() <= 62 }
	return &Method{
		Name: "series", How: "power series modulo M, by Newton's iteration", reach: "residues, with series up to x^(10^7)",
		refuse: func(n *big.Int, modulus uint64) error {
			if modulus != 0 && d.Series != nil && n.Cmp(big.NewInt(expand.MaxPower)) > 0 {
				return expand.ErrPowers
			} else if modulus != 0 && isModest(n) {
				return nil
			}
			return plain.Refuse(n, modulus)
		},
		terms: func(ctx context.Context, from, to *big.Int, modulus uint64) stream {
			if modulus == 0 || !isModest(from) || !isModest(to) {
				return plain.From(ctx, from, modulus)
			}
			return orElse(from, expanded(ctx, d, from.Int64(), to.Int64(), modulus), func(n *big.Int, cause error) stream {
				last := big.NewInt(max(n.Int64(), to.Int64()))
				refusal := fmt.Errorf("%s is out of reach: %w", d.Name(last), cause)
				if ctx.Err() != nil {
					return failing(ctx.Err())
				} else if plain.Refuse(last, modulus) != nil {
					return failing(refusal)
				}
				return orElse(n, plain.From(ctx, n, modulus), func(_ *big.Int, err error) stream {
					if errors.Is(err, limit.Err) && errors.Is(cause, limit.Err) {
						return failing(refusal)
					}
					return failing(err)
				})
			})
		},
	}
}

// expanded yields the residues from an index on, once the first terms of the formula are seen to be right. Of those
// asked for, it tries the cheap ones too: only an exact term shows that it is a fraction.
func expanded(ctx context.Context, d *evaluate.Definition, from, last int64, modulus uint64) stream {
	working := modulus
	if modulus == 1 { // there is no such ring, and any other tells whether the term exists
		working = 1<<61 - 1
	}
	if !seriesStartsRight(ctx, d, working) {
		return failing(errors.New("its first terms modulo M are not those of the exact series"))
	}
	if from <= evaluate.MaxPowers && !d.Fractions {
		if _, err := cheapTerms(ctx, d, from, last-from+1, slightWork); err != nil && !errors.Is(err, limit.Err) {
			return failing(err)
		}
	}
	return func(yield func(*big.Int, error) bool) {
		term := new(big.Int)
		for residue, err := range expand.Terms(ctx, d, from, last, working) {
			if !yield(term.SetUint64(residue%modulus), err) {
				return
			}
		}
	}
}

// seriesStartsRight reports whether the first residues, as far as there are any, are those of the exact terms.
func seriesStartsRight(ctx context.Context, d *evaluate.Definition, modulus uint64) bool {
	const compared = 12
	terms, _ := cheapTerms(ctx, d, d.First, compared, slightWork/10)
	m := new(big.Int).SetUint64(modulus)
	for residue, err := range expand.Terms(ctx, d, d.First, d.First+int64(len(terms))-1, modulus) {
		if err != nil || len(terms) == 0 {
			break
		} else if new(big.Int).Mod(terms[0], m).Uint64() != residue {
			return false
		}
		terms = terms[1:]
	}
	return true
}

// cheapTerms returns so many exact terms, or those before the first that fails or ends the work that they share.
func cheapTerms(ctx context.Context, d *evaluate.Definition, from, count, work int64) (terms []*big.Int, err error) {
	for term, err := range d.Terms(ctx, big.NewInt(from), evaluate.Plan{Work: work, IsShared: true}) {
		if err != nil {
			return terms, err
		} else if terms = append(terms, term); int64(len(terms)) >= count {
			break
		}
	}
	return terms, nil
}
