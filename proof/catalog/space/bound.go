package space

import (
	"context"
	"sync/atomic"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A boundedSearch looks for a largest peaceful set. Cells that all attack each other
// form a group, which holds at most one queen; so cells that split into k groups hold
// at most k.
type boundedSearch struct {
	attacks []bitset.Small // by cell: the other cells that it attacks
	best    atomic.Pointer[bitset.Small]
}

// largestPeaceful returns a largest peaceful set of at most [bitset.MaxSmall] cells.
// Which one depends on how the cores were scheduled; its size does not.
func largestPeaceful(ctx context.Context, cells []cell) ([]cell, error) {
	var search boundedSearch
	search.best.Store(&bitset.Small{})
	for _, a := range cells {
		search.attacks = append(search.attacks, bitset.Where(len(cells), func(i int) bool {
			return cells[i] != a && covers(a, cells[i])
		}))
	}
	_, err := parallel.Map(ctx, "branch and bound", grid.Indices(len(cells)), func(last int) struct{} {
		search.extend(ctx, bitset.Small{}.With(last), bitset.Below(last).Minus(search.attacks[last]))
		return struct{}{}
	})
	return bitset.Pick(cells, *search.best.Load()), err
}

// extend tries to beat the best set by adding queens on the free cells.
func (s *boundedSearch) extend(ctx context.Context, placed, free bitset.Small) {
	toTie := s.best.Load().Len() - placed.Len()
	if toTie < 0 {
		s.offer(placed)
	}
	// The first toTie groups can at most tie, so a better set has a queen outside them.
	outside := free
	for range toTie {
		outside = s.withoutGroup(outside)
	}
	free = free.Minus(outside)
	for queen := range outside.Members {
		if ctx.Err() != nil {
			return
		}
		s.extend(ctx, placed.With(queen), free.Minus(s.attacks[queen]))
		free = free.With(queen) // each set arises once, under its last queen outside the groups
	}
}

// withoutGroup takes one group out of the cells, choosing its members greedily.
func (s *boundedSearch) withoutGroup(cells bitset.Small) bitset.Small {
	for fitting := cells; !fitting.Empty(); {
		member := fitting.Least()
		cells, fitting = cells.Without(member), fitting.And(s.attacks[member])
	}
	return cells
}

// offer makes the queens the best set, unless another core has found as many.
func (s *boundedSearch) offer(queens bitset.Small) {
	for {
		best := s.best.Load()
		if best.Len() >= queens.Len() || s.best.CompareAndSwap(best, &queens) {
			return
		}
	}
}

func mostByBounds(ctx context.Context, n int) (uint64, error) {
	queens, err := largestPeaceful(ctx, cube(n))
	return uint64(len(queens)), err
}
