// Package blocks multiplies n consecutive values of a matrix of polynomials, modulo any m, in about
// sqrt(n) log n operations. That gives far terms of any linear recurrence with polynomial coefficients.
// The method is that of Bostan, Gaudry and Schost (2007).
//
// # Blocks
//
// The step from x to x+1 multiplies (x!, !x) by a matrix, and so do the B steps from x to x+B:
//
//	| x+1  0 |        | P(x)  0 |     P(x) = (x+1)(x+2)...(x+B)
//	|  1   1 |        | Q(x)  1 |     Q(x) = 1 + (x+1) + ... + (x+1)...(x+B-1)
//
// Block i is the second matrix at x = iB. For any system, its entries are polynomials in i. If their
// degrees are below K, then blocks 0..K-1 determine all the others.
//
// # Windows
//
// By Lagrange's formula, an entry g has, for i >= K,
//
//	g(i) = i(i-1)...(i-K+1) * sum over j < K of g(j) w(j) / (i-j)
//	w(j) = (-1)^(K-1-j) / (j! (K-1-j)!)
//
// The sum is a convolution with the reciprocals of consecutive integers, so one cyclic product of
// length 2K gives a window of K new blocks. The reciprocals are transformed once for all entries,
// and an entry that is constant needs no product.
//
// # The whole
//
// Three windows make 4K blocks in all, and neighbours join into 2K blocks of length 2B, whose degrees
// are below 2K. Doubling goes on until a few more windows reach n. Then window after window is computed
// and folded into the result, so that memory depends on K alone.
//
// The reciprocals exist only if m has no small prime factor. For the small primes, see periodic.go.
package blocks

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
)

// A Step is a square matrix of polynomials modulo a number above 1. Step k multiplies a column by its value at k,
// which is given modulo that number. If the column has more entries than there are rows, those stay as they are.
type Step struct {
	Rows    []Row
	Modulus uint64
}

// A Row lists the entries that may differ from 0, each column at most once.
type Row []Entry

// An Entry is a polynomial, and its place in a row.
type Entry struct {
	Column int
	Value  poly.Word
}

// Dot returns the row at k times a column.
func (r Row) Dot(k uint64, column []uint64, m uint64) (sum uint64) {
	for _, e := range r {
		sum = modular.Add(sum, modular.Mul(e.Value.At(k, m), column[e.Column], m), m)
	}
	return sum
}

// Walk is the plain version of [Step.Advance]. It yields each k from the given one on, with the column
// before step k, which lasts until the next.
func (s Step) Walk(column []uint64, from uint64) iter.Seq2[uint64, []uint64] {
	return func(yield func(uint64, []uint64) bool) {
		now, next := slices.Clone(column), slices.Clone(column)
		for k := from; yield(k, now); k = modular.Add(k, 1, s.Modulus) {
			for i, row := range s.Rows {
				next[i] = row.Dot(k, now, s.Modulus)
			}
			now, next = next, now
		}
	}
}

// WalkCost estimates the seconds that one step of [Step.Walk] takes.
func (s Step) WalkCost() float64 { return s.products(1) * plainCost }

// Advance returns the column after the steps from, ..., from+count-1. A count that is far above a prime factor
// of the modulus is quick only if the modulus is a power of that prime, and 2^64 or more is allowed only then.
func (s Step) Advance(ctx context.Context, column []uint64, from uint64, count *big.Int) ([]uint64, error) {
	_, apply := s.quickest(count)
	result, err := apply(ctx, matrix{column[:len(s.Rows)]}, from, count)
	if err != nil {
		return nil, err
	}
	return slices.Concat(result[0], column[len(s.Rows):]), nil
}

// Cost estimates the seconds that [Step.Advance] takes on one core.
func (s Step) Cost(count *big.Int) float64 {
	cost, _ := s.quickest(count)
	return cost
}

// A method multiplies an operand by the steps from, ..., from+count-1.
type method func(ctx context.Context, operand matrix, from uint64, count *big.Int) (matrix, error)

func (s Step) quickest(count *big.Int) (cost float64, best method) {
	const trifle = 2e-5 // seconds that are not worth a plan
	steps, _ := count.Float64()
	if cost = steps * s.WalkCost(); cost < trifle {
		return cost, s.applyOneByOne
	}
	powers := factor.Of(s.Modulus)
	st := stepper{s, powers[0]}
	if count.IsUint64() {
		cost, best = st.choosePlan(count.Uint64(), 1).cost, st.apply
	}
	if len(powers) == 1 && steps > float64(st.least.Prime) {
		if periodic := st.periodsCost(count); periodic < cost || best == nil {
			return periodic, st.applyByPeriods
		}
	}
	return cost, best
}
