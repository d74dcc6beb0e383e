package claim

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/progress"
)

// Sampled tries cases drawn by rapid, and shrinks the first that fails.
type Sampled[V any] struct {
	Over    string // what the cases are, in the plural
	Cases   PerDepth
	MaxSize PerDepth // passed to Draw

	// Draw makes a case out of rapid's draws alone, or it will not shrink or replay.
	Draw func(t *rapid.T, maxSize int) V

	// Smaller, if set, yields cases that are strictly smaller, the smallest first. Shrinking
	// goes on through them where rapid's has stopped.
	Smaller func(V) iter.Seq[V]

	// Size, if set, lets the evidence give the sizes that were really drawn.
	Size func(V) int

	// Measure, if set, is tallied in [Evidence].Histogram.
	Measure func(V) int

	// Classes are the kinds of case without which the check would mean little.
	Classes []Class[V]

	// Holds must not change its argument.
	Holds func(ctx context.Context, value V) error
}

// A Class is a kind of case that a [Sampled] check must meet at least Least times,
// and at least once. Set Least far below the mean, so that no seed falls short.
type Class[V any] struct {
	Name  string
	Least int
	Has   func(V) bool
}

func (c Sampled[V]) run(ctx context.Context, options Options, evidence *Evidence) error {
	planned := c.Cases.at(options.Depth)
	cases := options.goTest.cases(planned)
	*evidence = Evidence{Kind: KindSampled, Over: c.Over, Histogram: map[int]int{}}
	for _, class := range c.Classes {
		least := class.Least
		if cases < planned { // the user asked for fewer: the share stays the same
			least = least * cases / planned
		}
		evidence.Coverage = append(evidence.Coverage, Coverage{Class: class.Name, Least: max(least, 1)})
	}
	if err := c.sample(ctx, options, cases, evidence); err != nil {
		return err
	}
	for _, coverage := range evidence.Coverage {
		if evidence.Cases > 0 && coverage.Drawn < coverage.Least {
			return fmt.Errorf("the class %q was drawn %d times, and needs %d", coverage.Class, coverage.Drawn, coverage.Least)
		}
	}
	return nil
}

// sample calls rapid. Only a refutation is shown to rapid as a failure: an obstacle
// ends the sampling, or, while shrinking, rules out one candidate.
func (c Sampled[V]) sample(ctx context.Context, options Options, cases int, evidence *Evidence) error {
	task := progress.Start(ctx, "sampling", uint64(max(cases, 0)))
	defer task.Done()

	var (
		counterexample       V
		refutation, obstacle error
	)
	complaint := checkWithRapid(options, cases, func(t *rapid.T) {
		if obstacle != nil {
			return // rapid cannot be cancelled, but it runs through empty cases at once
		}
		value := c.Draw(t, c.MaxSize.at(options.Depth))
		err := judge(ctx, func() error { return c.Holds(ctx, value) })
		shrinking := refutation != nil
		if !shrinking && isVerdict(err) {
			c.record(value, evidence)
			task.Add(1)
		}
		if isRefutation(err) {
			counterexample, refutation = value, err // rapid's last failing call is the shrunk one
			t.Fatal(err)
		}
		if err != nil && !shrinking {
			obstacle = at(fmt.Sprint(value), err)
		}
	})
	if refutation != nil {
		return c.shrinkFurther(ctx, counterexample, refutation)
	}
	return cmp.Or(obstacle, complaint)
}

func (c Sampled[V]) shrinkFurther(ctx context.Context, value V, refutation error) error {
	if c.Smaller != nil {
		for smaller := range c.Smaller(value) {
			if err := judge(ctx, func() error { return c.Holds(ctx, smaller) }); isRefutation(err) {
				return c.shrinkFurther(ctx, smaller, err)
			}
		}
	}
	return at(fmt.Sprint(value), refutation)
}

func (c Sampled[V]) record(value V, evidence *Evidence) {
	evidence.Cases++
	if c.Size != nil {
		evidence.Sizes.include(c.Size(value))
	}
	if c.Measure != nil {
		evidence.Histogram[c.Measure(value)]++
	}
	for i, class := range c.Classes {
		if class.Has(value) {
			evidence.Coverage[i].Drawn++
		}
	}
}
