package blocks

import (
	"context"
	"sync"

	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/internal/arena"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/progress"
	"example.com/openchess.git/internal/transform"
)

// multiplyBlocks returns the product of the plan's blocks, the first of which starts at step from.
func (s stepper) multiplyBlocks(ctx context.Context, p plan, from uint64) (matrix, error) {
	first, err := s.directBlocks(ctx, from, p.firstBlocks, p.length>>p.doublings)
	if err != nil {
		return nil, err
	}
	ring := modular.NewRing(s.Modulus)
	if p.blocks == uint64(p.firstBlocks) {
		return (&folder{ring: ring}).fold(first), nil
	}
	memory, err := arena.New(int(p.words(s.Modulus)))
	if err != nil {
		return nil, err
	}
	defer memory.Free()

	sampler := newSampler(ring, p, memory)
	sampler.task = progress.Start(ctx, "multiplying blocks", p.blocks+4*uint64(p.known()-p.firstBlocks))
	defer sampler.task.Done()
	sampler.store(0, first)
	for range p.doublings {
		if err := sampler.double(ctx); err != nil {
			return nil, err
		}
	}
	return sampler.fold(ctx, p.blocks)
}

// A sampler knows the first K blocks of some length, and computes others from them.
type sampler struct {
	ring      modular.Ring
	known     batch // its count is K, and its entries have room for the last K
	varying   []int // the places of the entries that are not constant
	convolver *ntt.Convolver

	earlier, later segment // the reciprocals for the current window
	workers        sync.Pool
	task           *progress.Task
}

// A worker has the memory for one strip of blocks at a time.
type worker struct {
	folder
	blocks           buffer
	shares           ntt.Scratch
	numbers, scratch [transform.StripWidth]uint64
}

func newSampler(ring modular.Ring, p plan, memory *arena.Arena) *sampler {
	s := &sampler{
		ring:      ring,
		known:     batch{size: p.degrees.size, count: p.firstBlocks, entries: make([][]uint64, len(p.degrees.entries))},
		varying:   p.degrees.places(1),
		convolver: ntt.NewConvolver(p.shape(ring.Modulus()), memory),
		earlier:   newSegment(memory.Take(p.known())),
		later:     newSegment(memory.Take(p.known())),
	}
	for which, place := range s.varying { // the known blocks have served before the last K has its first round
		s.known.entries[place] = s.convolver.Lend(which)
	}
	for _, place := range p.degrees.places(0) {
		if s.known.entries[place] == nil {
			s.known.entries[place] = memory.Take(p.known())
		}
	}
	return s
}

// eachStrip cuts K places into strips, and visits them side by side.
func (s *sampler) eachStrip(known int, visit func(w *worker, from, width int)) {
	transform.EachStrip(known, func(from, width int) {
		w, ok := s.workers.Get().(*worker)
		if !ok {
			w = &worker{folder: folder{ring: s.ring}}
		}
		defer s.workers.Put(w)
		visit(w, from, width)
	})
}

// store overwrites the known blocks from the given index on.
func (s *sampler) store(index int, blocks batch) {
	for place, words := range s.known.entries {
		if words == nil {
			continue
		}
		if blocks.entries[place] == nil {
			clear(words[index:][:blocks.count])
		} else {
			copy(words[index:], blocks.entries[place])
		}
	}
}

// double goes from K blocks of length B to 2K blocks of length 2B.
func (s *sampler) double(ctx context.Context) error {
	known := s.known.count
	windows, err := s.startWindows(ctx)
	if err != nil {
		return err
	}
	f, width := folder{ring: s.ring}, min(known, transform.StripWidth)
	for from := 0; from < known; from += width { // in order, as each strip overwrites earlier ones
		s.store(from/2, f.halve(s.known.slice(from, from+width)))
	}
	for first := known; first < 4*known; first += known {
		err := windows.next(ctx, known, func(w *worker, from int, blocks batch) {
			s.store((first+from)/2, w.halve(blocks))
		})
		if err != nil {
			return err
		}
	}
	s.known.count = 2 * known
	s.task.Add(4 * uint64(known))
	return nil
}

// fold returns the product of blocks 0..count-1, for count > K.
func (s *sampler) fold(ctx context.Context, count uint64) (matrix, error) {
	known := s.known.count
	windows, err := s.startWindows(ctx)
	if err != nil {
		return nil, err
	}
	width := min(known, transform.StripWidth)
	total, byStrip := identity(s.known.size), make([]matrix, known/width)
	foldStrip := func(w *worker, from int, blocks batch) { byStrip[from/width] = w.fold(blocks) }
	collect := func(size int) {
		for _, product := range byStrip[:(size+width-1)/width] {
			total = product.times(total, s.ring.Modulus())
		}
		s.task.Add(uint64(size))
	}

	s.eachStrip(known, func(w *worker, from, width int) { foldStrip(w, from, s.known.slice(from, from+width)) })
	collect(known)
	for first := uint64(known); first < count; first += uint64(known) {
		size := int(min(count-first, uint64(known)))
		if err := windows.next(ctx, size, foldStrip); err != nil {
			return nil, err
		}
		collect(size)
	}
	return total, nil
}
