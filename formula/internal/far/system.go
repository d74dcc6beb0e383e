package far

import (
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/formula/internal/blocks"
	"example.com/openchess.git/formula/internal/poly"
)

// An entry of a row multiplies one entry of a state by its value at the current step. No row has a column twice.
type entry[Value any] struct {
	column int
	value  Value
}

type (
	row  = []entry[poly.Ratio]
	cell = entry[poly.Poly] // of a row without fractions
)

// only returns the row that picks one entry of a state.
func only(column int) row { return row{{column, poly.Of(1).Ratio()}} }

// A matrix is a step without fractions: step k multiplies a state by the rows at k, and divides it by the divisor at k.
// The division is put off. Each state has one more entry, the product of the divisors so far.
type matrix struct {
	rows    [][]cell
	divisor poly.Poly

	// The annihilator, if not nil, is a monic polynomial that gives a recurrence with constant
	// coefficients for the undivided states. They then grow by about growth() bits a step.
	annihilator poly.Poly
	growth      func() float64
}

// cleared returns some rows over their least common denominator.
func cleared(rows ...row) matrix {
	m := matrix{rows: make([][]cell, len(rows)), divisor: poly.Of(1)}
	for _, e := range slices.Concat(rows...) {
		if !e.value.Below.Equal(m.divisor) {
			m.divisor = poly.LCM(m.divisor, e.value.Below)
		}
	}
	for i, r := range rows {
		for _, e := range r {
			m.rows[i] = append(m.rows[i], cell{e.column, e.value.Above.Mul(m.divisor.Over(e.value.Below))})
		}
	}
	return m
}

// withDivisor returns the rows, and one more for the last entry of a state.
func (m matrix) withDivisor() [][]cell {
	return append(slices.Clip(m.rows), []cell{{len(m.rows), m.divisor}})
}

// mod returns the step modulo a number above 1.
func (m matrix) mod(modulus uint64) blocks.Step {
	step, rows := blocks.Step{Modulus: modulus}, m.rows
	if !m.divisor.Equal(poly.Of(1)) {
		rows = m.withDivisor()
	}
	for _, r := range rows {
		step.Rows = append(step.Rows, rowMod(r, modulus))
	}
	return step
}

func rowMod(cells []cell, m uint64) blocks.Row {
	reduced := make(blocks.Row, len(cells))
	for i, c := range cells {
		reduced[i] = blocks.Entry{Column: c.column, Value: c.value.Mod(m)}
	}
	return reduced
}

// A system is a state that changes step by step, from k = 0 on. No divisor may be 0 at a step that is taken.
type system struct {
	matrix
	start   []Number
	text    string // names one that is built anew for each term
	factors func() factored
	alone   map[int]func(count *big.Int) Number // for each row that has only its diagonal, the product of that
}

func newSystem(rows []row, start []Number) *system {
	s := &system{matrix: cleared(rows...).annihilated(), start: start, alone: map[int]func(*big.Int) Number{}}
	s.factors = sync.OnceValue(func() factored { return factorise(s.divisor) })
	for i, r := range rows {
		if len(r) == 1 && r[0].column == i {
			s.alone[i] = Cumulative(r[0].value)
		}
	}
	return s
}

// at returns the output, a combination of the state's entries, after so many steps.
func (s *system) at(steps *big.Int, output row) Number {
	var parts []Number
	var together row
	for _, e := range output {
		weight := e.value.At(steps)
		switch diagonal := s.alone[e.column]; {
		case weight.Sign() == 0:
		case steps.Sign() == 0:
			parts = append(parts, Product(Constant(weight), s.start[e.column]))
		case diagonal != nil:
			parts = append(parts, Product(Constant(weight), s.start[e.column], diagonal(steps)))
		default:
			together = append(together, entry[poly.Ratio]{e.column, poly.Constant(weight)})
		}
	}
	if len(together) > 0 {
		weights := cleared(together)
		parts = append(parts, Quotient(combination{s, weights.rows[0], steps}, Integer(weights.divisor[0])))
	}
	return Sum(parts...)
}

// A factored is a polynomial as content * linear factors * rest.
type factored struct {
	content *big.Int
	linear  []poly.Factor
	rest    *system // which multiplies its values, or nil for 1
}

func factorise(p poly.Poly) factored {
	linear, rest := p.LinearFactors()
	f := factored{content: rest.Content(), linear: linear}
	if rest.Degree() > 0 {
		f.rest = newSystem([]row{{{0, rest.Primitive().Ratio()}}}, []Number{Int(1)})
	}
	return f
}

// valuation returns the exponent of p in the product of the first values, without that of the rest.
func (f factored) valuation(p uint64, count *big.Int) *big.Int {
	_, each := strip(f.content, fromWord(p))
	total := times(big.NewInt(each), count)
	for _, l := range f.linear {
		total.Add(total, times(rising{l.Offset, l.Slope, count}.valuation(p), big.NewInt(int64(l.Power))))
	}
	return total
}

// product returns that of the first values.
func (f factored) product(count *big.Int) Number {
	parts := []Number{Power(Integer(f.content), count)}
	for _, l := range f.linear {
		parts = append(parts, Power(Rising(l.Offset, l.Slope, count), big.NewInt(int64(l.Power))))
	}
	if f.rest != nil {
		parts = append(parts, combination{f.rest, []cell{{0, poly.Of(1)}}, count})
	}
	return Product(parts...)
}

// factors returns a function that factorises both sides of a ratio, the first time that it is called.
func factors(above, below poly.Poly) func() (factored, factored) {
	return sync.OnceValues(func() (factored, factored) { return factorise(above), factorise(below) })
}

// Cumulative returns the function that gives ratio(0) * ... * ratio(count-1).
// The denominator must not be 0 at any of those.
func Cumulative(ratio poly.Ratio) func(count *big.Int) Number {
	sides := factors(ratio.Above, ratio.Below)
	return func(count *big.Int) Number {
		above, below := sides()
		return Quotient(above.product(count), below.product(count))
	}
}
