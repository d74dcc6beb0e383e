package brute

import "math/bits"

// The bit-parallel search holds the squares that the rook can reach in one column as
// a mask, with row r in bit r-1. In the next column it enters the squares of that mask
// that are empty, and climbs from each to the pawn or the edge above. One addition does
// all the climbing: adding an entered bit to the run of empty bits that holds it clears
// the run from there up, so the bits that change are the squares reached.

const wordSize = 64

// climb returns the squares of a word that are reached, and whether the rook climbs out
// of its top. carry is 1 if the rook climbs in from below.
func climb(reached, empty, carry uint64) (next, carryOut uint64) {
	entered := reached & empty
	sum, carryOut := bits.Add64(empty, entered, carry)
	return (sum ^ empty | entered) & empty, carryOut
}

// advance moves the reach on by a column whose pawn is in the given row, for n <= 64.
func advance(reached uint64, row, n int) uint64 {
	board := ^uint64(0) >> (wordSize - n)
	next, _ := climb(reached, board&^(1<<(row-1)), 0)
	return next
}

// IsOpen reports whether the rook can cross. It takes n*n/64 steps.
func (p Position) IsOpen() bool {
	n := p.Size()
	if n > wordSize {
		return p.isOpenByWords()
	}
	reached := uint64(1) // as if the rook stood left of the start
	for _, row := range p.rows {
		reached = advance(reached, row, n)
	}
	return n > 0 && reached>>(n-1) == 1
}

// isOpenByWords lets the rook climb past row n in the last word. That does no harm,
// since it never comes down again.
func (p Position) isOpenByWords() bool {
	top := p.Size() - 1
	reached := make([]uint64, top/wordSize+1)
	reached[0] = 1
	for _, row := range p.rows {
		var carry uint64
		for i := range reached {
			empty := ^uint64(0)
			if i == (row-1)/wordSize {
				empty &^= 1 << ((row - 1) % wordSize)
			}
			reached[i], carry = climb(reached[i], empty, carry)
		}
	}
	return reached[top/wordSize]>>(top%wordSize)&1 == 1
}
