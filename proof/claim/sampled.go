package claim

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/fingerprint"
	"example.com/openchess.git/internal/panics"
	"example.com/openchess.git/internal/progress"
)

// Sampled tries cases drawn by rapid, and shrinks the first that fails.
type Sampled[V any] struct {
	Over    string // what the cases are, in the plural
	Cases   PerDepth
	MaxSize PerDepth // passed to Draw; it may be left out only if Draw ignores it

	// Draw makes a case. It must take all its randomness from t, or the case cannot be shrunk or replayed.
	Draw func(t *rapid.T, maxSize int) V

	// Smaller, if set, yields cases that are strictly smaller, the smallest first. They are used to shrink a
	// counterexample further once rapid has finished shrinking it.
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

// A Class is a kind of case that a [Sampled] check must draw at least Least times, and always at least once. Set
// Least far below the average count, so that the check meets it with any seed.
type Class[V any] struct {
	Name  string
	Least int
	Has   func(V) bool
}

func (c Sampled[V]) run(ctx context.Context, options Options, record *record) error {
	planned := c.Cases.At(options.Depth)
	cases := options.goTest.cases(planned)
	evidence := record.begin(KindSampled, cmp.Or(c.Over, "cases"))
	evidence.Histogram = map[int]int{}
	err := cmp.Or(
		needs("Sampled.Draw", c.Draw != nil), needs("Sampled.Holds", c.Holds != nil),
		needs("Class.Has", !slices.ContainsFunc(c.Classes, func(class Class[V]) bool { return class.Has == nil })),
		c.Cases.require("Sampled.Cases", options.Depth))
	if err != nil {
		return err
	}
	for _, class := range c.Classes {
		least := class.Least
		if cases < planned { // the user asked for fewer cases, so lower the minimum in proportion
			least = least * cases / planned
		}
		evidence.Coverage = append(evidence.Coverage, Coverage{Class: class.Name, Least: max(least, 1)})
	}
	err = c.sample(ctx, options, cases, evidence)
	if noSize := c.MaxSize.require("Sampled.MaxSize", options.Depth); noSize != nil && !isRefutation(err) && c.usesMaxSize() {
		return noSize
	}
	if err != nil {
		return err
	}
	for _, coverage := range evidence.Coverage {
		if evidence.Cases > 0 && coverage.Drawn < coverage.Least {
			return fmt.Errorf("the class %q was drawn %d times, and needs %d", coverage.Class, coverage.Drawn, coverage.Least)
		}
	}
	return nil
}

// usesMaxSize reports whether Draw depends on maxSize. It draws with the same seeds at maxSize 0 and at a larger one,
// and looks for a difference.
func (c Sampled[V]) usesMaxSize() bool {
	const tries, someSize = 20, 12
	example := func(seed, maxSize int) (drawn fingerprint.Hash) {
		generator := rapid.Custom(func(t *rapid.T) fingerprint.Hash {
			rapid.Bool().Draw(t, "") // rapid refuses a generator that draws nothing
			return fingerprint.Of(c.Draw(t, maxSize))
		})
		_ = panics.Catch(func() error { // if Draw panics, drawn stays 0, an unlikely fingerprint for a case
			drawn = generator.Example(seed)
			return nil
		})
		return drawn
	}
	for seed := range tries {
		if atZero := example(seed, 0); atZero == example(seed, 0) && atZero != example(seed, someSize) {
			return true
		}
	}
	return false
}

// sample draws and judges the cases through rapid. Only a refutation is reported to rapid as a failure. Any other
// error ends the sampling or, during shrinking, rules out that one candidate.
func (c Sampled[V]) sample(ctx context.Context, options Options, cases int, evidence *Evidence) error {
	task := progress.Start(ctx, "sampling", uint64(max(cases, 0)))
	defer task.Done()

	var (
		counterexample       V
		refutation, obstacle error
		seen                 = map[fingerprint.Hash]bool{}
	)
	complaint := checkWithRapid(options, cases, func(t *rapid.T) {
		if obstacle != nil {
			return // rapid cannot be cancelled, but it runs through empty cases at once
		}
		value := c.Draw(t, c.MaxSize.At(options.Depth))
		err := c.judge(ctx, value)
		shrinking := refutation != nil
		if !shrinking && isVerdict(err) {
			seen[fingerprint.Of(value)] = true
			evidence.Distinct = uint64(len(seen))
			c.record(value, evidence)
			task.Add(1)
		}
		if isRefutation(err) {
			counterexample, refutation = value, err // rapid's last failing call is the shrunk one
			t.Fatal("refuted")                      // rapid shrinks only while the message stays the same
		}
		if err != nil && !shrinking {
			obstacle = at(fmt.Sprint(value), err)
		}
	})
	if refutation == nil {
		return cmp.Or(obstacle, complaint)
	}
	if err := c.judge(ctx, counterexample); err == nil {
		return at(fmt.Sprint(counterexample), notRepeated(refutation))
	}
	return c.shrinkFurther(ctx, counterexample, refutation, map[fingerprint.Hash]bool{})
}

func (c Sampled[V]) judge(ctx context.Context, value V) error {
	return judge(ctx, func() error { return c.Holds(ctx, value) })
}

// shrinkFurther shrinks a counterexample with Smaller. It shrinks from each case only once, so it ends even if
// Smaller goes in circles.
func (c Sampled[V]) shrinkFurther(ctx context.Context, value V, refutation error, left map[fingerprint.Hash]bool) error {
	if key := fingerprint.Of(value); c.Smaller != nil && !left[key] {
		left[key] = true
		for smaller := range c.Smaller(value) {
			if err := c.judge(ctx, smaller); isRefutation(err) {
				return c.shrinkFurther(ctx, smaller, err, left)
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
