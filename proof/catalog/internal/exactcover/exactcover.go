// Package exactcover finds the ways to choose options so that each item lies in
// exactly one of them. It is Knuth's Algorithm X on bit sets: it always branches on the
// open item that the fewest usable options hold.
package exactcover

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/jobs"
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

// Covers returns the search in parts, for package [jobs]. A cover lists indices into the options, in
// the order in which they were chosen. The parts end soon after the context does.
func (p Problem) Covers(ctx context.Context) (parts []iter.Seq[[]int]) {
	for _, b := range p.split() {
		parts = append(parts, func(yield func([]int) bool) {
			w := walker{ctx: ctx, yield: yield, chosen: slices.Clone(b.chosen), rank: make([]int, len(b.rest.options))}
			w.descend(b.rest, new(level))
		})
	}
	return parts
}

// Count returns the number of covers, and shows progress under the label.
func (p Problem) Count(ctx context.Context, label string) (uint64, error) {
	return jobs.Sum(ctx, label, p.Covers(ctx), func([]int) uint64 { return 1 })
}

const (
	enoughBranches = 256     // to keep the cores busy and the progress line moving
	pollInterval   = 1 << 10 // tables between two looks at the context
)

// A branch is a part of the search: the covers that hold the chosen options.
type branch struct {
	chosen []int
	rest   *table
}

// split divides the search into branches, in the order that one walk would take them.
func (p Problem) split() []branch {
	branches := []branch{{rest: newTable(p)}}
	isOpen := func(b branch) bool { return !b.rest.isCovered() }
	for len(branches) < enoughBranches && slices.ContainsFunc(branches, isOpen) {
		var finer []branch
		for i, b := range branches {
			if isOpen(b) && len(finer)+len(branches[i:]) < enoughBranches {
				finer = append(finer, b.children()...)
			} else {
				finer = append(finer, b)
			}
		}
		branches = finer
	}
	return branches
}

func (b branch) children() []branch {
	var children []branch
	for bit := range b.rest.candidates().Members {
		if rest := new(table); b.rest.choose(bit, rest) {
			children = append(children, branch{append(slices.Clip(b.chosen), b.rest.options[bit]), rest})
		}
	}
	return children
}

// A walker is the state of one depth-first search.
type walker struct {
	ctx    context.Context
	yield  func(cover []int) bool
	chosen []int
	rank   []int // for [table.pack]
	tables uint  // met so far; it may wrap round
}

// A level holds the memory that all tables at one depth of a walk reuse.
type level struct {
	packed, next table
	below        *level
}

// descend reports whether the walk should go on.
func (w *walker) descend(t *table, here *level) bool {
	if t.isCovered() {
		return w.yield(slices.Clone(w.chosen))
	}
	if w.tables++; w.tables%pollInterval == 0 && w.ctx.Err() != nil {
		return false
	}
	if t.isSparse() {
		t.pack(&here.packed, w.rank)
		t = &here.packed
	}
	if here.below == nil {
		here.below = new(level)
	}
	for bit := range t.candidates().Members {
		if !t.choose(bit, &here.next) {
			continue
		}
		w.chosen = append(w.chosen, t.options[bit])
		if !w.descend(&here.next, here.below) {
			return false
		}
		w.chosen = w.chosen[:len(w.chosen)-1]
	}
	return true
}
