package pebbling

import (
	"context"
	"fmt"
	"hash/maphash"
	"iter"
	"math/big"
	"sync"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/bitset"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// mostPebbles is as far as the search goes in 1 GiB.
const mostPebbles = 20

// keyOf gives each cell a bit, level by level. A position of n pebbles lies on the
// levels below n, and the levels below 22 have 253 cells.
func keyOf(p position) (key bitset.Small) {
	for _, c := range p {
		key = key.With(level(c)*(level(c)+1)/2 + c.X)
	}
	return key
}

// positionOf is the inverse of keyOf.
func positionOf(key bitset.Small) position {
	p := make(position, 0, mostPebbles)
	level, levelStart := 0, 0
	for bit := range key.Members {
		for bit > levelStart+level {
			level++
			levelStart += level
		}
		p = append(p, grid.Cell{X: bit - levelStart, Y: level - (bit - levelStart)})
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
	keys map[bitset.Small]struct{}
}

func newGeneration(positions ...position) generation {
	g := generation{seed: maphash.MakeSeed(), shards: make([]*shard, 256)}
	for i := range g.shards {
		g.shards[i] = &shard{keys: map[bitset.Small]struct{}{}}
	}
	for _, p := range positions {
		g.add(p)
	}
	return g
}

func (g generation) shardOf(k bitset.Small) *shard {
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
			p := positionOf(k)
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
	g = newGeneration(opening())
	for n := 2; n <= pebbles && err == nil; n++ {
		g, err = g.next(ctx, n)
	}
	return g, err
}

func countBySearch(ctx context.Context) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		g := newGeneration(opening())
		var err error
		for n := 2; yield(big.NewInt(int64(g.size())), err) && err == nil; n++ {
			g, err = g.next(ctx, n)
		}
	}
}
