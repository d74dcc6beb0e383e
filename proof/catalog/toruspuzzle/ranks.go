package toruspuzzle

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/bitset"
)

// rank returns the place of a, from 0, among the arrangements of so many cells in the order of
// a dictionary. Its digits, in the bases cells, cells-1, ..., count the smaller labels not yet used.
func rank(a arrangement, cells int) (r int) {
	var used uint
	for cell, label := range a[:cells] {
		r = r*(cells-cell) + int(label) - bits.OnesCount(used&(1<<label-1))
		used |= 1 << label
	}
	return r
}

// unrank is the inverse of rank.
func unrank(r, cells int) arrangement {
	a := sorted()
	for cell := cells - 1; cell >= 0; cell-- {
		a[cell], r = uint8(r%(cells-cell)), r/(cells-cell)
		for later := cell + 1; later < cells; later++ {
			if a[later] >= a[cell] {
				a[later]++
			}
		}
	}
	return a
}

// A table holds the distance of every arrangement of a puzzle.
type table struct {
	cells  int
	layers []bitset.Set // the ranks of the arrangements that need 0, 1, 2, ... moves; none is empty
}

// distance returns the layer of a, or unreachable.
func (t table) distance(a arrangement) int {
	r := rank(a, t.cells)
	return slices.IndexFunc(t.layers, func(layer bitset.Set) bool { return layer.Has(r) })
}

// tabulate makes each layer from the one before. For 10 cells, a layer takes 443 KiB.
func tabulate(ctx context.Context, p puzzle) (table, error) {
	arrangements := 1
	for cell := range p.cells() {
		arrangements *= cell + 1
	}
	task := progress.Start(ctx, "ranking", 0)
	defer task.Done()

	t, moves := table{cells: p.cells()}, p.moves()
	layer := bitset.New(arrangements)
	layer[0] = 1 // the sorted arrangement comes first in a dictionary
	seen := slices.Clone(layer)
	for slices.Max(layer) != 0 {
		t.layers = append(t.layers, layer)
		var err error
		if layer, err = t.nextLayer(ctx, moves, seen); err != nil {
			return table{}, err
		}
		for i, word := range layer {
			seen[i] |= word
		}
	}
	return t, nil
}

// nextLayer returns the arrangements not yet seen that are one move from the last layer.
func (t table) nextLayer(ctx context.Context, moves []arrangement, seen bitset.Set) (bitset.Set, error) {
	const wordsPerPart = 512
	parts, next := slices.Collect(slices.Chunk(t.layers[len(t.layers)-1], wordsPerPart)), make(bitset.Set, len(seen))
	err := parallel.For(ctx, len(parts), func(i int) error {
		for bit := range parts[i].Members {
			a := unrank(64*wordsPerPart*i+bit, t.cells)
			for _, move := range moves {
				if r := rank(a.after(move), t.cells); !seen.Has(r) {
					atomic.OrUint64(&next[r/64], 1<<(r%64))
				}
			}
		}
		return nil
	})
	return next, err
}

// worstByRanks returns the most moves that any arrangement needs, of those that can be sorted.
func worstByRanks(ctx context.Context, p puzzle) (uint64, error) {
	t, err := tabulate(ctx, p)
	return uint64(len(t.layers) - 1), err
}
