package kings

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/profile/wide"
)

// A blockSet holds block i of a strip, counted from the left, in bit i < 31.
type blockSet uint32

// span returns the blocks i with from <= i < to.
func span(from, to int) blockSet {
	if from >= to {
		return 0
	}
	return 1<<to - 1<<from
}

// A strip is two rows of the board, with a king in each 2 x 2 block and no two kings
// touching. A king in the right column of its block drives the next king right as
// well, so the kings in left columns come first.
type strip struct {
	left int      // how many kings are in the left column of their block
	low  blockSet // the blocks whose king is in the lower row
}

// roomAbove returns the blocks that may have a low king in the strip just above s, if
// that strip has the given number of left kings. Such a king touches the upper row of
// the block beneath, so the king there must be low. It also touches one cell of the
// next block on its own side, which the king there must not be on.
func (s strip) roomAbove(left int) blockSet {
	high := ^s.low
	hitFromTheRight := span(left, s.left-1) & (high >> 1)
	hitFromTheLeft := span(s.left+1, left) & (high << 1)
	return s.low &^ (hitFromTheRight | hitFromTheLeft)
}

// A census holds a count for each strip of n blocks, at [left][low].
type census [][]wide.Count

// newCensus counts each strip once. Filling that much memory can take seconds.
func newCensus(ctx context.Context, n int) (census, error) {
	c := make(census, n+1)
	err := parallel.For(ctx, len(c), func(left int) error {
		c[left] = slices.Repeat([]wide.Count{wide.One()}, 1<<n)
		return nil
	})
	return c, err
}

// byStrips returns K(m, n). It fills the board from the top, and counts the placements
// so far by their lowest strip. It needs 48 (n+1) 2^n bytes.
//
// A placement is fixed by the number of left kings in each row of blocks, and of low
// kings in each column. So no count passes (n+1)^m (m+1)^n, which is below 2^165 for
// m + n <= 38.
func byStrips(ctx context.Context, m, n int) (*big.Int, error) {
	if m == 0 {
		return big.NewInt(1), nil
	}
	task := progress.Start(ctx, fmt.Sprintf("strips on %d x %d", 2*m, 2*n), uint64(m-1))
	defer task.Done()

	current, err1 := newCensus(ctx, n)
	next, err2 := newCensus(ctx, n)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	for range m - 1 {
		if err := current.sumOverSubsets(ctx); err != nil {
			return nil, err
		}
		if err := next.placeBeneath(ctx, current); err != nil {
			return nil, err
		}
		current, next = next, current
		task.Add(1)
	}
	return current.total().Big()
}

// sumOverSubsets replaces each count by the sum of those with the same left kings and
// a subset of its low kings. It takes in one block at a time.
func (c census) sumOverSubsets(ctx context.Context) error {
	return parallel.For(ctx, len(c), func(left int) error {
		counts := c[left]
		for block := 1; block < len(counts); block *= 2 {
			for low := block; low < len(counts); low = (low + 1) | block { // each set that has the block
				counts[low] = counts[low].Plus(counts[low-block])
			}
		}
		return nil
	})
}

// placeBeneath makes c the census after one more strip, from sums over subsets.
func (c census) placeBeneath(ctx context.Context, sums census) error {
	return parallel.For(ctx, len(c), func(left int) error {
		counts := c[left]
		clear(counts)
		for leftAbove, above := range sums {
			for low := range counts {
				room := strip{left: left, low: blockSet(low)}.roomAbove(leftAbove)
				counts[low] = counts[low].Plus(above[room])
			}
		}
		return nil
	})
}

func (c census) total() wide.Count {
	var total wide.Count
	for _, counts := range c {
		for _, count := range counts {
			total = total.Plus(count)
		}
	}
	return total
}
