package decide

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/certify"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/recognise"
	"example.com/openchess.git/internal/limit"
)

// A Class is the part of a proof for the indices n = From + Stride*j, with j >= 0.
// Its Values are those of the two sides, and then those of the claim's Terms.
type Class struct {
	holonomic.Derivation
	Facts      map[*holonomic.Fact]certify.Range
	Sources    map[*holonomic.Fact]Source // of the facts about terms and sums
	Sides      [2]Recurrence
	Difference Recurrence
}

// A Recurrence is an operator in j, with the range on which the checker found that it governs its sequence.
type Recurrence struct {
	Operator holonomic.Operator
	certify.Range
}

// Index returns the n of a j.
func (c Class) Index(j int64) int64 { return c.From + c.Stride*j }

// errInternal is the cause for a proof that the plain evaluator contradicts.
var errInternal = errors.New("internal error: a recurrence that was proved fails on the plain terms; please report this")

// Classes returns recurrences for all large n, which the checker has confirmed.
func Classes(ctx context.Context, claim Claim, meter *exact.Meter) (classes []Class, err error) {
	left := meter.Left()
	defer func() { meter.Allow(left) }()
	ctx = holonomic.WithBudget(ctx, &left)
	f := finder{ctx: ctx, sources: map[*holonomic.Fact]Source{}}
	sides := []recognise.Side{claim.Left.Side, claim.Right.Side}
	for _, term := range claim.Terms {
		sides = append(sides, term.Side)
	}
	derivations, err := recognise.Derive(ctx, claim.First, f.find, sides...)
	if err != nil && f.declined == nil && len(f.sources) > 0 { // a closed form may be needed as such, as it is in a divisor
		f.onlySums = true
		derivations, err = recognise.Derive(ctx, claim.First, f.find, sides...)
	}
	if err != nil {
		return nil, cmp.Or(f.declined, endlessSeries(claim.Left), endlessSeries(claim.Right), err)
	}
	covered := map[int64]bool{}
	for _, derivation := range derivations {
		c := Class{Derivation: derivation, Sources: f.sources}
		if err := c.certify(ctx); err != nil {
			return nil, err
		}
		if last := c.Index(c.Difference.From); last-claim.First > mostDense {
			return nil, limit.Errorf("the recurrence holds only from n = %d on, which leaves too many terms to compare", last)
		}
		if classes = append(classes, c); c.Stride == int64(len(derivations)) {
			covered[(c.From%c.Stride+c.Stride)%c.Stride] = true
		}
	}
	if len(classes) == 0 || len(covered) != len(classes) {
		return nil, fmt.Errorf("%w: the classes do not cover every n", certify.ErrRejected)
	}
	return classes, nil
}

// endlessSeries returns an error for a generating function with an infinite sum or product, and else nil.
func endlessSeries(side Side) error {
	isEndless := func(tree *expr.Node) bool { return tree.Is(expr.Infinity) }
	if series := side.Definition.Series; series != nil && series.Find(isEndless) != nil {
		return errors.New("q-series, and other infinite sums and products of series, are out of scope")
	}
	return nil
}

// certify finds the recurrences of the class, and has them checked.
func (c *Class) certify(ctx context.Context) error {
	system, err := certify.NewSystem(ctx, c.Derivation)
	if err != nil {
		return err
	}
	c.Facts = system.Facts
	recurrences := [...]*Recurrence{&c.Sides[0], &c.Sides[1], &c.Difference}
	for i, p := range [...]holonomic.Polynomial{c.Values[0], c.Values[1], c.Values[0].Sub(c.Values[1])} {
		r := recurrences[i]
		if r.Operator, err = c.System.Annihilator(ctx, p); err != nil {
			return err
		}
		if r.Range, err = system.Governs(ctx, r.Operator, p); err != nil {
			return err
		}
	}
	return nil
}

// test holds the recurrence of each side against plain terms, which share no algebra with it.
// That of the difference is a test of the two together.
func (d decision) test(c Class) error {
	const tests, fewest = 20, 4 // for all classes, and for each
	m := d.meter
	difference := func(n int64) exact.Number { return m.Sub(d.sides[0](n), d.sides[1](n)) }
	for i, r := range [...]Recurrence{c.Sides[0], c.Sides[1], c.Difference} {
		values := [...]sampler{d.sides[0], d.sides[1], difference}[i]
		for j, left := r.From, max(fewest, tests/c.Stride); left > 0; j++ {
			if !r.Has(j) {
				continue
			}
			var n int64
			err := m.Run(func() {
				var sum exact.Number
				for shift, coefficient := range r.Operator {
					n = c.Index(j + int64(shift))
					sum = m.Add(sum, m.Mul(exact.FromInt(coefficient.At(big.NewInt(j))), values(n)))
				}
				if !m.Equal(sum, exact.Number{}) {
					m.Fail(errInternal)
				}
			})
			if err != nil {
				return fmt.Errorf("at n = %d, %w", n, err)
			}
			left--
		}
	}
	return nil
}
