package safesquares

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A distribution holds, at index s, the number of placements with s safe squares.
type distribution []big.Int

func newDistribution(n int) distribution { return make(distribution, n*n+1) }

// sum adds up s^power over all placements, with 0^0 = 1.
func (d distribution) sum(power int) *big.Int {
	sum := new(big.Int)
	for safe := range d {
		term := new(big.Int).Exp(big.NewInt(int64(safe)), big.NewInt(int64(power)), nil)
		sum.Add(sum, term.Mul(term, &d[safe]))
	}
	return sum
}

// moment turns a method for the distribution into one for its sum of a power.
func moment(method func(context.Context, int) (distribution, error), power int) func(context.Context, int) (*big.Int, error) {
	return func(ctx context.Context, n int) (*big.Int, error) {
		d, err := method(ctx, n)
		if err != nil {
			return nil, err
		}
		return d.sum(power), nil
	}
}

func label(n int) string { return fmt.Sprintf("%d rooks", n) }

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

// includeAndExclude finds the distribution without a board. C(rc, n) placements lie
// within r given rows and c given columns. Sifting those numbers, first by c and then by
// r, leaves the placements that use exactly r rows and c columns, and each of these has
// (n-r)(n-c) safe squares.
func includeAndExclude(ctx context.Context, n int) (distribution, error) {
	sizes := grid.Indices(n + 1)
	byRows, err := parallel.Map(ctx, label(n), sizes, func(r int) []*big.Int {
		return sift(n, func(c int) *big.Int { return choose(int64(r*c), n) })
	})
	if err != nil {
		return nil, err
	}
	byColumns, err := parallel.Map(ctx, label(n), sizes, func(c int) []*big.Int {
		return sift(n, func(r int) *big.Int { return byRows[r][c] })
	})
	if err != nil {
		return nil, err
	}
	d := newDistribution(n)
	for c, column := range byColumns {
		for r, placements := range column {
			safe := (n - r) * (n - c)
			d[safe].Add(&d[safe], placements)
		}
	}
	return d, nil
}

// sift is given the number of placements within k given lines out of n, for k = 0..n,
// and returns the number that use exactly k lines. That is C(n, k) times the sum of
// (-1)^i C(k, i) within(k-i), which is the k-th difference of within at 0.
// It overwrites the numbers that it is given.
func sift(n int, within func(k int) *big.Int) []*big.Int {
	counts := make([]*big.Int, n+1)
	for k := range counts {
		counts[k] = within(k)
	}
	for order := 1; order <= n; order++ {
		for k := n; k >= order; k-- {
			counts[k].Sub(counts[k], counts[k-1])
		}
	}
	for k, count := range counts {
		count.Mul(count, choose(int64(n), k))
	}
	return counts
}
