package pebbling

import (
	"context"
	"fmt"
	"hash/maphash"
	"iter"
	"maps"
	"math/big"
	"math/bits"
	"slices"
	"sync"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// mostPebbles is as far as the search goes in 1 GiB.
const mostPebbles = 20

// A key has a bit for each cell, level by level. A position of n pebbles lies on the
// levels below n, and the levels below 22 have 253 cells.
type key [4]uint64

func keyOf(p position) key {
	var k key
	for _, c := range p {
		bit := level(c)*(level(c)+1)/2 + c.X
		k[bit/64] |= 1 << (bit % 64)
	}
	return k
}

func (k key) position() position {
	p := make(position, 0, mostPebbles)
	level, levelStart := 0, 0
	for i, word := range k {
		for ; word != 0; word &= word - 1 {
			bit := 64*i + bits.TrailingZeros64(word)
			for bit > levelStart+level {
				level++
				levelStart += level
			}
			x := bit - levelStart
			p = append(p, grid.Cell{X: x, Y: level - x})
		}
	}
	return p
}

// A generation is a set of positions, split by hash so that all cores can add to it.
type generation struct {
	seed   maphash.Seed
	shards []*shard
}

type shard struct {
	sync.Mutex
	keys map[key]struct{}
}

func newGeneration() generation {
	g := generation{seed: maphash.MakeSeed(), shards: make([]*shard, 256)}
	for i := range g.shards {
		g.shards[i] = &shard{keys: map[key]struct{}{}}
	}
	return g
}

func firstGeneration() generation {
	g := newGeneration()
	g.add(opening())
	return g
}

func (g generation) shardOf(k key) *shard {
	return g.shards[maphash.Comparable(g.seed, k)%uint64(len(g.shards))]
}

// add is safe beside other calls of add, and beside nothing else.
func (g generation) add(p position) {
	k := keyOf(p)
	s := g.shardOf(k)
	s.Lock()
	defer s.Unlock()
	s.keys[k] = struct{}{}
}

func (g generation) has(p position) bool {
	k := keyOf(p)
	_, found := g.shardOf(k).keys[k]
	return found
}

// sortedKeys lists the positions in an order that does not depend on the hash.
func (g generation) sortedKeys() []key {
	var keys []key
	for _, s := range g.shards {
		keys = slices.AppendSeq(keys, maps.Keys(s.keys))
	}
	slices.SortFunc(keys, func(a, b key) int { return slices.Compare(a[:], b[:]) })
	return keys
}

func (g generation) size() int {
	size := 0
	for _, s := range g.shards {
		size += len(s.keys)
	}
	return size
}

// next returns the positions that are one move further on, and have that many pebbles.
func (g generation) next(ctx context.Context, pebbles int) (generation, error) {
	next := newGeneration()
	_, err := parallel.Map(ctx, fmt.Sprintf("%d pebbles", pebbles), g.shards, func(s *shard) struct{} {
		for k := range s.keys {
			p := k.position()
			for i := range p {
				if p.canMove(i) {
					next.add(p.move(i))
				}
			}
		}
		return struct{}{}
	})
	return next, err
}

// reachable returns the positions with 1 <= pebbles <= mostPebbles.
func reachable(ctx context.Context, pebbles int) (g generation, err error) {
	g = firstGeneration()
	for n := 2; n <= pebbles && err == nil; n++ {
		g, err = g.next(ctx, n)
	}
	return g, err
}

func countBySearch(ctx context.Context) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		g := firstGeneration()
		var err error
		for n := 2; yield(big.NewInt(int64(g.size())), err) && err == nil; n++ {
			g, err = g.next(ctx, n)
		}
	}
}
