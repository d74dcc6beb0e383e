package moebius

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
)

// countBySearch counts solutions straight from the definition.
func countBySearch(ctx context.Context, n int) (uint64, error) { return strip(n).countPeaceful(ctx) }

// An attackTable says whether either of two cells attacks the other, by their places in board.cells.
type attackTable [][]bool

// A selection is a peaceful set of cells in the making.
type selection struct {
	missing    int
	candidates []int // the cells after the last one chosen that no chosen cell attacks
}

func (b board) attackTable() attackTable {
	cells := b.cells()
	attacks := make(attackTable, len(cells))
	for i := range attacks {
		attacks[i] = make([]bool, len(cells))
	}
	for i, cell := range cells {
		for _, target := range b.attacked(cell) {
			j := slices.Index(cells, target)
			attacks[i][j], attacks[j][i] = true, true
		}
	}
	return attacks
}

func (b board) countPeaceful(ctx context.Context) (uint64, error) {
	attacks, empty := b.attackTable(), selection{missing: b.queens()}
	for cell := range attacks {
		empty.candidates = append(empty.candidates, cell)
	}
	parts := []selection{empty}
	for range min(b.queens()-1, 2) {
		parts = attacks.branch(parts)
	}
	return parallel.Sum(ctx, label(b.side), parts, func(s selection) uint64 {
		return attacks.count(s, make([]int, s.missing*len(attacks)))
	})
}

// choose takes the i-th candidate. The result keeps its candidates in the given space.
func (a attackTable) choose(s selection, i int, space []int) selection {
	candidates, attacked := space[:0], a[s.candidates[i]]
	for _, cell := range s.candidates[i+1:] {
		if !attacked[cell] {
			candidates = append(candidates, cell)
		}
	}
	return selection{s.missing - 1, candidates}
}

// branch returns every way to add a cell to one of the selections.
func (a attackTable) branch(selections []selection) []selection {
	var grown []selection
	for _, s := range selections {
		for i := range s.candidates {
			grown = append(grown, a.choose(s, i, nil))
		}
	}
	return grown
}

// count returns the ways to finish s, using a board's worth of space for each missing cell.
func (a attackTable) count(s selection, space []int) uint64 {
	if s.missing == 1 {
		return uint64(len(s.candidates))
	}
	var solutions uint64
	for i := range s.candidates {
		solutions += a.count(a.choose(s, i, space), space[len(a):])
	}
	return solutions
}
