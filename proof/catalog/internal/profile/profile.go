// Package profile finds the most pieces that a board holds in peace, and the number of
// ways to place them, for pieces that attack only cells that touch their own.
//
// It decides the cells row by row. A new cell touches no decided cell but the last
// columns+1, so placements that agree on those, their profile, have the same futures.
// For each profile it keeps only the placements with the most pieces, and of those
// only their number. Thus the maximum is found, and not assumed.
package profile

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/profile/wide"
)

const maxColumns = 63 // a profile is one word

// Most returns the greatest number of pieces of which none attacks another, and the
// number of such placements. The rule must be symmetric, and false of cells that share
// no side or corner. Memory grows with the number of peaceful profiles, which is at
// most 2^(columns+1); the caller keeps it in bounds.
func Most(ctx context.Context, columns, rows int, attacks func(a, b grid.Cell) bool) (pieces int, ways *big.Int, err error) {
	if columns > maxColumns {
		return 0, nil, limit.Errorf("a profile spans at most %d columns; turn the board, or try a smaller one", maxColumns)
	}
	task := progress.Start(ctx, fmt.Sprintf("profiles on %d x %d", rows, columns), uint64(columns*rows))
	defer task.Done()

	current, next := newLayer(columns), newLayer(columns)
	current.buckets[0] = []entry{{tally: tally{ways: wide.One()}}}
	for i := range columns * rows {
		if err := next.follow(ctx, current, attackers(columns, i, attacks)); err != nil {
			return 0, nil, err
		}
		current, next = next, current
		task.Add(1)
	}
	best := current.total()
	ways, err = best.ways.Big()
	return best.pieces, ways, err
}

// attackers returns the bits, in the profile before cell i, of the cells that attack it.
func attackers(columns, i int, attacks func(a, b grid.Cell) bool) uint64 {
	cell := func(i int) grid.Cell { return grid.Cell{X: i % columns, Y: i / columns} }
	oldest := i - columns - 1
	var mask uint64
	for j := max(oldest, 0); j < i; j++ {
		if attacks(cell(i), cell(j)) {
			mask |= 1 << (j - oldest)
		}
	}
	return mask
}
