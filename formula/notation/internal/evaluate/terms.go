package evaluate

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

// The reach of the plain evaluator, where a term needs all those before it.
const (
	MaxSteps  = 10_000_000
	MaxPowers = 20_000
)

// ErrFraction matches the refusal of a term that is no integer, or is not known to be one.
var ErrFraction = errors.New("no integer")

// Last returns the last index that the plain evaluator may reach, or nil if a term does not need all those before it.
func (d *Definition) Last() *big.Int {
	if d.Series != nil {
		return big.NewInt(MaxPowers)
	}
	if order, isFixed := d.order(); isFixed && order == 0 || d.mayLeap() {
		return nil
	}
	return big.NewInt(max(0, d.First) + MaxSteps)
}

// A source gives the term at an index, which is at least First. The indices of a recurrence must rise.
type source func(index *big.Int) (exact.Number, error)

// source reduces at each step, unless the modulus is 0.
func (d *Definition) source(ctx context.Context, e *Evaluator, modulus uint64) source {
	term := (&expansion{Definition: d, e: e}).term
	if d.Series == nil {
		term = newStepper(ctx, d, e, exact.Uint(modulus)).term
	}
	last := d.Last()
	return func(index *big.Int) (exact.Number, error) {
		if last != nil && index.Cmp(last) > 0 {
			return exact.Number{}, limit.Errorf("step by step, it reaches only n = %v", last)
		}
		return term(index)
	}
}

// Sampler returns a function that gives terms on the caller's meter, be they integers or not.
// Each index must be at least First, and for a recurrence above the one before.
func (d *Definition) Sampler(meter *exact.Meter) func(n int64) (exact.Number, error) {
	var modulus uint64
	if m := d.Line.Modulus; m != nil && m.IsUint64() && d.HasResidues() {
		modulus = m.Uint64()
	}
	term := d.source(context.Background(), d.on(meter), modulus)
	return func(n int64) (exact.Number, error) { return term(big.NewInt(n)) }
}

// TermsWithin yields the terms from an index on, which is at least First, with a limit of work for each.
// It ends after its first error. The caller must not change the terms.
func (d *Definition) TermsWithin(ctx context.Context, from *big.Int, work int64) iter.Seq2[*big.Int, error] {
	return run(ctx, d, from, plan{first: work, later: work}, d.integer)
}

// TermsSharing is [Definition.TermsWithin] with one limit of work for all the terms.
func (d *Definition) TermsSharing(ctx context.Context, from *big.Int, work int64) iter.Seq2[*big.Int, error] {
	return run(ctx, d, from, plan{first: work}, d.integer)
}

// Rationals is [Definition.TermsWithin] for terms that may be fractions.
func (d *Definition) Rationals(ctx context.Context, from *big.Int, work int64) iter.Seq2[*big.Rat, error] {
	return run(ctx, d, from, plan{first: work, later: work}, func(index *big.Int, value exact.Number) (*big.Rat, error) {
		if !value.IsRational() {
			return nil, d.notInteger(index, value)
		}
		return new(big.Rat).SetFrac(value.Num(), value.Denom()), nil
	})
}

// Reduced is [Definition.TermsWithin] modulo a number other than 0. Each term is computed in full.
func (d *Definition) Reduced(ctx context.Context, from *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	return run(ctx, d, from, plan{first: MaxWork, later: MaxWork}, d.reducer(modulus))
}

// A plan says how to compute a run of terms.
type plan struct {
	first, later int64  // the work for the first term, and for each later one; if that is 0, they share the first's
	modulus      uint64 // by which each step is reduced, or 0
}

func run[T any](
	ctx context.Context, d *Definition, from *big.Int, p plan, finish func(*big.Int, exact.Number) (*T, error),
) iter.Seq2[*T, error] {
	return func(yield func(*T, error) bool) {
		e := d.evaluator(ctx, p.first)
		term := d.source(ctx, e, p.modulus)
		for index := from; ; index = new(big.Int).Add(index, big.NewInt(1)) {
			var finished *T
			value, err := term(index)
			if err == nil {
				finished, err = finish(index, value)
			}
			if !yield(finished, err) || err != nil {
				return
			}
			if p.later != 0 {
				e.Allow(p.later)
			}
		}
	}
}

func (d *Definition) integer(index *big.Int, value exact.Number) (*big.Int, error) {
	if !value.IsInt() {
		return nil, d.notInteger(index, value)
	}
	return value.Num(), nil
}

func (d *Definition) reducer(modulus uint64) func(*big.Int, exact.Number) (*big.Int, error) {
	m := new(big.Int).SetUint64(modulus)
	return func(index *big.Int, value exact.Number) (*big.Int, error) {
		if !value.IsInt() && (!d.Fractions || !value.IsRational()) {
			return nil, d.notInteger(index, value)
		}
		residue, ok := residueOf(value, m)
		if !ok {
			return nil, fmt.Errorf("%s is %s, whose denominator has no inverse modulo %d", d.name(index), value.Brief(), modulus)
		}
		return residue, nil
	}
}

func (d *Definition) name(index *big.Int) string {
	return fmt.Sprintf("%s(%s)", d.Line.Sequence, exact.FromInt(index).Brief())
}

func (d *Definition) notInteger(index *big.Int, value exact.Number) error {
	if !value.IsExact() {
		return fmt.Errorf("%s holds a real number that cannot be computed exactly", d.name(index))
	}
	if !value.IsRational() {
		return fmt.Errorf("%s is %s, which is no integer", d.name(index), value.Brief())
	}
	return fmt.Errorf("%s is %s, which is %w", d.name(index), value.Brief(), ErrFraction)
}

// explain puts the term before the cause of a failure.
func (d *Definition) explain(index *big.Int, err *expr.Error) error {
	var whole wholeCause
	switch {
	case err == nil:
		return nil
	case errors.As(err.Cause, &whole):
		return whole.error
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err.Cause
	case errors.Is(err, exact.ErrWork):
		return fmt.Errorf("%s is out of reach: %w", d.name(index), err.Cause)
	}
	return fmt.Errorf("%s cannot be computed: %w", d.name(index), err)
}

// A wholeCause needs neither the term nor a place to be understood.
type wholeCause struct{ error }
