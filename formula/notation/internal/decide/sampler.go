package decide

import (
	"fmt"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
)

// A sampler gives plain values, at indices in any order. It fails as its meter does, and so belongs inside [exact.Meter.Run].
type sampler func(n int64) exact.Number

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
func remembered(compute func(n int64) (exact.Number, error), meter *exact.Meter) sampler {
	known := map[int64]exact.Number{}
	return func(n int64) exact.Number {
		if _, ok := known[n]; !ok {
			value, err := compute(n)
			if err != nil {
				meter.Fail(err)
			}
			meter.Spend(1000 + 3*value.Bits())
			known[n] = value
		}
		return known[n]
	}
}

// termsOf returns the terms of a definition. A recurrence computes each of them on its way.
func termsOf(d *evaluate.Definition, meter *exact.Meter) sampler {
	if d.Series == nil && d.Rules == nil {
		return func(int64) exact.Number {
			meter.Fail(exact.ErrUndefined)
			return exact.Number{}
		}
	}
	term, next := remembered(d.Sampler(meter), meter), d.First
	isStepwise := d.Series == nil && d.Last() != nil
	return func(n int64) exact.Number {
		if n < d.First {
			meter.Fail(fmt.Errorf("%s(%d) is needed, and %w", d.Line.Sequence, n, exact.ErrUndefined))
		}
		for ; isStepwise && next < n; next++ {
			term(next)
		}
		return term(n)
	}
}

// valuesOf returns the values of a tree.
func valuesOf(side Side, terms sampler, meter *exact.Meter) func(n int64) (exact.Number, error) {
	e := evaluate.New(side.Definition.Line, meter)
	e.Term = func(index exact.Number) evaluate.Value {
		n, isSmall := index.Int64()
		if !isSmall {
			e.Fail(exact.ErrWork)
		}
		return evaluate.Value{Number: terms(n)}
	}
	return func(n int64) (value exact.Number, err error) {
		index := evaluate.Value{Number: exact.Int(n)}
		if failure := e.Run(side.Variable, index, func() { value = e.Number(side.Tree) }); failure != nil {
			return value, failure.Cause
		}
		return value, nil
	}
}
