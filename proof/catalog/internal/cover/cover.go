// Package cover finds minimum covers: the fewest points that together cover every
// point. Its two searches, [Subsets] and [Branching], share the table of what covers
// what, and try the sizes 1, 2, ... in turn.
package cover

import (
	"context"
	"fmt"
	"iter"

	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/jobs"
)

// A Relation says which points cover which. It need not be symmetric.
type Relation struct {
	targets []bitset.Small // by point: what it covers
	sources []bitset.Small // by point: what covers it
}

// newRelation takes the indices of the items as points.
func newRelation[Item any](items []Item, covers func(source, target Item) bool) *Relation {
	if len(items) == 0 || len(items) > bitset.MaxSmall {
		panic(fmt.Sprintf("cover: a relation on %d points", len(items)))
	}
	r := &Relation{}
	for _, item := range items {
		r.targets = append(r.targets, bitset.Where(len(items), func(i int) bool { return covers(item, items[i]) }))
		r.sources = append(r.sources, bitset.Where(len(items), func(i int) bool { return covers(items[i], item) }))
	}
	return r
}

// A Search splits the covers of a size >= 1 into parts, with each cover in one part,
// once. It may assume that no cover is smaller. Its parts end early once ctx has ended.
type Search func(ctx context.Context, r *Relation, size int) []iter.Seq[bitset.Small]

// splitDepth is how many points are chosen before a search is shared out among cores.
const splitDepth = 2

// shortSearch is the most points left to choose for which a search ignores its
// context: there are then under 256^2 cases.
const shortSearch = 2

// What the searches do and share, in the words of a report.
const (
	HowSubsets   = "tries every set of 1, 2, 3, ... queens"
	HowBranching = "finds a few cells of which every cover needs one, and tries a queen on each"
	Shared       = "the queen's move, its table of bit sets, the split into jobs, and the loop that tries 1, 2, 3, ... queens"
)

// Every returns all the minimum covers of 1 to [bitset.MaxSmall] items, each in the order of the items.
func Every[Item any](ctx context.Context, search Search, items []Item, covers func(a, b Item) bool) (all [][]Item, err error) {
	r := newRelation(items, covers)
	for size := 1; size <= len(items) && all == nil; size++ {
		sets, err := jobs.All(ctx, label(size), search(ctx, r, size))
		if err != nil {
			return nil, err
		}
		for _, set := range sets {
			all = append(all, bitset.Pick(items, set))
		}
	}
	return all, nil
}

// First returns the first cover of [Every] without listing the others, or none if it has more than most items.
func First[Item any](ctx context.Context, search Search, items []Item, covers func(a, b Item) bool, most int) ([]Item, error) {
	r := newRelation(items, covers)
	for size := 1; size <= min(most, len(items)); size++ {
		if set, found, err := jobs.First(ctx, label(size), search(ctx, r, size)); found || err != nil {
			return bitset.Pick(items, set), err
		}
	}
	return nil, nil
}

func label(size int) string { return fmt.Sprintf("covers of size %d", size) }
