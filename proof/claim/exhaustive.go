package claim

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"example.com/openchess.git/internal/panics"
	"example.com/openchess.git/internal/parallel"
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
	if c.Cases == nil {
		return needs("Exhaustive.Cases", false)
	}
	if c.Holds == nil {
		return needs("Exhaustive.Holds", false)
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
func (c Exhaustive[V]) trySize(ctx context.Context, n int) (uint64, error) {
	parts := c.Cases(n)
	task := progress.Start(ctx, fmt.Sprintf("n = %d", n), uint64(len(parts)))
	defer task.Done()

	counts, failed := make([]uint64, len(parts)), make([]bool, len(parts))
	err := parallel.For(ctx, len(parts), func(i int) error {
		err := panics.Catch(func() (err error) {
			counts[i], err = c.tryPart(ctx, parts[i])
			return err
		})
		failed[i] = err != nil
		task.Add(1)
		return err
	})
	var cases uint64
	for i, count := range counts {
		cases += count
		if failed[i] {
			break
		}
	}
	return cases, err
}

func (c Exhaustive[V]) tryPart(ctx context.Context, part iter.Seq[V]) (uint64, error) {
	var cases uint64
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
	if c.Holds == nil {
		return needs("Range.Holds", false)
	}
	for n := c.From; n <= c.To.At(options.Depth); n++ {
		err := judge(ctx, func() error { return c.Holds(ctx, n) })
		if isVerdict(err) {
			evidence.Cases++
			evidence.Sizes.include(n)
		}
		if err != nil {
			return at(fmt.Sprintf("n = %d", n), err)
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
	if c.Holds == nil {
		return needs("Witness.Holds", false)
	}
	err := judge(ctx, func() error { return c.Holds(ctx) })
	if isVerdict(err) {
		evidence.Cases = 1
	}
	if err != nil {
		return at(evidence.Over, err)
	}
	return nil
}
