package claim

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/progress"
)

// Exhaustive tries every case of each size From..To, smallest first, so that its
// counterexample is of the least size.
type Exhaustive[V any] struct {
	Over string // what the cases are, in the plural
	From int
	To   PerDepth

	// Cases returns the cases of size n in one or more parts, which run on all cores.
	Cases func(n int) []iter.Seq[V]

	// Count, if set, is how many cases of size n there must be.
	Count func(n int) uint64

	// Sparse allows a size to have no case. Without it, such a size makes the verdict inconclusive, because a
	// generator that overflows also yields no cases.
	Sparse bool

	// Holds must be safe for concurrent use, and must not keep or change its argument.
	Holds func(V) error
}

func (c Exhaustive[V]) run(ctx context.Context, options Options, record *record) error {
	evidence := record.begin(KindExhaustive, cmp.Or(c.Over, "cases"))
	if err := cmp.Or(needs("Exhaustive.Cases", c.Cases != nil), needs("Exhaustive.Holds", c.Holds != nil)); err != nil {
		return err
	}
	for n := c.From; n <= c.To.At(options.Depth); n++ {
		cases, err := c.trySize(ctx, n)
		evidence.Cases += cases
		if cases > 0 {
			evidence.Sizes.include(n)
		}
		if err != nil {
			return err
		}
		if cases == 0 && !c.Sparse {
			return fmt.Errorf("no case of size %d ran", n)
		}
		if c.Count != nil && cases != c.Count(n) {
			return fmt.Errorf("%d cases of size %d ran, but there are %d", cases, n, c.Count(n))
		}
	}
	return c.To.require("Exhaustive.To", options.Depth)
}

// trySize tries the cases of size n on all cores. It counts only those up to the first that fails, so the count is
// the same as on one core.
func (c Exhaustive[V]) trySize(ctx context.Context, n int) (cases uint64, err error) {
	parts := c.Cases(n)
	task := progress.Start(ctx, fmt.Sprintf("n = %d", n), uint64(len(parts)))
	defer task.Done()

	counts := make([]uint64, len(parts))
	held, err := batches.Map(ctx, len(parts), func(i int) (_ struct{}, err error) {
		defer task.Add(1)
		counts[i], err = c.tryPart(ctx, parts[i])
		return struct{}{}, err
	})
	for _, count := range counts[:min(len(held)+1, len(parts))] {
		cases += count
	}
	return cases, err
}

func (c Exhaustive[V]) tryPart(ctx context.Context, part iter.Seq[V]) (cases uint64, err error) {
	for value := range part {
		err := judge(ctx, func() error { return c.Holds(value) })
		if isVerdict(err) {
			cases++
		}
		if err != nil {
			return cases, at(fmt.Sprint(value), err)
		}
	}
	return cases, nil
}

// Range tries every n in From..To, smallest first. Each n is one case.
type Range struct {
	Over  string // what n measures, in the plural; "values of n" if empty
	From  int
	To    PerDepth
	Holds func(ctx context.Context, n int) error
}

func (c Range) run(ctx context.Context, options Options, record *record) error {
	evidence := record.begin(KindExhaustive, cmp.Or(c.Over, "values of n"))
	if err := needs("Range.Holds", c.Holds != nil); err != nil {
		return err
	}
	for n := c.From; n <= c.To.At(options.Depth); n++ {
		err := judge(ctx, func() error { return c.Holds(ctx, n) })
		if isVerdict(err) {
			evidence.count(n)
		}
		if err != nil {
			return atSize(n, err)
		}
	}
	return c.To.require("Range.To", options.Depth)
}

// A Witness is one stored case, which is checked again on every run.
type Witness struct {
	Of    string // the case, in words
	Holds func(ctx context.Context) error
}

func (c Witness) run(ctx context.Context, _ Options, record *record) error {
	evidence := record.begin(KindWitness, cmp.Or(c.Of, "the stored case"))
	if err := needs("Witness.Holds", c.Holds != nil); err != nil {
		return err
	}
	err := judge(ctx, func() error { return c.Holds(ctx) })
	if isVerdict(err) {
		evidence.Cases = 1
	}
	return at(evidence.Over, err)
}
