package proof

import (
	"slices"

	"example.com/openchess.git/brute"
)

// Smaller returns positions to shrink a counterexample to, the smallest first: those left when
// a stretch of columns is taken out, with the rows of their pawns. There are about 2n.
func Smaller(p brute.Position) []brute.Position {
	var smaller []brute.Position
	for width := p.Size() / 2; width >= 1; width /= 2 {
		for from := 0; from+width <= p.Size(); from += width {
			smaller = append(smaller, renumbered(slices.Delete(p.Rows(), from, from+width)))
		}
	}
	// Along a falling run, every stretch leaves the same.
	return slices.CompactFunc(smaller, func(a, b brute.Position) bool { return slices.Equal(a.Rows(), b.Rows()) })
}

// renumbered closes the gaps between distinct rows.
func renumbered(rows []int) brute.Position {
	sorted := slices.Sorted(slices.Values(rows))
	for i, row := range rows {
		below, _ := slices.BinarySearch(sorted, row)
		rows[i] = below + 1
	}
	return position(rows)
}
