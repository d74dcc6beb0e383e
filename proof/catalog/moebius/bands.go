package moebius

import (
	"context"
	"math/bits"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/jobs"
)

// The strip of side n has 2n diagonals. Going twice round it, band r meets them in
// order: its place u, for 0 <= u < 2n, lies on the diagonals u and u + 2r + 1 mod 2n,
// and in the column u + r mod n. The middle band of an odd board closes after one
// round, so it has only the places u < n.

// A ring is the side n < 32, seen as 2n places in a circle.
type ring uint

// taken holds the lines that have a queen, as masks on the ring. Column c has the two
// bits c and c + n.
type taken struct{ diagonals, columns uint64 }

// turn returns the mask moved k places up the ring, for 0 <= k <= 2n.
func (n ring) turn(mask uint64, k uint) uint64 {
	size := 2 * uint(n)
	return (mask<<(k%64) | mask>>((size-k)%64)) & (1<<(size%64) - 1) // % 64 spares a test for long shifts
}

func (n ring) places(band uint) uint64 {
	if 2*band+1 == uint(n) {
		return 1<<n - 1
	}
	return 1<<(2*n) - 1
}

// free returns the places of the band whose three lines are not taken.
func (n ring) free(t taken, band uint) uint64 {
	size := 2 * uint(n)
	return n.places(band) &^ (t.diagonals | n.turn(t.diagonals, size-2*band-1) | n.turn(t.columns, size-band))
}

// take adds the lines of one place, which is given as a mask.
func (n ring) take(t taken, band uint, place uint64) taken {
	return taken{
		diagonals: t.diagonals | place | n.turn(place, 2*band+1),
		columns:   t.columns | n.turn(place, band) | n.turn(place, band+uint(n)),
	}
}

// countByBands counts the solutions with a queen on place 0 of band 0. Turning the ring
// shows that each place of that band has as many. The other bands fill from the middle out.
func countByBands(ctx context.Context, side int) (uint64, error) {
	n, middle := ring(side), uint(side-1)/2
	filled := min(middle, 3)
	parts := jobs.Split(n.take(taken{}, 0, 1), int(filled), func(t taken, level int) (children []taken) {
		band := middle - uint(level)
		for free := n.free(t, band); free != 0; free &= free - 1 {
			children = append(children, n.take(t, band, free&-free))
		}
		return children
	})
	pinned, err := parallel.Sum(ctx, label(side), parts, func(t taken) uint64 { return n.count(t, middle-filled) })
	return uint64(bits.OnesCount64(n.places(0))) * pinned, err
}

// count returns the ways to fill the bands 1..band.
func (n ring) count(t taken, band uint) uint64 {
	if band == 0 {
		return 1
	}
	free := n.free(t, band)
	if band == 1 {
		return uint64(bits.OnesCount64(free))
	}
	var solutions uint64
	for ; free != 0; free &= free - 1 {
		solutions += n.count(n.take(t, band, free&-free), band-1)
	}
	return solutions
}
