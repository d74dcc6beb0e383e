package queen

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"example.com/openchess.git/internal/parallel"
)

// Masks lists the solutions of a board of side below 32. A placement gives the row of each column's queen, from 0.
type Masks struct {
	side int
	wrap uint32 // 1 if diagonals wrap round, and otherwise 0
}

// Flat returns the ordinary board.
func Flat(side int) Masks { return Masks{side, 0} }

// Torus returns the board whose opposite edges are joined, for side >= 1.
func Torus(side int) Masks { return Masks{side, 1} }

// attacks holds, as bit masks, the rows of the next column that earlier queens attack.
type attacks struct{ level, rising, falling uint32 }

// after adds a queen, given as a mask, and moves on a column. The bits above the top row mean nothing.
func (m Masks) after(a attacks, row uint32) attacks {
	rising, falling, top := a.rising|row, a.falling|row, uint(m.side-1)%32
	return attacks{a.level | row, rising<<1 | rising>>top&m.wrap, falling>>1 | falling&m.wrap<<top}
}

func (m Masks) free(a attacks) uint32 {
	return (1<<(uint(m.side)%32) - 1) &^ (a.level | a.rising | a.falling)
}

func (m Masks) attacksOf(placement []int) (a attacks) {
	for _, row := range placement {
		a = m.after(a, 1<<row)
	}
	return a
}

// Solutions returns, in order and in parts that are small enough to share out among cores, the
// solutions that begin with the given peaceful rows. A part reuses its slice.
func (m Masks) Solutions(first ...int) (parts []iter.Seq[[]int]) {
	for _, prefix := range m.prefixes(first) {
		parts = append(parts, func(yield func([]int) bool) {
			rows := make([]int, m.side)
			m.extend(rows, copy(rows, prefix), m.attacksOf(prefix), yield)
		})
	}
	return parts
}

// prefixes returns the peaceful ways to fill three more columns, or all that are left.
func (m Masks) prefixes(first []int) (prefixes [][]int) {
	rows := make([]int, min(m.side, len(first)+3))
	m.extend(rows, copy(rows, first), m.attacksOf(first), func(prefix []int) bool {
		prefixes = append(prefixes, slices.Clone(prefix))
		return true
	})
	return prefixes
}

// extend yields each peaceful way to fill rows[x:], and reports whether to go on.
func (m Masks) extend(rows []int, x int, a attacks, yield func([]int) bool) bool {
	if x == len(rows) {
		return yield(rows)
	}
	for free := m.free(a); free != 0; free &= free - 1 {
		rows[x] = bits.TrailingZeros32(free)
		if !m.extend(rows, x+1, m.after(a, free&-free), yield) {
			return false
		}
	}
	return true
}

// CountFlat counts the solutions on the ordinary board, without listing them. Those whose first queen is in the
// lower half count twice: once more for their mirror images.
func CountFlat(ctx context.Context, label string, n int) (uint64, error) {
	m := Flat(n)
	return parallel.Sum(ctx, label, m.prefixes(nil), func(prefix []int) uint64 {
		switch {
		case n == 0 || 2*prefix[0] == n-1:
			return countFlat(n, m.attacksOf(prefix))
		case 2*prefix[0] < n-1:
			return 2 * countFlat(n, m.attacksOf(prefix))
		default:
			return 0
		}
	})
}

// countFlat names its board, so that the compiler drops the wrapping.
func countFlat(n int, a attacks) (solutions uint64) {
	if a.level == 1<<n-1 {
		return 1
	}
	for free := Flat(n).free(a); free != 0; free &= free - 1 {
		solutions += countFlat(n, Flat(n).after(a, free&-free))
	}
	return solutions
}
