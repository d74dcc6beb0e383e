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

// Last returns the last index that [Definition.Terms] may reach, or nil if each term is computed on its own.
func (d *Definition) Last() *big.Int {
	if d.Series != nil {
		return big.NewInt(MaxPowers)
	}
	if order, isFixed := d.order(); isFixed && order == 0 {
		return nil
	}
	return big.NewInt(max(0, d.First) + MaxSteps)
}

// Terms yields the terms from an index on, which is at least First, and ends after its first error.
// The caller must not change them.
func (d *Definition) Terms(ctx context.Context, from int64) iter.Seq2[*big.Int, error] {
	return d.TermsWithin(ctx, big.NewInt(from), MaxWork)
}

// TermsWithin is [Definition.Terms] with the given limit of work for each term.
func (d *Definition) TermsWithin(ctx context.Context, from *big.Int, work int64) iter.Seq2[*big.Int, error] {
	return d.run(ctx, from, work, exact.Number{})
}

func (d *Definition) run(ctx context.Context, from *big.Int, work int64, modulus exact.Number) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		e := d.evaluator(ctx, work)
		var term func(index *big.Int) (exact.Number, error)
		if d.Series != nil {
			term = (&expansion{Definition: d, e: e}).term
		} else {
			term = newStepper(ctx, d, e, modulus).term
		}
		last := d.Last()
		for index := from; ; index = new(big.Int).Add(index, big.NewInt(1)) {
			if last != nil && index.Cmp(last) > 0 {
				yield(nil, limit.Errorf("step by step, it reaches only n = %v", last))
				return
			}
			e.Allow(work)
			value, err := term(index)
			if err == nil && !value.IsInt() {
				err = d.notInteger(index, value)
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(value.Num(), nil) {
				return
			}
		}
	}
}

func (d *Definition) name(index *big.Int) string {
	return fmt.Sprintf("%s(%s)", d.Line.Sequence, exact.FromInt(index).Brief())
}

func (d *Definition) notInteger(index *big.Int, value exact.Number) error {
	if !value.IsExact() {
		return fmt.Errorf("%s holds a real number that cannot be computed exactly", d.name(index))
	}
	return fmt.Errorf("%s is %s, which is no integer", d.name(index), value.Brief())
}

// explain puts the term before the cause of a failure.
func (d *Definition) explain(index *big.Int, err *expr.Error) error {
	var whole wholeCause
	switch {
	case err == nil:
		return nil
	case errors.As(err.Cause, &whole), errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err.Cause
	case errors.Is(err, exact.ErrWork):
		return fmt.Errorf("%s is out of reach: %w", d.name(index), err.Cause)
	}
	return fmt.Errorf("%s cannot be computed: %w", d.name(index), err)
}

// A wholeCause needs neither the term nor a place to be understood.
type wholeCause struct{ error }
