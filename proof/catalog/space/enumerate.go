package space

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
)

// A record is the size of the largest peaceful sets met so far, and their number.
type record struct {
	queens int
	sets   uint64
}

func (r *record) include(other record) {
	if other.queens > r.queens {
		*r = other
	} else if other.queens == r.queens {
		r.sets += other.sets
	}
}

// An enumeration holds, for each two cells by index, whether they attack each other.
type enumeration [][]bool

// enumerate visits every peaceful set of the cells, with a job for each first cell.
func enumerate(ctx context.Context, cells []cell) (record, error) {
	attacks, all := make(enumeration, len(cells)), make([]int, len(cells))
	for i, a := range cells {
		all[i] = i
		for _, b := range cells {
			attacks[i] = append(attacks[i], covers(a, b))
		}
	}
	records, err := parallel.Map(ctx, "peaceful sets", all, func(first int) record {
		later := slices.DeleteFunc(slices.Clone(all[first:]), func(i int) bool { return attacks[first][i] })
		return attacks.extend(ctx, 1, slices.Grow(later, len(cells)*len(cells)))
	})
	if err != nil {
		return record{}, err
	}
	best := record{queens: 0, sets: 1}
	for _, r := range records {
		best.include(r)
	}
	return best, ctx.Err() // a job may have ended early
}

// extend visits every way to add queens on the free cells, which none of the placed
// queens attacks. Deeper calls keep their lists in the spare capacity of free.
func (e enumeration) extend(ctx context.Context, placed int, free []int) record {
	const fewCells = 10 // they have at most 2^10 subsets, so ctx can wait
	best := record{queens: placed, sets: 1}
	if len(free) > fewCells && ctx.Err() != nil {
		return best
	}
	for i, queen := range free {
		rest, attacked := free[len(free):], e[queen]
		for _, other := range free[i+1:] {
			if !attacked[other] {
				rest = append(rest, other)
			}
		}
		best.include(e.extend(ctx, placed+1, rest))
	}
	return best
}

func mostByEnumeration(ctx context.Context, n int) (uint64, error) {
	best, err := enumerate(ctx, cube(n))
	return uint64(best.queens), err
}
