package profile

import (
	"context"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/profile/wide"
)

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
