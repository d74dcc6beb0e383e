package proof

import (
	"iter"
	"slices"

	"example.com/openchess.git/brute"
)

// Smaller yields positions to shrink a counterexample to, the smallest first: those left when
// a stretch of columns is taken out, with the rows of their pawns. There are at most about 2n.
func Smaller(p brute.Position) iter.Seq[brute.Position] {
	return func(yield func(brute.Position) bool) {
		var last []int // along a falling run, every stretch leaves the same
		for width := p.Size() / 2; width >= 1; width /= 2 {
			for from := 0; from+width <= p.Size(); from += width {
				rows := renumbered(slices.Delete(p.Rows(), from, from+width))
				if !slices.Equal(rows, last) && !yield(position(rows)) {
					return
				}
				last = rows
			}
		}
	}
}

// renumbered closes the gaps between distinct rows.
func renumbered(rows []int) []int {
	sorted := slices.Sorted(slices.Values(rows))
	for i, row := range rows {
		below, _ := slices.BinarySearch(sorted, row)
		rows[i] = below + 1
	}
	return rows
}
