package exactcover

import (
	"context"
	"slices"
)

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
	for bit := range b.rest.candidates().members() {
		if rest := new(table); b.rest.choose(bit, rest) {
			children = append(children, branch{append(slices.Clip(b.chosen), b.rest.options[bit]), rest})
		}
	}
	return children
}

// walk visits the covers of the branch, until visit returns false or ctx ends. The
// visitor must not keep its argument.
func (b branch) walk(ctx context.Context, visit func(chosen []int) bool) {
	w := walker{ctx: ctx, visit: visit, chosen: slices.Clone(b.chosen), rank: make([]int, len(b.rest.options))}
	w.descend(b.rest, new(level))
}

// A walker is the state of one depth-first search.
type walker struct {
	ctx    context.Context
	visit  func(chosen []int) bool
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
		return w.visit(w.chosen)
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
	for bit := range t.candidates().members() {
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
