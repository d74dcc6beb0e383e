package cover

import (
	"context"
	"iter"

	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/jobs"
)

// Branching is the [Search] that finds a few points of which every cover needs one,
// and tries each. A point once tried is barred from the later tries, so that no cover
// arises twice.
func Branching(ctx context.Context, r *Relation, size int) (parts []iter.Seq[bitset.Small]) {
	children := func(b branch, _ int) (children []branch) {
		for point := range r.needed(b).Members {
			b.permitted = b.permitted.Without(point)
			children = append(children, r.choose(b, point))
		}
		return children
	}
	all := bitset.Below(len(r.targets))
	for _, b := range jobs.Split(branch{uncovered: all, permitted: all, left: size}, min(splitDepth, size-1), children) {
		parts = append(parts, func(yield func(bitset.Small) bool) { r.explore(ctx, b, yield) })
	}
	return parts
}

// A branch stands for the covers that add left >= 1 permitted points to the chosen
// ones. Since no smaller cover exists, some point is still uncovered.
type branch struct {
	chosen, uncovered, permitted bitset.Small
	left                         int
}

func (r *Relation) choose(b branch, point int) branch {
	return branch{b.chosen.With(point), b.uncovered.Minus(r.targets[point]), b.permitted, b.left - 1}
}

// explore yields the covers of the branch, and reports whether to go on.
func (r *Relation) explore(ctx context.Context, b branch, yield func(bitset.Small) bool) bool {
	if b.left == 1 {
		for point := range r.finishers(b).Members {
			if !yield(b.chosen.With(point)) {
				return false
			}
		}
		return true
	}
	if b.left > shortSearch && ctx.Err() != nil {
		return false
	}
	for point := range r.needed(b).Members {
		b.permitted = b.permitted.Without(point)
		if !r.explore(ctx, r.choose(b, point), yield) {
			return false
		}
	}
	return true
}

// finishers returns the permitted points that cover all that is uncovered.
func (r *Relation) finishers(b branch) bitset.Small {
	finishers := b.permitted
	for target := range b.uncovered.Members {
		if finishers = finishers.And(r.sources[target]); finishers.Empty() {
			break
		}
	}
	return finishers
}

// needed returns permitted points of which each cover of the branch has at least one.
// The strong points are such a set, and so are the sources of any uncovered point; it
// takes the smallest of these.
func (r *Relation) needed(b branch) bitset.Small {
	needed := r.strong(b)
	fewest := needed.Len()
	for target := range b.uncovered.Members {
		if fewest <= 1 {
			break
		}
		if sources := r.sources[target].And(b.permitted); sources.Len() < fewest {
			needed, fewest = sources, sources.Len()
		}
	}
	return needed
}

// strong returns the permitted points that cover at least 1/left of what is uncovered.
// Points that each cover less cannot finish the cover between them.
func (r *Relation) strong(b branch) bitset.Small {
	var strong bitset.Small
	uncovered := b.uncovered.Len()
	for point := range b.permitted.Members {
		if b.left*r.targets[point].And(b.uncovered).Len() >= uncovered {
			strong = strong.With(point)
		}
	}
	return strong
}
