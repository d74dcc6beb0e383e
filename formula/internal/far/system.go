package far

import (
	"math/big"
	"sync"

	"example.com/openchess.git/formula/internal/poly"
)

// A Row is a linear combination of the entries of a state. No column is in it twice.
type Row []Entry

// An Entry of a row multiplies the state's entry Column by Value at the current step.
type Entry struct {
	Column int
	Value  poly.Ratio
}

// cleared returns the rows times their least common denominator, and that denominator.
func cleared(rows ...Row) ([][]cell, poly.Poly) {
	common := poly.Of(1)
	for _, row := range rows {
		for _, entry := range row {
			if !entry.Value.Below.Equal(common) {
				common = poly.LCM(common, entry.Value.Below)
			}
		}
	}
	cells := make([][]cell, len(rows))
	for i, row := range rows {
		for _, entry := range row {
			cells[i] = append(cells[i], cell{entry.Column, entry.Value.Above.Mul(common.Over(entry.Value.Below))})
		}
	}
	return cells, common
}

// A System is a vector that changes step by step: step k, from k = 0 on, replaces entry i by
// row i at k. No denominator may be 0 at a step that is taken.
//
// It takes log N steps if no entry depends on itself through a value that varies with k, and no
// denominator does.
type System struct {
	start   []Number
	matrix  matrix
	divisor func() factored
	alone   []func(count *big.Int) Number // for each row that has only its diagonal, the product of that
}

// NewSystem returns the system with the given rows and first state.
func NewSystem(rows []Row, start []Number) *System {
	s := newSystem(rows, start)
	for i, row := range rows {
		if len(row) == 1 && row[0].Column == i {
			s.alone[i] = Cumulative(row[0].Value)
		}
	}
	return s
}

func newSystem(rows []Row, start []Number) *System {
	s := &System{start: start, matrix: newMatrix(cleared(rows...)), alone: make([]func(*big.Int) Number, len(rows))}
	s.divisor = sync.OnceValue(func() factored { return factorise(s.matrix.divisor) })
	return s
}

// At returns the output, a combination of the state's entries, after so many steps.
func (s *System) At(steps *big.Int, output Row) Number {
	var parts []Number
	var together Row
	for _, entry := range output {
		weight := entry.Value.At(steps)
		switch diagonal := s.alone[entry.Column]; {
		case weight.Sign() == 0:
		case steps.Sign() == 0:
			parts = append(parts, Product(Constant(weight), s.start[entry.Column]))
		case diagonal != nil:
			parts = append(parts, Product(Constant(weight), s.start[entry.Column], diagonal(steps)))
		default:
			together = append(together, Entry{entry.Column, poly.Constant(weight)})
		}
	}
	if len(together) > 0 {
		weights, divisor := cleared(together)
		parts = append(parts, Quotient(combination{s, weights[0], steps}, Integer(divisor[0])))
	}
	return Sum(parts...)
}

// Only returns the row that picks one entry of a state.
func Only(column int) Row { return Row{{column, poly.Of(1).Ratio()}} }

// A factored is a polynomial as content * linear factors * rest, where the rest is primitive.
type factored struct {
	content *big.Int
	linear  []poly.Factor
	rest    poly.Poly
}

func factorise(p poly.Poly) factored {
	linear, rest := p.LinearFactors()
	return factored{rest.Content(), linear, rest.Primitive()}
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

// Cumulative returns the function that gives ratio(0) * ... * ratio(count-1).
// The denominator must not be 0 at any of those.
func Cumulative(ratio poly.Ratio) func(count *big.Int) Number {
	above := sync.OnceValue(func() func(*big.Int) Number { return cumulative(ratio.Above) })
	below := sync.OnceValue(func() func(*big.Int) Number { return cumulative(ratio.Below) })
	return func(count *big.Int) Number { return Quotient(above()(count), below()(count)) }
}

func cumulative(p poly.Poly) func(count *big.Int) Number {
	if p.Degree() < 1 {
		return func(count *big.Int) Number { return Power(Integer(p.Coefficient(0)), count) }
	}
	f := factorise(p)
	rest := newSystem([]Row{{{0, f.rest.Ratio()}}}, []Number{Integer(one())})
	return func(count *big.Int) Number {
		parts := []Number{Power(Integer(f.content), count)}
		for _, l := range f.linear {
			parts = append(parts, Power(Rising(l.Offset, l.Slope, count), big.NewInt(int64(l.Power))))
		}
		if f.rest.Degree() > 0 {
			parts = append(parts, rest.At(count, Only(0)))
		}
		return Product(parts...)
	}
}
