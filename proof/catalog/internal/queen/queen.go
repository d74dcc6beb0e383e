// Package queen holds the queen's move on an ordinary board, and lists the ways to
// place n queens in peace. A placement gives the row of each column's queen, from 0.
package queen

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

// Covers reports whether the cells are the same, or share a row, column or diagonal.
func Covers(a, b grid.Cell) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx == 0 || dy == 0 || dx == dy || dx == -dy
}

// Peaceful reports whether no queen on the cells attacks another.
func Peaceful(cells []grid.Cell) bool {
	for i, a := range cells {
		if slices.ContainsFunc(cells[:i], func(b grid.Cell) bool { return Covers(a, b) }) {
			return false
		}
	}
	return true
}

// attacks holds, as bit masks, the rows of the next column that earlier queens attack.
type attacks struct{ level, rising, falling uint32 }

func (a attacks) after(row uint32) attacks {
	return attacks{a.level | row, (a.rising | row) << 1, (a.falling | row) >> 1}
}

func (a attacks) free(n int) uint32 { return (1<<n - 1) &^ (a.level | a.rising | a.falling) }

func attacksOf(prefix []int) attacks {
	var a attacks
	for _, row := range prefix {
		a = a.after(1 << row)
	}
	return a
}

// Extensions yields, in order, each peaceful way to extend a peaceful prefix to the
// given number of columns, on the board of side n < 32. It reuses the slice.
func Extensions(n int, prefix []int, columns int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		rows := make([]int, columns)
		var extend func(x int, a attacks) bool
		extend = func(x int, a attacks) bool {
			if x == columns {
				return yield(rows)
			}
			for free := a.free(n); free != 0; free &= free - 1 {
				rows[x] = bits.TrailingZeros32(free)
				if !extend(x+1, a.after(free&-free)) {
					return false
				}
			}
			return true
		}
		extend(copy(rows, prefix), attacksOf(prefix))
	}
}

// Prefixes returns the peaceful ways to fill the first few columns: parts of the
// search that are small enough to share out among cores.
func Prefixes(n int) [][]int {
	var prefixes [][]int
	for rows := range Extensions(n, nil, min(n, 3)) {
		prefixes = append(prefixes, slices.Clone(rows))
	}
	return prefixes
}

// Count returns the number of solutions that start with the peaceful prefix.
func Count(n int, prefix []int) uint64 { return attacksOf(prefix).count(n) }

func (a attacks) count(n int) uint64 {
	if a.level == 1<<n-1 {
		return 1
	}
	var solutions uint64
	for free := a.free(n); free != 0; free &= free - 1 {
		solutions += a.after(free & -free).count(n)
	}
	return solutions
}
