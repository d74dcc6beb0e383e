package states

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/internal/progress"
)

// A walk holds the total weight of the walks of n steps to each state.
type walk[T any] struct {
	ring    ring[T]
	layers  []layer
	weights []T

	n             int
	counts, spare []T // by place in layer n, for the states that are at most n deep
}

// visit is called with each count of a run, and reports whether to go on.
type visit func(count *big.Int) bool

// walk visits the counts from..to, which the graph must cover.
func (m *Machine) walk(ctx context.Context, from, to int, modulus uint64, b budget, visit visit) error {
	if modulus == 0 {
		return walkIn(ctx, integers{}, m, from, to, b, visit)
	}
	return walkIn(ctx, residues(modulus), m, from, to, b, visit)
}

func walkIn[T any](ctx context.Context, r ring[T], m *Machine, from, to int, b budget, visit visit) error {
	w := walk[T]{ring: r, layers: m.layers, weights: inRing(r, m.graph.weights), counts: []T{r.Of(big.NewInt(1))}}
	links := float64(len(m.graph.moves)+len(m.graph.depths)) / float64(len(w.layers)) // in one step

	// The progress line ends before the first count, which the caller may print.
	task := progress.Start(ctx, "walking", uint64(from))
	defer func() { task.Done() }()
	for {
		if w.n == from {
			task.Done()
			task = nil
		}
		if w.n >= from {
			count, err := w.total(ctx, m)
			if err != nil || !visit(count) || w.n == to {
				return err
			}
		}
		work := links * r.Cost(w.counts)
		if work*float64(to) > b.work {
			return m.tooLong(to, r.Hint())
		}
		if err := w.step(ctx, work); err != nil {
			return err
		}
		task.Add(1)
	}
}

func inRing[T any](r ring[T], numbers []*big.Int) []T {
	converted := make([]T, len(numbers))
	for i, number := range numbers {
		converted[i] = r.Of(number)
	}
	return converted
}

func (w *walk[T]) layer() *layer { return &w.layers[w.n%len(w.layers)] }

// step goes on to n+1, which takes about so much work.
func (w *walk[T]) step(ctx context.Context, work float64) error {
	const workPerJob = 50_000 // far more than it takes to wake another core
	w.n++
	l := w.layer()
	size, _ := slices.BinarySearchFunc(l.depths, w.n+1, func(depth int32, beyond int) int { return int(depth) - beyond })
	sums := slices.Grow(w.spare[:0], size)[:size]

	jobs := int(min(work/workPerJob, float64(size)))
	err := ctx.Err()
	if jobs < 2 {
		w.ring.Combine(sums, l.sources[:size], w.counts, w.weights)
	} else {
		rows := (size + jobs - 1) / jobs
		err = parallel.For(ctx, (size+rows-1)/rows, func(job int) error {
			begin, end := job*rows, min((job+1)*rows, size)
			w.ring.Combine(sums[begin:end], l.sources[begin:end], w.counts, w.weights)
			return nil
		})
	}
	w.counts, w.spare = sums, w.counts
	return err
}

// total returns the count at n.
func (w *walk[T]) total(ctx context.Context, m *Machine) (*big.Int, error) {
	row, weights := w.layer().accepts, w.weights
	if m.acceptTakesIndex {
		row = nil
		var reached []int32
		for place := range w.counts {
			if w.ring.Integer(&w.counts[place]).Sign() != 0 {
				row = append(row, link{int32(place), int32(one + 1 + len(row))})
				reached = append(reached, w.layer().states[place])
			}
		}
		accepts, err := m.askNumbers(ctx, fmt.Sprint("accept ", w.n, " ", strings.Trim(fmt.Sprint(reached), "[]")))
		if err != nil {
			return nil, err
		}
		weights = slices.Concat(weights[:one+1], inRing(w.ring, accepts))
	}
	sum := make([]T, 1)
	w.ring.Combine(sum, [][]link{row}, w.counts, weights)
	return w.ring.Integer(&sum[0]), nil
}
