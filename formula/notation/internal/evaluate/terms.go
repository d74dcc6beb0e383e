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

// ErrFraction matches the refusal of a term that is no integer, or is not known to be one.
var ErrFraction = errors.New("no integer")

// IsClosed reports whether the rules give each term without any other.
func (d *Definition) IsClosed() bool {
	order, isFixed := d.order()
	return d.Series == nil && isFixed && order == 0
}

// Last returns the last index that the plain evaluator may reach, or nil if a term does not need all those before it.
func (d *Definition) Last() *big.Int {
	if d.Series != nil {
		return big.NewInt(MaxPowers)
	} else if d.IsClosed() || d.mayLeap() {
		return nil
	}
	return d.lastStep()
}

func (d *Definition) lastStep() *big.Int { return big.NewInt(max(0, d.First) + MaxSteps) }

// A source gives the term at an index, which is at least First. The indices of a recurrence must rise.
type source func(index *big.Int) (exact.Number, error)

// source reduces at each step, unless the modulus is 0.
func (d *Definition) source(ctx context.Context, meter *exact.Meter, modulus uint64) source {
	e, last := d.evaluator(meter), d.Last()
	term := d.coefficients(e)
	if d.Series == nil {
		term = newStepper(ctx, d, e, exact.Uint(modulus)).term
	}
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
	term := d.source(context.Background(), meter, modulus)
	return func(n int64) (exact.Number, error) { return term(big.NewInt(n)) }
}

// A Plan says how to compute a run of terms.
type Plan struct {
	Work       int64  // for each term
	IsShared   bool   // whether that work is for all the terms together
	Modulus    uint64 // or 0, for exact integers
	IsStepwise bool   // whether each step is reduced, and not only the term; see [Definition.HasResidues]
}

// Terms yields the terms from an index on, which is at least First. It ends after its first error.
// The caller must not change the terms.
func (d *Definition) Terms(ctx context.Context, from *big.Int, p Plan) iter.Seq2[*big.Int, error] {
	m := new(big.Int).SetUint64(p.Modulus)
	return run(ctx, d, from, p, func(index *big.Int, value exact.Number) (*big.Int, error) {
		if !value.IsInt() && (p.Modulus == 0 || d.Admit(index, value) != nil) {
			return nil, d.notInteger(index, value)
		} else if p.Modulus == 0 {
			return value.Num(), nil
		}
		residue, ok := value.Residue(m)
		if !ok {
			return nil, fmt.Errorf("%s is %s, whose denominator has no inverse modulo %d", d.Name(index), value.Brief(), m)
		}
		return residue, nil
	})
}

// Rationals is [Definition.Terms] for exact terms that may be fractions, with a limit of work for each.
func (d *Definition) Rationals(ctx context.Context, from *big.Int, work int64) iter.Seq2[*big.Rat, error] {
	return run(ctx, d, from, Plan{Work: work}, func(index *big.Int, value exact.Number) (*big.Rat, error) {
		if !value.IsRational() {
			return nil, d.notInteger(index, value)
		}
		return value.Rat(), nil
	})
}

func run[T any](
	ctx context.Context, d *Definition, from *big.Int, p Plan, finish func(*big.Int, exact.Number) (*T, error),
) iter.Seq2[*T, error] {
	return func(yield func(*T, error) bool) {
		meter, ofSteps := NewMeter(ctx, p.Work), uint64(0)
		if p.IsStepwise {
			ofSteps = p.Modulus
		}
		term := d.source(ctx, meter, ofSteps)
		Each(from, func(index *big.Int) (*T, error) {
			if !p.IsShared {
				meter.Allow(p.Work)
			}
			value, err := term(index)
			if err != nil {
				return nil, err
			}
			return finish(index, value)
		})(yield)
	}
}

// Each yields what a function gives at each index from one on, up to its first error. The function may keep the index.
func Each[T any](from *big.Int, term func(index *big.Int) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for index := from; ; index = new(big.Int).Add(index, big.NewInt(1)) {
			if value, err := term(index); !yield(value, err) || err != nil {
				return
			}
		}
	}
}

// Admit returns an error unless a value may be a term: an integer, or a fraction where those are allowed.
func (d *Definition) Admit(index *big.Int, value exact.Number) error {
	if value.IsInt() || d.Fractions && value.IsRational() {
		return nil
	}
	return d.notInteger(index, value)
}

// Name returns a term as it is written, for a message.
func (d *Definition) Name(index *big.Int) string {
	return fmt.Sprintf("%s(%s)", d.Line.Sequence, exact.FromInt(index).Brief())
}

func (d *Definition) notInteger(index *big.Int, value exact.Number) error {
	if !value.IsExact() {
		return fmt.Errorf("%s holds a real number that cannot be computed exactly", d.Name(index))
	}
	if !value.IsRational() {
		return fmt.Errorf("%s is %s, which is no integer", d.Name(index), value.Brief())
	}
	return fmt.Errorf("%s is %s, which is %w", d.Name(index), value.Brief(), ErrFraction)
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
		return fmt.Errorf("%s is out of reach: %w", d.Name(index), err.Cause)
	}
	return fmt.Errorf("%s cannot be computed: %w", d.Name(index), err)
}

// A wholeCause needs neither the term nor a place to be understood.
type wholeCause struct{ error }
