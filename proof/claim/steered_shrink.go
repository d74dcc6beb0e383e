package claim

import (
	"context"

	"example.com/openchess.git/internal/batches"
	"example.com/openchess.git/internal/fingerprint"
	"example.com/openchess.git/internal/progress"
)

const (
	// Candidates are judged in short batches, because the work on those after the first failure is wasted.
	firstCandidates, mostCandidatesAtOnce = 1 << 4, 1 << 7

	// mostCandidates bounds the work on a large case whose parts can be simplified in many small steps.
	mostCandidates = 16_000

	// A case that cannot be judged ends a user's program, which must then start again. So it counts as many.
	candidatesPerObstacle = 64
)

// isWorthShrinking reports whether err is a failure that does not take a long wait to meet again.
func isWorthShrinking(ctx context.Context, err error) bool {
	return err != nil && ctx.Err() == nil && !batches.IsTimeout(err)
}

// shrink returns the smallest case that it can reach which is refuted, or cannot be judged, like the given one. If
// that case fails only in a batch, or time runs out, it returns the case that it was given.
func (c Steered[V]) shrink(ctx context.Context, value V, failure error) (V, error) {
	task := progress.Start(ctx, "shrinking", 0)
	defer task.Done()

	smallest, left, isRefuted := value, mostCandidates, isRefutation(failure)
	tried := map[fingerprint.Hash]bool{fingerprint.Of(value): true} // so that it ends even if Smaller goes in circles
	accepts := func(err error) bool { return isRefutation(err) || !isRefuted && isWorthShrinking(ctx, err) }
	untried := func(yield func(V, error) bool) {
		for smaller := range c.Smaller(smallest) {
			if left--; left < 0 || c.Size(smaller) >= c.From && !tried[fingerprint.Of(smaller)] && !yield(smaller, nil) {
				return
			}
		}
	}
	// Each pass finds the first smaller case that fails. Any other error ends the search, since more might mean long waits.
	for c.Smaller != nil {
		var last V
		err := batches.Each(untried, firstCandidates, mostCandidatesAtOnce, func(batch []V) error {
			classes, err := c.judgeBatch(ctx, batch)
			for _, last = range batch[:min(len(classes)+1, len(batch))] {
				tried[fingerprint.Of(last)] = true
			}
			return err
		})
		if !accepts(err) {
			break
		}
		if smallest, isRefuted = last, isRefutation(err); !isRefuted {
			left -= candidatesPerObstacle
		}
	}
	if err := c.judgeAlone(ctx, smallest); accepts(err) {
		return smallest, err
	}
	return value, failure
}
