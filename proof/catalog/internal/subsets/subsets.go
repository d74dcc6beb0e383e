// Package subsets counts peaceful sets of cells by plain search. A set is peaceful if
// none of its cells attacks another. It knows nothing of any piece or board.
//
// A rule of attack is asked only about distinct cells. It must be symmetric, and safe for concurrent use.
package subsets

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// Peaceful reports whether none of the distinct cells attacks another.
func Peaceful[Cell any](cells []Cell, attacks func(a, b Cell) bool) bool {
	for i, a := range cells {
		if slices.ContainsFunc(cells[:i], func(b Cell) bool { return attacks(a, b) }) {
			return false
		}
	}
	return true
}

// Count returns the number of peaceful sets of q >= 0 of the distinct cells. It needs
// len(cells)^2/16 bytes. A step of the search finds at most 64 sets, so no search
// that ends within years counts to 2^64.
func Count[Cell any](ctx context.Context, cells []Cell, attacks func(a, b Cell) bool, q int) (uint64, error) {
	partners, err := tabulate(ctx, cells, attacks)
	if err != nil {
		return 0, err
	}
	return partners.count(ctx, q)
}

// Most returns the greatest size of a peaceful set, and the number of sets of that size.
func Most[Cell any](ctx context.Context, cells []Cell, attacks func(a, b Cell) bool) (pieces int, ways uint64, err error) {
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
type table []bitset.Set

func tabulate[Cell any](ctx context.Context, cells []Cell, attacks func(a, b Cell) bool) (table, error) {
	return parallel.Map(ctx, "pairs of cells", grid.Indices(len(cells)), func(i int) bitset.Set {
		cell, partners := cells[i], bitset.New(i+1)
		for j, earlier := range cells[:i] {
			if !attacks(cell, earlier) {
				partners.Add(j)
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
	return parallel.Sum(ctx, label, t, func(free bitset.Set) uint64 {
		return t.choose(ctx, free, q-1, make(bitset.Set, max(q-2, 0)*len(free)))
	})
}

// choose counts the peaceful sets of q of the free cells. It overwrites the scratch,
// which has room for q-1 copies of free. Once ctx has ended, its count is too low.
func (t table) choose(ctx context.Context, free bitset.Set, q int, scratch bitset.Set) uint64 {
	if q == 0 {
		return 1
	}
	if q == 1 {
		return uint64(free.Len())
	}
	if free.Len() < q || ctx.Err() != nil {
		return 0
	}
	var sets uint64
	for last := range free.Members {
		partners := t[last]
		if q == 2 {
			sets += uint64(partners.Shared(free))
			continue
		}
		rest := scratch[:len(partners)]
		rest.Intersect(partners, free)
		sets += t.choose(ctx, rest, q-1, scratch[len(rest):])
	}
	return sets
}
