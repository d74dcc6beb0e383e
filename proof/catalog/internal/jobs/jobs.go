// Package jobs splits a backtracking search into jobs, runs them on all cores, and gathers what they find.
//
// A job is a sequence of finds, which may end early once its context has ended; there is then an error
// in place of a result. Results, and their order, do not depend on the number of cores. Progress is
// shown under the label.
package jobs

import (
	"context"
	"errors"
	"iter"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// Split returns the nodes at the given depth of a search tree, in the order of a walk. The root has level 0.
func Split[Node any](root Node, depth int, children func(node Node, level int) []Node) []Node {
	nodes := []Node{root}
	for level := range depth {
		var below []Node
		for _, node := range nodes {
			below = append(below, children(node, level)...)
		}
		nodes = below
	}
	return nodes
}

// Sum adds up the weights of the finds. The weight function must be safe for concurrent use.
func Sum[T any](ctx context.Context, label string, jobs []iter.Seq[T], weight func(T) uint64) (uint64, error) {
	return parallel.Sum(ctx, label, jobs, func(job iter.Seq[T]) (sum uint64) {
		for find := range job {
			sum += weight(find)
		}
		return sum
	})
}

// Count returns the number of finds that pass the test, which must be safe for concurrent use.
func Count[T any](ctx context.Context, label string, jobs []iter.Seq[T], test func(T) bool) (uint64, error) {
	return Sum(ctx, label, jobs, func(find T) uint64 {
		if test(find) {
			return 1
		}
		return 0
	})
}

// All returns every find. The jobs must not reuse the memory of one.
func All[T any](ctx context.Context, label string, jobs []iter.Seq[T]) ([]T, error) {
	finds, err := parallel.Map(ctx, label, jobs, slices.Collect[T])
	return slices.Concat(finds...), err
}

// First returns the find that [All] would list first. If it has none and no error, the search was exhausted.
func First[T any](ctx context.Context, label string, jobs []iter.Seq[T]) (first T, found bool, err error) {
	task := progress.Start(ctx, label, uint64(len(jobs)))
	defer task.Done()
	err = parallel.For(ctx, len(jobs), func(i int) error {
		for find := range jobs[i] {
			return success[T]{find}
		}
		task.Add(1)
		return ctx.Err()
	})
	if s, ok := errors.AsType[success[T]](err); ok {
		return s.find, true, nil
	}
	return first, false, err
}

// A success travels as an error, so that [parallel.For] stops and returns that of the lowest job.
type success[T any] struct{ find T }

func (success[T]) Error() string { return "the search succeeded" }
