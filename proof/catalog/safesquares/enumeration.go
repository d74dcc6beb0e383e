package safesquares

import (
	"context"
	"math/big"
	"math/bits"

	"example.com/openchess.git/internal/parallel"
)

// largestEnumerated is the largest side whose squares fit in the bits of a word.
const largestEnumerated = 8

// A board holds, for each square x + ny, the mask of the squares in its row or column.
type board []uint64

func newBoard(n int) board {
	b := make(board, n*n)
	for rook := range b {
		for square := range b {
			if square%n == rook%n || square/n == rook/n {
				b[rook] |= 1 << square
			}
		}
	}
	return b
}

func (b board) safe(covered uint64) int { return len(b) - bits.OnesCount64(covered) }

// A partial placement takes its remaining rooks from the square next onwards.
type partial struct {
	covered uint64
	next    int
}

// place visits each way to add that many rooks.
func (b board) place(p partial, rooks int, visit func(partial)) {
	if rooks == 0 {
		visit(p)
		return
	}
	for square := p.next; square < len(b); square++ {
		b.place(partial{p.covered | b[square], square + 1}, rooks-1, visit)
	}
}

// enumerate finds the distribution straight from the definition.
func enumerate(ctx context.Context, n int) (distribution, error) {
	b, early := newBoard(n), min(n/2, 3)
	var starts []partial
	b.place(partial{}, early, func(p partial) { starts = append(starts, p) })
	tallies, err := parallel.Map(ctx, label(n), starts, func(start partial) []int64 {
		tally := make([]int64, len(b)+1)
		b.place(start, n-early, func(p partial) { tally[b.safe(p.covered)]++ })
		return tally
	})
	if err != nil {
		return nil, err
	}
	d := newDistribution(n)
	for _, tally := range tallies {
		for safe, placements := range tally {
			d[safe].Add(&d[safe], big.NewInt(placements))
		}
	}
	return d, nil
}
