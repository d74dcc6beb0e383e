package blocks

import "example.com/openchess.git/internal/modular"

// A batch is a run of square matrices, stored entry by entry, so that each product of entries is one
// loop over slices. Its words are elements of a ring.
type batch struct {
	size, count int
	entries     [][]uint64 // row by row; nil where an entry is zero in every matrix
}

// slice returns the matrices from..to-1.
func (b batch) slice(from, to int) batch {
	part := batch{size: b.size, count: to - from, entries: make([][]uint64, len(b.entries))}
	for place, words := range b.entries {
		if words != nil {
			part.entries[place] = words[from:to]
		}
	}
	return part
}

// matrix returns matrix i, as residues.
func (b batch) matrix(i int, ring modular.Ring) matrix {
	m := newMatrix(b.size, b.size)
	for place, words := range b.entries {
		if words != nil {
			m[place%b.size][place/b.size] = ring.Number(words[i])
		}
	}
	return m
}

// A buffer holds one batch after another in the same memory.
type buffer struct {
	batch
	memory [][]uint64
}

// reset makes the batch one of zero matrices.
func (b *buffer) reset(size, count int) {
	if b.memory == nil {
		b.entries, b.memory = make([][]uint64, size*size), make([][]uint64, size*size)
	}
	b.size, b.count = size, count
	clear(b.entries)
}

// open gives an entry its words, which hold anything, and returns them.
func (b *buffer) open(place int) []uint64 {
	if len(b.memory[place]) < b.count {
		b.memory[place] = make([]uint64, b.count)
	}
	b.entries[place] = b.memory[place][:b.count]
	return b.entries[place]
}

// setProducts sets matrix i to later[i] * earlier[i]. Neither may be in this buffer.
func (b *buffer) setProducts(later, earlier batch, ring modular.Ring) {
	size := later.size
	b.reset(size, later.count)
	for place, left := range later.entries {
		if left == nil {
			continue
		}
		row, k := place/size, place%size
		for column, right := range earlier.entries[k*size:][:size] {
			if right == nil {
				continue
			}
			if sum := b.entries[row*size+column]; sum != nil {
				ring.AddProducts(sum, left, right)
			} else {
				ring.MulEach(b.open(row*size+column), left, right)
			}
		}
	}
}

// A folder joins neighbours in batches. One goroutine at a time may use it.
type folder struct {
	ring              modular.Ring
	even, odd, joined buffer
}

// halve joins matrices 2i and 2i+1 into matrix i, and leaves out a last one that has no neighbour.
// The result lasts until the next call, whose argument it may be.
func (f *folder) halve(b batch) batch {
	f.even.reset(b.size, b.count/2)
	f.odd.reset(b.size, b.count/2)
	for place, words := range b.entries {
		if words != nil {
			modular.Unzip(f.even.open(place), f.odd.open(place), words)
		}
	}
	f.joined.setProducts(f.odd.batch, f.even.batch, f.ring)
	return f.joined.batch
}

// fold returns the product of one matrix or more, with the last on the left.
func (f *folder) fold(b batch) matrix {
	if b.count == 1 {
		return b.matrix(0, f.ring)
	}
	if b.count%2 == 0 {
		return f.fold(f.halve(b))
	}
	last := b.matrix(b.count-1, f.ring)
	return last.times(f.fold(f.halve(b)), f.ring.Modulus())
}
