package method

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expand"
	"example.com/openchess.git/formula/notation/internal/recognise"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/limit"
)

// quickWork is an amount of work that is noticed, but is not worth a wait for a recurrence.
const quickWork = 10 * slightWork

// byRecurrences returns the method for far terms, or nil if slight work shows that the formula has none.
func byRecurrences(ctx context.Context, d *evaluate.Definition) *Method {
	f := newFast(d)
	err := f.residues.Recognise(ctx, slightWork)
	if f.isHard = errors.Is(err, exact.ErrWork); err != nil && !f.isHard {
		return nil
	}
	return f.method()
}

// fast computes the terms of a recognised formula.
type fast struct {
	definition      *evaluate.Definition
	exact, residues *recognise.Sequence
	hasSeries       bool // whether the method by power series applies too
	isHard          bool // whether slight work is known to be too little to recognise the formula

	mutex     sync.Mutex
	declined  *big.Int // the index that was left to the plain evaluator, if one was
	isTrusted *bool    // whether the first terms are the plain ones, once that is known
}

func newFast(d *evaluate.Definition) *fast {
	return &fast{definition: d, exact: recognise.New(d, false), residues: recognise.New(d, true), hasSeries: expand.Applies(d)}
}

func (f *fast) method() *Method {
	return &Method{"fast", "the recurrences in the formula, by halves or in blocks", far.Reach, f.refuse, f.terms}
}

func (f *fast) sequence(modulus uint64) *recognise.Sequence {
	if modulus == 0 {
		return f.exact
	}
	return f.residues
}

func (f *fast) refuse(n *big.Int, modulus uint64) error {
	ctx, s := context.Background(), f.sequence(modulus)
	if f.leavesToSeries(ctx, s, n, modulus) || f.leavesToPlain(ctx, s, n) {
		return limit.ErrNeedless
	}
	if err := far.Refuse(ctx, s, n, modulus); err != nil {
		return err
	}
	return f.trust(ctx, s)
}

// leavesToSeries reports whether the method by power series gives the term, and is likely to be quicker.
// That is sure to give a generating function's term only where no number up to n lacks an inverse.
func (f *fast) leavesToSeries(ctx context.Context, s *recognise.Sequence, n *big.Int, modulus uint64) bool {
	const workPerPower = 2000
	if modulus == 0 || n.Cmp(big.NewInt(expand.MaxPower)) > 0 || !f.hasSeries {
		return false
	} else if f.definition.Series == nil {
		_, err := s.AtWithin(ctx, n, slightWork/10)
		return errors.Is(err, limit.Err)
	} else if modulus == 1 || factor.Of(modulus)[0].Prime <= n.Uint64() {
		return false
	}
	work := slightWork + workPerPower*n.Int64()
	if _, err := s.AtWithin(ctx, n, work); err != nil {
		return errors.Is(err, exact.ErrWork)
	}
	seconds, err := far.Seconds(ctx, s, n, modulus)
	return err == nil && seconds*1e9 > float64(work)
}

// leavesToPlain reports whether recognising takes more than slight work, while the plain evaluator is quick.
// It does so at one index only, since whoever asks for many terms gains by recognising.
func (f *fast) leavesToPlain(ctx context.Context, s *recognise.Sequence, n *big.Int) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.declined != nil {
		return f.declined.Cmp(n) == 0
	}
	if !f.isHard {
		if _, err := s.AtWithin(ctx, n, slightWork); !errors.Is(err, exact.ErrWork) {
			return false
		}
	}
	if _, err := first(f.definition.Terms(ctx, n, evaluate.Plan{Work: quickWork})); errors.Is(err, limit.Err) {
		f.isHard = false // it is about to be recognised
		return false
	}
	f.declined = new(big.Int).Set(n)
	return true
}

func (f *fast) terms(ctx context.Context, from, _ *big.Int, modulus uint64) stream {
	s, terms := f.sequence(modulus), far.Terms
	if err := f.trust(ctx, s); err != nil {
		return failing(err)
	} else if f.definition.Fractions {
		terms = far.Fractions
	}
	return orElse(from, terms(ctx, s, from, modulus), func(n *big.Int, cause error) stream {
		return failing(f.explain(ctx, n, modulus, cause))
	})
}

// explain names the term that has no value. The plain evaluator can also tell the place in the text, or the fraction,
// and so it is asked if that is cheap.
func (f *fast) explain(ctx context.Context, n *big.Int, modulus uint64, cause error) error {
	if ctx.Err() != nil || errors.Is(cause, limit.Err) {
		return cause
	}
	d := f.definition
	_, err := first(d.Terms(ctx, n, evaluate.Plan{Work: slightWork, Modulus: modulus}))
	switch {
	case err != nil && !errors.Is(err, limit.Err):
		return err
	case !errors.Is(cause, far.ErrFraction):
		return fmt.Errorf("%s cannot be computed: %w", d.Name(n), cause)
	case d.Fractions && modulus != 0:
		return fmt.Errorf("%w, so it has no residue modulo %d", cause, modulus)
	}
	return unnamedFraction{cause}
}

// An unnamedFraction is an error that matches [evaluate.ErrFraction].
type unnamedFraction struct{ error }

func (unnamedFraction) Is(target error) bool { return target == evaluate.ErrFraction }

// trust fails unless the sequence starts as the plain evaluator's does.
func (f *fast) trust(ctx context.Context, s *recognise.Sequence) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.isTrusted == nil {
		isRight := startsRight(ctx, f.definition, s)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		f.isTrusted = &isRight
	}
	if !*f.isTrusted {
		return limit.Errorf("the recurrence that was recognised does not give the formula's first terms; please report this")
	}
	return nil
}

// startsRight compares the first terms that recipes give, as far as they are cheap.
// It passes over a term that has no value.
func startsRight(ctx context.Context, d *evaluate.Definition, s *recognise.Sequence) bool {
	const compared, work = 12, 2_000_000
	for n, left := s.FirstComputed(), compared; left > 0; n++ {
		if d.Given[n] != nil {
			continue
		}
		left--
		want, err := first(d.Rationals(ctx, big.NewInt(n), work))
		if errors.Is(err, limit.Err) {
			break
		} else if err != nil {
			continue
		}
		x, err := s.AtWithin(ctx, big.NewInt(n), quickWork)
		if errors.Is(err, exact.ErrWork) {
			break
		} else if err != nil {
			continue
		}
		if got := far.Small(x); got != nil && got.Cmp(want) != 0 {
			return false
		}
	}
	return true
}
