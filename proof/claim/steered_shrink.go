package claim

import (
	"context"
	"errors"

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

// A shrinking is the search for a smaller counterexample.
type shrinking[V any] struct {
	Steered[V]
	tried map[fingerprint.Hash]bool // so that it ends even if Smaller goes in circles
	left  int                       // how many more candidates it may look at

	isRefuted bool // until then, a smaller case that cannot be judged will do
}

// isWorthShrinking reports whether err is a failure that does not take a long wait to meet again.
func isWorthShrinking(ctx context.Context, err error) bool {
	slow, ok := errors.AsType[interface {
		error
		Timeout() bool
	}](err)
	return err != nil && ctx.Err() == nil && (!ok || !slow.Timeout())
}

// shrink returns the smallest case that it can reach which is refuted, or cannot be judged, like the given one. If
// that case fails only in a batch, or time runs out, it returns the case that it was given.
func (c Steered[V]) shrink(ctx context.Context, value V, failure error) (V, error) {
	task := progress.Start(ctx, "shrinking", 0)
	defer task.Done()

	s := shrinking[V]{Steered: c, tried: map[fingerprint.Hash]bool{fingerprint.Of(value): true}, left: mostCandidates}
	s.isRefuted = isRefutation(failure)
	smallest := value
	for found := c.Smaller != nil; found; {
		smallest, found = s.step(ctx, smallest)
	}
	if err := c.judgeAlone(ctx, smallest); s.accepts(ctx, err) {
		return smallest, err
	}
	return value, failure
}

func (s *shrinking[V]) accepts(ctx context.Context, err error) bool {
	return isRefutation(err) || !s.isRefuted && isWorthShrinking(ctx, err)
}

// step returns the first smaller case that fails, or else the case itself and false. Any other error ends the
// shrinking, because each further one might mean a long wait.
func (s *shrinking[V]) step(ctx context.Context, value V) (V, bool) {
	untried := func(yield func(V) bool) {
		for smaller := range s.Smaller(value) {
			if s.left--; s.left < 0 {
				return
			}
			if s.Size(smaller) >= s.From && !s.tried[fingerprint.Of(smaller)] && !yield(smaller) {
				return
			}
		}
	}
	for batch := range batches.Of(untried, firstCandidates, mostCandidatesAtOnce) {
		classes, err := s.judgeBatch(ctx, batch)
		for _, judged := range batch[:min(len(classes)+1, len(batch))] {
			s.tried[fingerprint.Of(judged)] = true
		}
		if s.accepts(ctx, err) {
			if s.isRefuted = isRefutation(err); !s.isRefuted {
				s.left -= candidatesPerObstacle
			}
			return batch[len(classes)], true
		}
		if err != nil {
			break
		}
	}
	return value, false
}
