// Package subsets counts peaceful sets of cells by plain search. A set is peaceful if
// none of its cells attacks another. It knows nothing of any piece.
package subsets

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A Rule reports whether two distinct cells attack each other. It must be symmetric,
// and safe for concurrent use.
type Rule func(a, b grid.Cell) bool

// Peaceful reports whether none of the distinct cells attacks another.
func Peaceful(cells []grid.Cell, attacks Rule) bool {
	for i, a := range cells {
		if slices.ContainsFunc(cells[:i], func(b grid.Cell) bool { return attacks(a, b) }) {
			return false
		}
	}
	return true
}

// Count returns the number of peaceful sets of q >= 0 of the distinct cells. It needs
// len(cells)^2/16 bytes. A step of the search finds at most 64 sets, so no search
// that ends within years counts to 2^64.
func Count(ctx context.Context, cells []grid.Cell, attacks Rule, q int) (uint64, error) {
	partners, err := tabulate(ctx, cells, attacks)
	if err != nil {
		return 0, err
	}
	return partners.count(ctx, q)
}

// Most returns the greatest size of a peaceful set, and the number of sets of that size.
func Most(ctx context.Context, cells []grid.Cell, attacks Rule) (pieces int, ways uint64, err error) {
	partners, err := tabulate(ctx, cells, attacks)
	if err != nil {
		return 0, 0, err
	}
	for pieces = len(cells); ; pieces-- { // ends at 0, if not before: the empty set is peaceful
		ways, err = partners.count(ctx, pieces)
		if ways > 0 || err != nil {
			return pieces, ways, err
		}
	}
}

// A table holds, for each cell, the earlier cells that it does not attack. The set
// of cell i has i/64 + 1 words.
type table []bitset

func tabulate(ctx context.Context, cells []grid.Cell, attacks Rule) (table, error) {
	indices := make([]int, len(cells))
	for i := range indices {
		indices[i] = i
	}
	return parallel.Map(ctx, "pairs of cells", indices, func(i int) bitset {
		partners := make(bitset, i/wordBits+1)
		for j, earlier := range cells[:i] {
			if !attacks(cells[i], earlier) {
				partners.add(j)
			}
		}
		return partners
	})
}

// count shares out the sets of q cells by their last cell.
func (t table) count(ctx context.Context, q int) (uint64, error) {
	if q == 0 {
		return 1, nil
	}
	label := fmt.Sprintf("%d pieces on %d cells", q, len(t))
	sets, err := parallel.Sum(ctx, label, t, func(free bitset) uint64 {
		return t.choose(ctx, free, q-1, make(bitset, max(q-2, 0)*len(free)))
	})
	if err != nil {
		return 0, err
	}
	return sets, ctx.Err()
}

// choose counts the peaceful sets of q of the free cells. It overwrites the scratch,
// which has room for q-1 copies of free. Once ctx has ended, its count is too low.
func (t table) choose(ctx context.Context, free bitset, q int, scratch bitset) uint64 {
	if q == 0 {
		return 1
	}
	if q == 1 {
		return uint64(free.size())
	}
	if free.size() < q || ctx.Err() != nil {
		return 0
	}
	var sets uint64
	for last := range free.members {
		partners := t[last]
		if q == 2 {
			sets += uint64(partners.shared(free))
			continue
		}
		rest := scratch[:len(partners)]
		rest.intersect(partners, free)
		sets += t.choose(ctx, rest, q-1, scratch[len(rest):])
	}
	return sets
}
