// Package cover finds minimum covers: the fewest points that together cover every
// point. Its two searches, [Subsets] and [Branching], share the table of what covers
// what, and try the sizes 1, 2, ... in turn.
package cover

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// A Relation says which points cover which. It need not be symmetric.
type Relation struct {
	targets []Set // by point: what it covers
	sources []Set // by point: what covers it
}

// New returns the relation on the indices of 1 to [MaxPoints] items.
func New[Item any](items []Item, covers func(source, target Item) bool) *Relation {
	if len(items) == 0 || len(items) > MaxPoints {
		panic(fmt.Sprintf("cover: a relation on %d points", len(items)))
	}
	r := &Relation{}
	for _, item := range items {
		r.targets = append(r.targets, Where(len(items), func(i int) bool { return covers(item, items[i]) }))
		r.sources = append(r.sources, Where(len(items), func(i int) bool { return covers(items[i], item) }))
	}
	return r
}

// Pick returns the items whose indices are in the set, in order.
func Pick[Item any](items []Item, set Set) []Item {
	picked := make([]Item, 0, set.Len())
	for point := range set.Points {
		picked = append(picked, items[point])
	}
	return picked
}

// A Search splits the covers of a size >= 1 into parts, with each cover in one part,
// once. It may assume that no cover is smaller. Its parts end early once ctx has ended.
type Search func(ctx context.Context, r *Relation, size int) []iter.Seq[Set]

// splitDepth is how many points are chosen before a search is shared out among cores.
const splitDepth = 2

// shortSearch is the most points left to choose for which a search ignores its
// context: there are then under MaxPoints^2 cases.
const shortSearch = 2

// Every returns all the minimum covers, or none if they have more than most points.
// Their order does not depend on the number of cores.
func (s Search) Every(ctx context.Context, r *Relation, most int) ([]Set, error) {
	for size := 1; size <= min(most, len(r.targets)); size++ {
		found, err := parallel.Map(ctx, label(size), s(ctx, r, size), slices.Collect[Set])
		if err == nil {
			err = ctx.Err() // a part may have ended early
		}
		if err != nil {
			return nil, err
		}
		if covers := slices.Concat(found...); len(covers) > 0 {
			return covers, nil
		}
	}
	return nil, nil
}

// First returns the first cover of [Search.Every] without listing the others, or the
// empty set if there is none.
func (s Search) First(ctx context.Context, r *Relation, most int) (Set, error) {
	for size := 1; size <= min(most, len(r.targets)); size++ {
		if cover, err := firstOf(ctx, label(size), s(ctx, r, size)); err != nil || !cover.Empty() {
			return cover, err
		}
	}
	return Set{}, nil
}

// A discovery stops [parallel.For], which returns the one from the lowest part.
type discovery struct{ cover Set }

func (discovery) Error() string { return "a cover was found" }

func firstOf(ctx context.Context, label string, parts []iter.Seq[Set]) (Set, error) {
	task := progress.Start(ctx, label, uint64(len(parts)))
	defer task.Done()
	err := parallel.For(ctx, len(parts), func(i int) error {
		for cover := range parts[i] {
			return discovery{cover}
		}
		task.Add(1)
		return ctx.Err()
	})
	if found, ok := errors.AsType[discovery](err); ok {
		return found.cover, nil
	}
	return Set{}, err
}

func label(size int) string { return fmt.Sprintf("covers of size %d", size) }
