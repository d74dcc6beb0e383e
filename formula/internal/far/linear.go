package far

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// A Linear gives the terms of a sequence on a range of indices. It interleaves outputs of one system:
// with m of them, the term at First + m*k + i is output i after k steps.
type Linear struct {
	First, End *big.Int // End is the index from which it no longer holds, or nil

	system  *system
	outputs []row
}

// Holds reports whether l gives the term at n.
func (l Linear) Holds(n *big.Int) bool {
	return l.First.Cmp(n) <= 0 && (l.End == nil || n.Cmp(l.End) < 0)
}

// place returns the steps and the output for the term at n.
func (l Linear) place(n *big.Int) (steps *big.Int, output int) {
	steps, rest := new(big.Int).QuoRem(minus(n, l.First), big.NewInt(int64(len(l.outputs))), new(big.Int))
	return steps, int(rest.Int64())
}

// At returns the term at an index at which l holds.
func (l Linear) At(n *big.Int) Number {
	steps, output := l.place(n)
	return l.system.at(steps, l.outputs[output])
}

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
	rowOf := func(p holonomic.Polynomial) (r row) {
		for _, t := range p {
			key := fmt.Sprint(t.Monomial)
			if _, ok := columns[key]; !ok {
				columns[key], monomials = len(monomials), append(monomials, t.Monomial)
			}
			r = append(r, entry[poly.Ratio]{columns[key], t.Coefficient})
		}
		return r
	}
	var outputs, rows []row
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
	return Linear{new(big.Int), nil, newSystem(rows, first), outputs}, nil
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
func rescale(rows, outputs []row, start []Number) {
	sets, setOf := components(rows)
	scales := slices.Repeat([]poly.Poly{poly.Of(1)}, len(sets))
	for i, set := range slices.Backward(sets) {
		for _, member := range set {
			for _, e := range rows[member] {
				if other := setOf[e.column]; other != i {
					scales[other] = poly.LCM(scales[other], scales[i].Mul(poly.New(e.value.Below.Content())))
				}
			}
		}
	}
	scale := func(r row, own poly.Poly) {
		for i, e := range r {
			r[i].value = e.value.Mul(poly.NewRatio(scales[setOf[e.column]], own))
		}
	}
	for i, r := range rows {
		scale(r, scales[setOf[i]])
		start[i] = Quotient(start[i], Integer(scales[setOf[i]][0]))
	}
	for _, r := range outputs {
		scale(r, poly.Of(1))
	}
}

// Coefficients returns the coefficients of the power series above/below, where below(0) is not 0.
func Coefficients(above, below poly.Poly) Linear {
	// A common factor could make the system divide without need. Finding one takes long at a high degree.
	const mostDegree = 100
	common := poly.GCD(poly.New(above.Content()), poly.New(below.Content()))
	if below[0].BitLen() > 1 && max(above.Degree(), below.Degree()) <= mostDegree {
		common = poly.GCD(above, below)
	}
	above, below = above.Over(common), below.Over(common)

	// The state holds the latest coefficients of below(0)/below.
	overLead := func(p poly.Poly) (r row) {
		for lag, c := range p {
			if c.Sign() != 0 {
				r = append(r, entry[poly.Ratio]{lag, poly.NewRatio(poly.New(c), below[:1])})
			}
		}
		return r
	}
	start := slices.Repeat([]Number{Int(0)}, max(len(above), below.Degree(), 1))
	start[0] = Int(1)
	return Linear{new(big.Int), nil, companion(overLead(below[1:].Neg()), start), []row{overLead(above)}}
}

// companion returns the system that holds the latest terms of a sequence, the newest first. The row gives the next.
func companion(next row, start []Number) *system {
	rows := []row{next}
	for len(rows) < len(start) {
		rows = append(rows, only(len(rows)-1))
	}
	return newSystem(rows, start)
}

// After returns the terms of a sequence that follow its first ones.
func After(s holonomic.Sequence) Linear {
	first := s.First + int64(len(s.Start))
	l := s.Operator.Shift(first - int64(s.Operator.Order()))
	var next row
	var start []Number
	for lag := range l.Order() - slices.IndexFunc(l, func(c poly.Poly) bool { return len(c) > 0 }) {
		start = append(start, Constant(s.Start[len(s.Start)-1-lag]))
		if c := l[l.Order()-1-lag]; len(c) > 0 {
			next = append(next, entry[poly.Ratio]{lag, poly.NewRatio(c.Neg(), l.Lead())})
		}
	}
	if start == nil { // every further term is 0
		start = []Number{Int(0)}
	}
	rest := Linear{big.NewInt(first), nil, companion(next, start), []row{next}}
	if root := l.Lead().FirstRoot(); root != nil {
		rest.End = plus(rest.First, root)
	}
	return rest
}

// Undetermined returns the error for a recurrence whose leading coefficient is 0 at n.
func Undetermined(n *big.Int) error {
	return fmt.Errorf("the recurrence does not determine the term at n = %v, where its leading coefficient is 0", n)
}

// Of returns the recipes for a sequence's terms.
func Of(s holonomic.Sequence) Sequence { return recurrence{s, After(s)} }

type recurrence struct {
	holonomic.Sequence
	rest Linear
}

func (r recurrence) At(_ context.Context, n *big.Int) (Number, error) {
	switch {
	case n.Cmp(big.NewInt(r.First)) < 0:
		return nil, fmt.Errorf("the sequence starts at n = %v", r.First)
	case n.Cmp(r.rest.First) < 0:
		return Constant(r.Start[n.Int64()-r.First]), nil
	case !r.rest.Holds(n):
		return nil, Undetermined(r.rest.End)
	}
	return r.rest.At(n), nil
}

func (r recurrence) Linear(context.Context, *big.Int) (Linear, bool) { return r.rest, true }
