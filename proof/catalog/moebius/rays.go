package moebius

import (
	"context"
	"math/bits"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
)

// maxBands bounds the side at 20.
const maxBands = 10

// A cellSet has a word for each band, from the edge inwards. The band's lower row comes
// first in the word, then its upper row.
type cellSet [maxBands]uint64

// A rayTable holds, by band and bit, the cells that a queen there attacks.
type rayTable [][4 * maxBands]cellSet

func locate(side int, c grid.Cell) (band, bit int) {
	if mirrored := side - 1 - c.Y; mirrored < c.Y {
		return mirrored, side + c.X
	}
	return c.Y, c.X
}

func setOf(side int, cells []grid.Cell) cellSet {
	var set cellSet
	for _, c := range cells {
		band, bit := locate(side, c)
		set[band] |= 1 << bit
	}
	return set
}

// countByRays counts the solutions with a queen in a corner. Sliding along the strip
// takes the corner to each cell of its band, so all of them have that many solutions.
func countByRays(ctx context.Context, n int) (uint64, error) {
	b := strip(n)
	table := make(rayTable, b.queens())
	for _, c := range b.cells() {
		band, bit := locate(n, c)
		table[band][bit] = setOf(n, b.attacked(c))
	}
	free := setOf(n, b.cells())
	slides := uint64(bits.OnesCount64(free[0]))
	free[0] = 1

	filled := min(b.queens()-1, 4)
	parts := jobs.Split(free, filled, func(free cellSet, band int) (children []cellSet) {
		for choices := free[band]; choices != 0; choices &= choices - 1 {
			var left cellSet
			table.strike(&left, &free, band, bits.TrailingZeros64(choices))
			children = append(children, left)
		}
		return children
	})
	pinned, err := parallel.Sum(ctx, label(n), parts, func(free cellSet) uint64 { return table.count(&free, filled) })
	return slides * pinned, err
}

// strike sets left, in the later bands, to the free cells that the queen does not attack.
func (t rayTable) strike(left, free *cellSet, band, bit int) {
	attacked := &t[band][bit]
	for later := band + 1; later < len(t); later++ {
		left[later] = free[later] &^ attacked[later]
	}
}

// count returns the ways to fill this band and the later ones from the free cells.
func (t rayTable) count(free *cellSet, band int) uint64 {
	if band == len(t)-1 {
		return uint64(bits.OnesCount64(free[band]))
	}
	var solutions uint64
	var left cellSet
	for choices := free[band]; choices != 0; choices &= choices - 1 {
		t.strike(&left, free, band, bits.TrailingZeros64(choices))
		solutions += t.count(&left, band+1)
	}
	return solutions
}
