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
	"example.com/openchess.git/internal/parallel"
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

// A tally sums up some placements: the most pieces in one, and how many have that many.
type tally struct {
	pieces int
	ways   wide.Count
}

func (t tally) join(other tally) tally {
	switch {
	case t.pieces > other.pieces:
		return t
	case t.pieces < other.pieces:
		return other
	default:
		return tally{t.pieces, t.ways.Plus(other.ways)}
	}
}

// An entry is the tally of the peaceful placements with one profile.
type entry struct {
	profile uint64 // the oldest cell is bit 0, and the newest is bit number columns
	tally
}

// A layer holds an entry for each profile that occurs, in rising order.
//
// Deciding a cell shifts the profile right and puts the new cell on top. That keeps
// the order, and two profiles that become one, by losing bit 0, were neighbours. So
// no lookup is needed.
type layer struct {
	columns int

	// buckets split the entries by the top k bits of their profiles, for 2^k cores to
	// share. Since 1 <= k <= columns, profiles that become one are in one bucket.
	buckets [][]entry
}

func newLayer(columns int) layer {
	k := min(1+columns/3, 8)
	return layer{columns: columns, buckets: make([][]entry, 1<<k)}
}

// follow makes l the layer after one more cell, which the given bits of a profile attack.
func (l layer) follow(ctx context.Context, before layer, attackers uint64) error {
	half := len(l.buckets) / 2
	return parallel.For(ctx, len(l.buckets), func(b int) error {
		var cell decision
		if b >= half {
			cell = decision{pieces: 1, bit: 1 << l.columns, forbiddenBy: attackers}
		}
		first := 2 * (b % half)
		l.buckets[b] = cell.extend(l.buckets[b][:0], before.buckets[first])
		l.buckets[b] = cell.extend(l.buckets[b], before.buckets[first+1])
		return nil
	})
}

func (l layer) total() tally {
	var total tally
	for _, bucket := range l.buckets {
		for _, e := range bucket {
			total = total.join(e.tally)
		}
	}
	return total
}

// A decision says what goes on a cell. The zero decision leaves it empty.
type decision struct {
	pieces      int
	bit         uint64 // of the cell, in the new profile
	forbiddenBy uint64 // bits of the old profile
}

// extend appends to the new entries what the decision makes of the old ones.
func (d decision) extend(entries, old []entry) []entry {
	for i := range old {
		e := &old[i]
		if e.profile&d.forbiddenBy != 0 {
			continue
		}
		profile, grown := e.profile>>1|d.bit, tally{e.pieces + d.pieces, e.ways}
		if last := len(entries) - 1; last >= 0 && entries[last].profile == profile {
			entries[last].tally = entries[last].join(grown)
		} else {
			entries = append(entries, entry{profile, grown})
		}
	}
	return entries
}
