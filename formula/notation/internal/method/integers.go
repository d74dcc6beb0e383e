package method

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// A fraction u/v has a residue too, and a quick method notices it only if v shares a prime with the modulus.
// So to show that a term is an integer, it is computed modulo each prime that the formula divides by.
// That is done if a search of exact terms finds a fraction, or if a large constant may put one beyond the search.

// searched is how many of the first terms are searched for a fraction.
const searched = 256

// ofIntegers keeps quick methods from passing off a fraction as a term.
func ofIntegers(d *evaluate.Definition, methods []*Method) []*Method {
	search := sync.OnceValues(func() (hasLarge bool, fraction error) {
		onsets, hasLarge := constants(d)
		return hasLarge, findFraction(d, onsets)
	})
	for i, m := range methods {
		methods[i] = new(*m)
		methods[i].terms = func(ctx context.Context, from, to *big.Int, modulus uint64) stream {
			if modulus == 0 {
				return m.terms(ctx, from, to, modulus)
			} else if hasLarge, fraction := search(); fraction != nil {
				return m.guarded(onlyKnownIntegers(d, m, fraction)).terms(ctx, from, to, modulus)
			} else if hasLarge {
				if primes, ok := denominators(ctx, d, nil); ok && primes != nil {
					return m.guarded(noKnownFractions(m, primes)).terms(ctx, from, to, modulus)
				}
			}
			return m.terms(ctx, from, to, modulus)
		}
	}
	return methods
}

// noKnownFractions refuses a term that one of the primes shows to be a fraction.
func noKnownFractions(m *Method, primes []uint64) guard {
	return func(_ context.Context, n *big.Int, modulus uint64, read reader) (*big.Int, error) {
		if err := confirm(m, n, primes, modulus, read); errors.Is(err, evaluate.ErrFraction) {
			return nil, err
		} else if err != nil {
			primes = nil // they cannot be tried from here on
		}
		return read(m, modulus)
	}
}

// onlyKnownIntegers gives residues as long as the primes show that the terms are integers. Then it turns to exact terms.
func onlyKnownIntegers(d *evaluate.Definition, m *Method, fraction error) guard {
	exact, isClosed := &Method{terms: within(d, moderateWork)}, d.IsClosed()
	var primes []uint64
	isFirst, areKnown := true, true
	return func(ctx context.Context, n *big.Int, modulus uint64, read reader) (*big.Int, error) {
		if areKnown && (isFirst || isClosed) {
			primes, areKnown = denominators(ctx, d, n)
		}
		if isFirst = false; areKnown {
			if err := confirm(m, n, primes, modulus, read); err == nil {
				return read(m, modulus)
			} else if !errors.Is(err, limit.Err) {
				return nil, err
			}
		}
		areKnown = false
		term, err := read(exact, modulus)
		if errors.Is(err, limit.Err) {
			err = fmt.Errorf("the term at n = %v is not known to be an integer, and %w", n, fraction)
		}
		return term, err
	}
}

// confirm returns nil if none of the primes that the modulus lacks is left in the denominator of the term at n.
// If it cannot tell, the error is a [limit.Err].
func confirm(m *Method, n *big.Int, primes []uint64, modulus uint64, read reader) error {
	for _, p := range primes {
		if modulus%p == 0 {
			continue
		} else if err := m.Refuse(n, p); err != nil {
			return limit.Err
		} else if _, err := read(m, p); err != nil {
			return err
		}
	}
	return nil
}

// findFraction returns an error that names a term that is no integer, if a cheap search finds one. It looks at the
// first terms, and at those where a part of the formula may only begin to count.
func findFraction(d *evaluate.Definition, onsets []int64) error {
	const countAtOnset = 32
	term, n := d.Sampler(evaluate.NewMeter(context.Background(), slightWork/4)), d.First
	search := func(end int64) error {
		for ; n < end; n++ {
			if value, err := term(n); errors.Is(err, limit.Err) {
				break
			} else if err == nil && !value.IsInt() {
				return d.Admit(big.NewInt(n), value)
			}
		}
		return nil
	}
	err := search(n + searched)
	term = d.Sampler(evaluate.NewMeter(context.Background(), 5*slightWork))
	for _, onset := range onsets {
		if err == nil && onset+countAtOnset > d.First+searched {
			n = max(n, onset)
			err = search(onset + countAtOnset)
		}
	}
	return err
}

// constants returns, rising, the sizes of the integers in exponents, arguments and limits, as in x^1000, n > 10^5 and
// floor(n/1000). It also reports whether any constant of the formula is beyond the indices that are searched.
func constants(d *evaluate.Definition) (onsets []int64, hasLarge bool) {
	const work = 20_000 // for a constant that is not large
	e := evaluate.New(d.Line, evaluate.NewMeter(context.Background(), work))
	var walk func(tree *expr.Node, isArgument bool) (isConstant bool)
	walk = func(tree *expr.Node, isArgument bool) bool {
		isConstant := tree.Kind != expr.Variable && tree.Kind != expr.Term
		for i, arg := range tree.Args {
			setsOnset := tree.Kind == expr.Call || i > 0 && (tree.Kind == expr.Power || tree.Binds())
			isConstant = walk(arg, isArgument || setsOnset) && isConstant
		}
		if e.Allow(work); isConstant {
			x, err := e.Evaluate(tree)
			size := new(big.Int).Abs(x.Num())
			hasLarge = hasLarge || size.Cmp(big.NewInt(searched/2)) > 0 || err != nil && errors.Is(err, limit.Err)
			if isArgument && x.IsInt() && size.BitLen() < 62 {
				onsets = append(onsets, size.Int64())
			}
		}
		return isConstant
	}
	for _, tree := range evaluate.Trees(d.Line) {
		walk(tree, false)
	}
	slices.Sort(onsets)
	return slices.Compact(onsets), hasLarge
}
