package rotated

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/proof/catalog/internal/exactcover"
)

// A block lists, up to sign, the four columns of an 8-cycle: numbers in 1..4n. The
// cycle has the same numbers for rows, and the same times one unit for diagonals. So
// cycles make a solution exactly when their blocks partition 1..4n. A cycle and its
// mirror image make one block, which gives 2^n solutions for each partition.
type block [4]int

// size returns |v|, the lesser of v and -v modulo N.
func (t turn) size(v int) int { return min(t.board.Wrap(v), t.board.Wrap(-v)) }

// blocks returns the blocks of four different numbers, each sorted. Two may be equal as
// sets and yet come from different cycles.
func (t turn) blocks() []block {
	var blocks []block
	for x := 1; x <= 4*t.n; x++ {
		for y := x + 1; y <= 4*t.n; y++ {
			b := block{x, y, t.size(t.h * (x - y)), t.size(t.h * (x + y))}
			slices.Sort(b[:])
			if b[0] == x && b[0] < b[1] && b[1] < b[2] && b[2] < b[3] {
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

// items numbers the block's members from 0.
func (b block) items() []int { return []int{b[0] - 1, b[1] - 1, b[2] - 1, b[3] - 1} }

// countByBlocks counts the fixed solutions as 2^n for each partition.
func (t turn) countByBlocks(ctx context.Context) (uint64, error) {
	partitions, err := t.countPartitions(ctx)
	return partitions << t.n, err
}

// countPartitions counts the partitions of 1..4n into blocks, by the block that holds 1.
// Scaling by a unit permutes the partitions, so blocks that are multiples of each other
// lie in equally many, and one search serves for them all.
func (t turn) countPartitions(ctx context.Context) (uint64, error) {
	problem := exactcover.Problem{Items: 4 * t.n}
	if problem.Items == 0 { // no block holds 1
		return problem.Count(ctx, t.label())
	}
	weights := map[block]uint64{}
	for _, b := range t.blocks() {
		problem.Options = append(problem.Options, b.items())
		if b[0] == 1 {
			weights[t.leastMultiple(b)]++
		}
	}
	task := progress.Start(ctx, t.label(), uint64(len(weights)))
	defer task.Done()
	var partitions uint64
	for first, weight := range weights {
		problem.Taken = first.items()
		completions, err := problem.Count(ctx, fmt.Sprint("block ", first))
		if err != nil {
			return 0, err
		}
		partitions += weight * completions
		task.Add(1)
	}
	return partitions, nil
}

// leastMultiple returns the least block among the multiples of b by units.
func (t turn) leastMultiple(b block) block {
	least := b
	for _, unit := range t.board.Units() {
		var multiple block
		for i, v := range b {
			multiple[i] = t.size(unit * v)
		}
		slices.Sort(multiple[:])
		if slices.Compare(multiple[:], least[:]) < 0 {
			least = multiple
		}
	}
	return least
}
