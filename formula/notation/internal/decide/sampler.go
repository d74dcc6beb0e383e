package decide

import (
	"fmt"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
)

// A sampler gives plain values, at indices in any order.
type sampler func(n int64) (exact.Number, error)

func newSamplers(claim Claim, meter *exact.Meter) (sides [2]sampler) {
	var terms sampler
	for i, side := range [...]Side{claim.Left, claim.Right} {
		if i == 0 || side.Definition != claim.Left.Definition {
			terms = termsOf(side.Definition, meter)
		}
		if sides[i] = terms; side.Tree != nil {
			sides[i] = remembered(valuesOf(side, terms, meter), meter)
		}
	}
	return sides
}

// remembered keeps each value. Its size counts as work, which so bounds the memory.
func remembered(compute sampler, meter *exact.Meter) sampler {
	known := map[int64]exact.Number{}
	return func(n int64) (exact.Number, error) {
		if value, ok := known[n]; ok {
			return value, nil
		}
		value, err := compute(n)
		if err == nil {
			err = meter.Run(func() { meter.Spend(1000 + 3*value.Bits()) })
		}
		if err == nil {
			known[n] = value
		}
		return value, err
	}
}

// termsOf returns the terms of a definition. A recurrence computes each of them on its way.
func termsOf(d *evaluate.Definition, meter *exact.Meter) sampler {
	if d.Series == nil && d.Rules == nil {
		return func(int64) (exact.Number, error) { return exact.Number{}, exact.ErrUndefined }
	}
	term, next := remembered(d.Sampler(meter), meter), d.First
	isStepwise := d.Series == nil && d.Last() != nil
	return func(n int64) (exact.Number, error) {
		if n < d.First {
			return exact.Number{}, fmt.Errorf("%s(%d) is needed, and %w", d.Line.Sequence, n, exact.ErrUndefined)
		}
		for ; isStepwise && next < n; next++ {
			if value, err := term(next); err != nil {
				return value, err
			}
		}
		return term(n)
	}
}

// valuesOf returns the values of a tree.
func valuesOf(side Side, terms sampler, meter *exact.Meter) sampler {
	e := evaluate.New(side.Definition.Line, meter)
	e.Term = func(index exact.Number) evaluate.Value {
		n, isSmall := index.Int64()
		if !isSmall {
			e.Fail(exact.ErrWork)
		}
		term, err := terms(n)
		if err != nil {
			e.Fail(err)
		}
		return evaluate.Value{Number: term}
	}
	return func(n int64) (value exact.Number, err error) {
		index := evaluate.Value{Number: exact.Int(n)}
		if failure := e.Run(side.Variable, index, func() { value = e.Number(side.Tree) }); failure != nil {
			return value, failure.Cause
		}
		return value, nil
	}
}
