package far

import "example.com/openchess.git/formula/internal/poly"

// A matrix is the step of a system without its fractions: step k multiplies the state by
// the rows at k, and divides it by the divisor at k.
type matrix struct {
	rows    [][]cell
	divisor poly.Poly

	// The annihilator, if not nil, is a monic polynomial that gives a recurrence with constant
	// coefficients for the undivided states. They then grow by about growth() bits a step.
	annihilator poly.Poly
	growth      func() float64
}

type cell struct {
	column int
	value  poly.Poly
}

func newMatrix(rows [][]cell, divisor poly.Poly) matrix {
	m := matrix{rows: rows, divisor: divisor}
	m.findAnnihilator()
	return m
}

// mod returns the matrix modulo m > 1.
func (m matrix) mod(modulus uint64) wordMatrix {
	w := wordMatrix{m: modulus, rows: make([][]wordCell, len(m.rows))}
	for i, row := range m.rows {
		w.rows[i] = rowMod(row, modulus)
	}
	if !m.divisor.Equal(poly.Of(1)) {
		w.divisor = m.divisor.Mod(modulus)
	}
	if m.annihilator != nil {
		w.annihilator = m.annihilator.Mod(modulus)
	}
	return w
}

func rowMod(row []cell, m uint64) []wordCell {
	reduced := make([]wordCell, len(row))
	for i, c := range row {
		reduced[i] = wordCell{c.column, c.value.Mod(m)}
	}
	return reduced
}
