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
// So exact terms are searched for a fraction first. If there is one, a term is given only once it is known to be an
// integer: it has a residue modulo each prime that the formula divides by, or it has been computed in full.

// ofIntegers keeps quick methods from passing off a fraction as a term.
func ofIntegers(d *evaluate.Definition, methods []*Method) []*Method {
	fraction := sync.OnceValue(func() error { return findFraction(context.Background(), d) })
	for i, m := range methods {
		methods[i] = new(*m)
		methods[i].terms = func(ctx context.Context, from, to *big.Int, modulus uint64) stream {
			if modulus == 0 || fraction() == nil {
				return m.terms(ctx, from, to, modulus)
			}
			return m.guarded(knownIntegers(d, m, fraction())).terms(ctx, from, to, modulus)
		}
	}
	return methods
}

// knownIntegers gives residues as long as the primes show that the terms are integers. Then it turns to exact terms.
func knownIntegers(d *evaluate.Definition, m *Method, fraction error) guard {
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
		} else if m.Refuse(n, p) != nil {
			return limit.Err
		} else if _, err := read(m, p); err != nil {
			return err
		}
	}
	return nil
}

// findFraction returns an error that names a term that is no integer, if a cheap search finds one. It looks at the
// first terms, and at those where a part of the formula may only begin to count. Exact series end too soon for some
// of those, but a quotient of polynomials shows by itself whether it may have a fraction.
func findFraction(ctx context.Context, d *evaluate.Definition) error {
	const count, countAtOnset = 256, 32
	term, n := d.Sampler(evaluate.NewMeter(ctx, slightWork/4)), d.First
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
	err := search(n + count)
	term = d.Sampler(evaluate.NewMeter(ctx, 5*slightWork))
	for _, onset := range onsets(ctx, d.Line) {
		if err == nil && onset+countAtOnset > d.First+count {
			n = max(n, onset)
			err = search(onset + countAtOnset)
		}
	}
	if err == nil && d.Series != nil && n >= evaluate.MaxPowers {
		if primes, ok := denominators(ctx, d, big.NewInt(n)); ok && primes != nil {
			return fmt.Errorf("the generating function divides by %d, which may leave %w", primes[0], evaluate.ErrFraction)
		}
	}
	return err
}

// onsets returns, rising, the sizes of the integers in exponents, arguments and limits, as in x^1000, n > 10^5 and
// floor(n/1000).
func onsets(ctx context.Context, line *expr.Line) (indices []int64) {
	const work = 20_000 // for each
	e := evaluate.New(line, evaluate.NewMeter(ctx, work))
	var walk func(tree *expr.Node, isArgument bool) (isConstant bool)
	walk = func(tree *expr.Node, isArgument bool) bool {
		isConstant := tree.Kind != expr.Variable
		for i, arg := range tree.Args {
			takesArgument := tree.Kind == expr.Call || i > 0 && (tree.Kind == expr.Power || tree.Binds())
			isConstant = walk(arg, isArgument || takesArgument) && isConstant
		}
		if e.Allow(work); isConstant && isArgument {
			if x, err := e.Evaluate(tree); err == nil && x.IsInt() && x.Num().BitLen() < 62 {
				indices = append(indices, new(big.Int).Abs(x.Num()).Int64())
			}
		}
		return isConstant
	}
	for _, tree := range evaluate.Trees(line) {
		walk(tree, false)
	}
	slices.Sort(indices)
	return slices.Compact(indices)
}
