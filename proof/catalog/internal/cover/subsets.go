package cover

import (
	"context"
	"iter"

	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/jobs"
)

// Subsets is the [Search] that tries every set of the given size.
func Subsets(ctx context.Context, r *Relation, size int) (parts []iter.Seq[bitset.Small]) {
	children := func(p prefix, _ int) (children []prefix) {
		for point := p.next; point < len(r.targets); point++ {
			children = append(children, r.grow(p, point))
		}
		return children
	}
	for _, p := range jobs.Split(prefix{uncovered: bitset.Below(len(r.targets)), left: size}, min(splitDepth, size-1), children) {
		parts = append(parts, func(yield func(bitset.Small) bool) { r.extend(ctx, p, yield) })
	}
	return parts
}

// A prefix holds the lowest points of a subset.
type prefix struct {
	chosen, uncovered bitset.Small
	next              int // the least point that may follow
	left              int // how many must follow, at least 1
}

func (r *Relation) grow(p prefix, point int) prefix {
	return prefix{p.chosen.With(point), p.uncovered.Minus(r.targets[point]), point + 1, p.left - 1}
}

// extend yields the covers that start with the prefix, and reports whether to go on.
func (r *Relation) extend(ctx context.Context, p prefix, yield func(bitset.Small) bool) bool {
	if p.left == 1 {
		uncovered := p.uncovered
		for i, targets := range r.targets[p.next:] {
			if uncovered.Minus(targets).Empty() && !yield(p.chosen.With(p.next+i)) {
				return false
			}
		}
		return true
	}
	if p.left > shortSearch && ctx.Err() != nil {
		return false
	}
	for point := p.next; point < len(r.targets); point++ {
		if !r.extend(ctx, r.grow(p, point), yield) {
			return false
		}
	}
	return true
}
