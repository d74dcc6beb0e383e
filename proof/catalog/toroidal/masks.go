package toroidal

import (
	"context"
	"math/bits"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// A placement gives the row of each column's queen. It is anchored if it has a queen on
// (0, 0). Of the N upward shifts of a solution, exactly one is anchored.
type placement []int

// countByMasks counts the anchored solutions, each for its N shifts.
func countByMasks(ctx context.Context, b torus.Board) (uint64, error) {
	return sumAnchored(ctx, b, func(placement) uint64 { return uint64(b) })
}

// sumAnchored adds up the weights of the anchored solutions, for N < 32. The weight
// function must be safe for concurrent use, and must not keep its argument.
func sumAnchored(ctx context.Context, b torus.Board, weight func(placement) uint64) (uint64, error) {
	var prefixes []placement
	extend(b, placement{0}, min(b.Side(), 4), func(p placement) { prefixes = append(prefixes, slices.Clone(p)) })
	return parallel.Sum(ctx, label(b), prefixes, func(prefix placement) uint64 {
		var sum uint64
		extend(b, prefix, b.Side(), func(p placement) { sum += weight(p) })
		return sum
	})
}

// extend visits each peaceful way to extend a peaceful prefix to the given number of
// columns. It reuses the placement.
func extend(b torus.Board, prefix placement, columns int, visit func(placement)) {
	w := maskWalk{top: uint(b - 1), allRows: 1<<b - 1, rows: make(placement, columns), visit: visit}
	var a attacks
	for _, row := range prefix {
		a = a.after(1<<row, w.top)
	}
	w.fill(copy(w.rows, prefix), a)
}

// attacks holds, as bit masks, the rows of the next column that earlier queens attack.
type attacks struct{ level, rising, falling uint32 }

// after adds a queen and moves on a column. The diagonals turn within bits 0..top; those
// that rise beyond it mean nothing.
func (a attacks) after(row uint32, top uint) attacks {
	rising, falling := a.rising|row, a.falling|row
	return attacks{a.level | row, rising<<1 | rising>>top&1, falling>>1 | falling&1<<top}
}

type maskWalk struct {
	top     uint
	allRows uint32
	rows    placement
	visit   func(placement)
}

func (w *maskWalk) fill(x int, a attacks) {
	if x == len(w.rows) {
		w.visit(w.rows)
		return
	}
	for free := w.allRows &^ (a.level | a.rising | a.falling); free != 0; free &= free - 1 {
		w.rows[x] = bits.TrailingZeros32(free)
		w.fill(x+1, a.after(free&-free, w.top))
	}
}
