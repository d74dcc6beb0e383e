package far

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// Linearise returns the sequence, from index 0 on, that interleaves the values of some polynomials
// in symbols with the given first values. Its state has an entry for each monomial that they lead to.
//
// One recurrence for the same sequence would have a leading coefficient of high degree, and so would
// divide by many primes. This system divides only by what the symbols' own steps divide by.
// It tells spend of its work as it goes, in products of two words.
func Linearise(
	ctx context.Context, symbols holonomic.System, start []Number, spend func(int64), values ...holonomic.Polynomial,
) (Linear, error) {
	const mostProducts = 500 // entries of the state, beyond one for each symbol
	var monomials []holonomic.Monomial
	columns := map[string]int{}
	rowOf := func(p holonomic.Polynomial) (row Row) {
		for _, t := range p {
			key := fmt.Sprint(t.Monomial)
			if _, ok := columns[key]; !ok {
				columns[key], monomials = len(monomials), append(monomials, t.Monomial)
			}
			row = append(row, Entry{columns[key], t.Coefficient})
		}
		return row
	}
	var outputs, rows []Row
	var first []Number
	for _, value := range values {
		outputs = append(outputs, rowOf(value))
	}
	for len(rows) < len(monomials) {
		monomial := monomials[len(rows)]
		next, err := symbols.Shift(ctx, holonomic.Polynomial{{Coefficient: poly.Of(1).Ratio(), Monomial: monomial}})
		if err != nil {
			return Linear{}, err
		} else if len(monomials) > len(symbols)+mostProducts {
			return Linear{}, limit.Errorf("multiplied out, the formula has more than %d products of sequences", mostProducts)
		}
		for _, p := range monomial {
			spend(int64(p.Exponent) * holonomic.Work(next, holonomic.Only(p.Symbol)) * 3)
		}
		if len(monomial) > 1 || len(monomial) == 1 && monomial[0].Exponent > 1 { // for its part of a characteristic polynomial
			spend(20 * int64(len(next)) * int64(min(len(rows), mostProducts)) * int64(min(len(rows), mostProducts)))
		}
		rows, first = append(rows, rowOf(next)), append(first, MonomialAt(monomial, start))
	}
	rescale(rows, outputs, first)
	return Linear{System: NewSystem(rows, first), Outputs: outputs, First: new(big.Int)}, nil
}

// MonomialAt returns the value of a monomial, where its symbols have the given values.
func MonomialAt(monomial holonomic.Monomial, values []Number) Number {
	var parts []Number
	for _, p := range monomial {
		parts = append(parts, Power(values[p.Symbol], big.NewInt(int64(p.Exponent))))
	}
	return Product(parts...)
}

// rescale divides entries of the state by numbers, so that no constant is left in a denominator
// between two components. To add (3^n - 1)/2 at each step then divides by 2 only once.
func rescale(rows, outputs []Row, start []Number) {
	cells := make([][]cell, len(rows))
	for i, row := range rows {
		for _, entry := range row {
			cells[i] = append(cells[i], cell{column: entry.Column})
		}
	}
	sets, setOf := components(cells)
	scales := make([]poly.Poly, len(sets))
	for i := range scales {
		scales[i] = poly.Of(1)
	}
	for i := len(sets) - 1; i >= 0; i-- {
		for _, row := range sets[i] {
			for _, entry := range rows[row] {
				if other := setOf[entry.Column]; other != i {
					scales[other] = poly.LCM(scales[other], scales[i].Mul(poly.New(entry.Value.Below.Content())))
				}
			}
		}
	}
	scale := func(row Row, own poly.Poly) {
		for i, entry := range row {
			row[i].Value = entry.Value.Mul(poly.NewRatio(scales[setOf[entry.Column]], own))
		}
	}
	for i, row := range rows {
		scale(row, scales[setOf[i]])
		start[i] = Quotient(start[i], Integer(scales[setOf[i]][0]))
	}
	for _, row := range outputs {
		scale(row, poly.Of(1))
	}
}

// A recurrence is a sequence's first terms, and a system for those after them.
type recurrence struct {
	holonomic.Sequence
	rest Linear
}

// Of returns the recipes for a sequence's terms.
func Of(s holonomic.Sequence) Sequence {
	order, l := s.Operator.Order(), s.Operator.Shift(s.From())
	terms := []holonomic.Term{{Coefficient: poly.NewRatio(s.Added.Shift(big.NewInt(s.From())), l.Lead())}}
	for i, c := range l[:order] {
		terms = append(terms, holonomic.Only(i).Scale(poly.NewRatio(c.Neg(), l.Lead()))...)
	}
	next := holonomic.Sum(terms...)
	window, start := make(holonomic.System, order), make([]Number, order)
	for i := range window {
		if window[i], start[i] = next, Constant(s.Start[len(s.Start)-order+i]); i+1 < order {
			window[i] = holonomic.Only(i + 1)
		}
	}
	rest, err := Linearise(context.Background(), window, start, func(int64) {}, next)
	if err != nil {
		panic("far: internal error: one recurrence is already linear: " + err.Error())
	}
	rest.First = big.NewInt(s.First + int64(len(s.Start)))
	if root := l.Lead().FirstRoot(); root != nil {
		rest.End = plus(rest.First, root)
	}
	return recurrence{s, rest}
}

func (r recurrence) At(ctx context.Context, n *big.Int) (Number, error) {
	switch {
	case n.Cmp(big.NewInt(r.First)) < 0:
		return nil, fmt.Errorf("the sequence starts at n = %v", r.First)
	case n.Cmp(r.rest.First) < 0:
		return Constant(r.Start[n.Int64()-r.First]), nil
	}
	return r.rest.At(ctx, n)
}

func (r recurrence) Linear(context.Context, *big.Int) (Linear, bool) { return r.rest, true }
