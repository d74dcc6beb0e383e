package brute

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"runtime"
	"slices"
	"sync"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// The frontier method fills the board a column at a time. What can still happen to a
// prefix of columns depends on two things only: the set of rows that it has used, and
// the squares that the rook can reach in its last column. Prefixes that agree in both
// are one state, with a count.
//
// A state of k columns stands for at most k! prefixes, and 20! < 2^64 < 21!. So counts
// are uint64 through column 20, and any further columns are tried in every order.

// MaxFrontier is the largest n for [CountByFrontier], which then needs about 2 GiB.
const MaxFrontier = 24

const maxMergedColumns = 20

// A rowSet has bit r-1 set for row r.
type rowSet uint32

// A chunk holds the states of one column whose row sets agree in their high bits. It is
// one core's unit of work.
type chunk struct {
	reaches []reach
	counts  []uint64
}

// A span locates the states of a row set in its chunk.
type span struct{ from, to uint32 }

type frontier struct {
	n       int
	lowBits int // of a row set; the others pick its chunk
	table   reachTable
	chunks  []chunk // of the last column filled
	spans   []span  // by row set; each column has sets of its own size, so they share it
	mergers sync.Pool
}

// CountByFrontier counts the open positions, for 1 <= n <= [MaxFrontier], without
// listing them. Time and memory more than double with each n.
func CountByFrontier(ctx context.Context, n int) (*big.Int, error) {
	if err := checkSize(n, MaxFrontier, "the frontier method"); err != nil {
		return nil, err
	}
	return countByFrontier(ctx, n, min(n, maxMergedColumns))
}

func countByFrontier(ctx context.Context, n, mergedColumns int) (*big.Int, error) {
	task := progress.Start(ctx, fmt.Sprintf("frontier, n = %d", n), 1<<n)
	defer task.Done()

	f := &frontier{n: n, lowBits: n * 3 / 5, table: newReachTable(n), spans: make([]span, 1<<n)}
	f.chunks = make([]chunk, 1<<(n-f.lowBits))
	f.chunks[0], f.spans[0] = chunk{reaches: []reach{outside}, counts: []uint64{1}}, span{0, 1}
	for column := 1; column <= mergedColumns; column++ {
		next := make([]chunk, len(f.chunks))
		err := parallel.For(ctx, len(next), func(high int) error {
			sets := f.rowSets(high, column)
			next[high] = f.fill(sets)
			task.Add(uint64(len(sets)))
			return nil
		})
		if err != nil {
			return nil, err
		}
		f.chunks = next
		f.release()
	}
	return f.finish(mergedColumns), nil
}

// release frees the column before last at once, so that only two are ever in memory.
func (f *frontier) release() {
	const smallestCostly = 18
	if f.n >= smallestCostly {
		runtime.GC()
	}
}

// rowSets returns the sets of the given size in a chunk.
func (f *frontier) rowSets(high, size int) []rowSet {
	var sets []rowSet
	first := rowSet(high) << f.lowBits
	for set := first; set < first+1<<f.lowBits; set++ {
		if bits.OnesCount32(uint32(set)) == size {
			sets = append(sets, set)
		}
	}
	return sets
}

func (f *frontier) states(used rowSet) ([]reach, []uint64) {
	c, s := &f.chunks[used>>f.lowBits], f.spans[used]
	return c.reaches[s.from:s.to], c.counts[s.from:s.to]
}

// fill computes a chunk of the next column. Each row of a set may be the newest.
func (f *frontier) fill(sets []rowSet) chunk {
	m, ok := f.mergers.Get().(*merger)
	if !ok {
		m = newMerger(len(f.table.masks))
	}
	defer f.mergers.Put(m)

	m.out = chunk{reaches: m.out.reaches[:0], counts: m.out.counts[:0]}
	var before [MaxFrontier]chunk
	for _, used := range sets {
		// Looking up all the smaller sets first lets their cache misses overlap.
		for rest := used; rest != 0; rest &= rest - 1 {
			row := bits.TrailingZeros32(uint32(rest))
			before[row].reaches, before[row].counts = f.states(used &^ (1 << row))
		}
		for rest := used; rest != 0; rest &= rest - 1 {
			row := bits.TrailingZeros32(uint32(rest))
			m.add(before[row].reaches, before[row].counts, f.table.after[row])
		}
		f.spans[used] = m.flush()
	}
	return chunk{reaches: slices.Clone(m.out.reaches), counts: slices.Clone(m.out.counts)}
}

// finish adds up the states of the last merged column, each times its open endings.
func (f *frontier) finish(column int) *big.Int {
	open, term := new(big.Int), new(big.Int)
	for high := range f.chunks {
		for _, used := range f.rowSets(high, column) {
			reaches, counts := f.states(used)
			for i, r := range reaches {
				endings := big.NewInt(f.openEndings(r, (1<<f.n-1)&^used))
				open.Add(open, term.Mul(term.SetUint64(counts[i]), endings))
			}
		}
	}
	return open
}

// openEndings counts the orders of the free rows that let the rook reach the goal.
func (f *frontier) openEndings(r reach, free rowSet) int64 {
	if free == 0 {
		return int64(f.table.masks[r] >> (f.n - 1))
	}
	var endings int64
	for rest := free; rest != 0; rest &= rest - 1 {
		row := bits.TrailingZeros32(uint32(rest))
		endings += f.openEndings(f.table.after[row][r], free&^(1<<row))
	}
	return endings
}
