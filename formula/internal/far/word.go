package far

import (
	"slices"

	"example.com/openchess.git/formula/internal/blocks"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/modular"
)

// wordSeconds is about the time of one product modulo a word.
const wordSeconds = 6e-9

// A scaled is a vector, or a matrix column by column, whose entries are yet to be divided.
type scaled struct {
	entries []uint64
	divisor uint64
}

// after returns the square matrix s times t.
func (s scaled) after(t scaled, dimension int, m uint64) scaled {
	result := scaled{make([]uint64, len(t.entries)), modular.Mul(s.divisor, t.divisor, m)}
	for i, factor := range t.entries {
		inner := i % dimension
		poly.Word(result.entries[i-inner:]).AddMultiple(s.entries[inner*dimension:][:dimension], factor, m)
	}
	return result
}

// A wordMatrix is a [matrix] modulo m > 1. An empty divisor stands for 1.
type wordMatrix struct {
	m           uint64
	rows        [][]wordCell
	divisor     poly.Word
	annihilator poly.Word
}

type wordCell struct {
	column int
	value  poly.Word
}

func (w wordMatrix) divisorAt(k uint64) uint64 {
	if len(w.divisor) == 0 {
		return 1
	}
	return w.divisor.At(k, w.m)
}

// dot returns the row at step k times the vector.
func dot(row []wordCell, k uint64, vector []uint64, m uint64) (sum uint64) {
	for _, cell := range row {
		sum = modular.Add(sum, modular.Mul(cell.value.At(k, m), vector[cell.column], m), m)
	}
	return sum
}

// A walker takes the steps of a matrix one at a time. It is the plain version of [localRun.advance].
type walker struct {
	wordMatrix
	state scaled
	k     uint64 // the next step, modulo m
	spare []uint64
}

func (w wordMatrix) walk(s scaled, from uint64) *walker {
	return &walker{w, scaled{slices.Clone(s.entries), s.divisor}, from, make([]uint64, len(s.entries))}
}

func (w *walker) step() {
	for i, row := range w.rows {
		w.spare[i] = dot(row, w.k, w.state.entries, w.m)
	}
	w.state.entries, w.spare = w.spare, w.state.entries
	w.state.divisor = modular.Mul(w.state.divisor, w.divisorAt(w.k), w.m)
	w.k = modular.Add(w.k, 1, w.m)
}

// stepSeconds estimates the time of one step.
func (w wordMatrix) stepSeconds() float64 {
	products := 1 + len(w.divisor)
	for _, row := range w.rows {
		for _, cell := range row {
			products += len(cell.value)
		}
	}
	return wordSeconds * float64(products)
}

// system returns the steps from the given one on, for the block engine.
func (w wordMatrix) system(from uint64) blocks.System {
	s := blocks.System{Step: make([][]poly.Word, len(w.rows)), Divisor: w.divisor.Shift(from, w.m)}
	for i, row := range w.rows {
		s.Step[i] = make([]poly.Word, len(w.rows))
		for _, cell := range row {
			s.Step[i][cell.column] = cell.value.Shift(from, w.m)
		}
	}
	return s
}
