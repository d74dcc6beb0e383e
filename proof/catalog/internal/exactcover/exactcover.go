// Package exactcover finds the ways to choose options so that each item lies in
// exactly one of them. It is Knuth's Algorithm X on bit sets: it always branches on the
// open item that the fewest usable options hold.
//
// Every search runs on all cores, shows progress under its label, and stops soon after
// its context ends. Results, and their order, do not depend on the number of cores.
package exactcover

import (
	"context"
	"errors"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// A Problem has the items 0..Items-1. A search panics if an option is empty or an item
// is out of range.
type Problem struct {
	Items int

	// Options are lists of items. Equal options count as different ones, and an option
	// that lists an item twice is in no cover.
	Options [][]int

	// Taken lists the items that are covered from the start.
	Taken []int
}

// A Cover lists indices into [Problem].Options, in rising order.
type Cover []int

// Count returns the number of covers.
func (p Problem) Count(ctx context.Context, label string) (uint64, error) {
	covers, err := parallel.Sum(ctx, label, p.split(), func(start branch) uint64 {
		var covers uint64
		start.walk(ctx, func([]int) bool {
			covers++
			return true
		})
		return covers
	})
	if err = unlessEnded(ctx, err); err != nil {
		return 0, err
	}
	return covers, nil
}

// All returns every cover.
func (p Problem) All(ctx context.Context, label string) ([]Cover, error) {
	parts, err := parallel.Map(ctx, label, p.split(), func(start branch) []Cover {
		var covers []Cover
		start.walk(ctx, func(chosen []int) bool {
			covers = append(covers, newCover(chosen))
			return true
		})
		return covers
	})
	if err = unlessEnded(ctx, err); err != nil {
		return nil, err
	}
	return slices.Concat(parts...), nil
}

// First returns the cover that [Problem.All] would list first. If it finds none and
// returns no error, the search was exhausted.
func (p Problem) First(ctx context.Context, label string) (cover Cover, found bool, err error) {
	starts := p.split()
	task := progress.Start(ctx, label, uint64(len(starts)))
	defer task.Done()
	err = parallel.For(ctx, len(starts), func(i int) (outcome error) {
		starts[i].walk(ctx, func(chosen []int) bool {
			outcome = success{newCover(chosen)}
			return false
		})
		task.Add(1)
		return unlessEnded(ctx, outcome)
	})
	if first, ok := errors.AsType[success](err); ok {
		return first.cover, true, nil
	}
	return nil, false, err
}

// A success travels as an error, so that [parallel.For] stops and returns the lowest.
type success struct{ cover Cover }

func (success) Error() string { return "exactcover: found a cover" }

func newCover(chosen []int) Cover { return slices.Sorted(slices.Values(chosen)) }

// unlessEnded returns the outcome of a walk, unless the end of ctx may have cut it short.
func unlessEnded(ctx context.Context, outcome error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return outcome
}
