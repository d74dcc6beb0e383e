package far

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
)

// components returns the [holonomic.Components] of a matrix.
func components[Value any](rows [][]entry[Value]) (sets [][]int, setOf []int) {
	needs := make([][]int, len(rows))
	for i, r := range rows {
		for _, e := range r {
			needs[i] = append(needs[i], e.column)
		}
	}
	return holonomic.Components(needs)
}

// multiplicities holds a product of powers of polynomials, by their text.
type multiplicities map[string]int

// include raises each multiplicity to at least that in the other product plus extra.
func (m multiplicities) include(other multiplicities, extra int) {
	for key, count := range other {
		m[key] = max(m[key], count+extra)
	}
}

// annihilated returns the matrix with its annihilator, if the divisor and the cells inside each component are constant.
//
// A component adds its characteristic polynomial to the factors of those that it depends on.
// A cell of degree d between two components raises the multiplicity of each factor by d.
func (m matrix) annihilated() matrix {
	if m.divisor.Degree() > 0 {
		return m
	}
	sets, setOf := components(m.rows)
	factors, all, ofSet := map[string]poly.Poly{}, multiplicities{}, make([]multiplicities, len(sets))
	for i, set := range sets {
		ofSet[i] = multiplicities{}
		inside := map[int][]cell{}
		for _, row := range set {
			inside[row] = nil
			for _, c := range m.rows[row] {
				switch {
				case setOf[c.column] != i:
					ofSet[i].include(ofSet[setOf[c.column]], c.value.Degree())
				case c.value.Degree() > 0:
					return m
				case c.value.Degree() == 0:
					inside[row] = append(inside[row], c)
				}
			}
		}
		factor := companionPolynomial(inside, m.divisor)
		if factor == nil {
			factor = characteristic(inside)
		}
		if factor == nil {
			return m
		}
		key := fmt.Sprintf("%x", factor)
		factors[key] = factor
		ofSet[i][key]++
		all.include(ofSet[i], 0)
	}
	m.annihilator = poly.Of(1)
	for key, count := range all {
		m.annihilator = m.annihilator.Mul(factors[key].Pow(count))
	}
	m.growth = sync.OnceValue(func() (bits float64) {
		for _, factor := range factors {
			bits = max(bits, rootBits(factor))
		}
		return bits
	})
	return m
}

// companionPolynomial returns the characteristic polynomial of constant rows that move a window along,
// or nil. In such rows one entry is new, and each other is the divisor times the next newer one.
func companionPolynomial(rows map[int][]cell, divisor poly.Poly) poly.Poly {
	newest, older := -1, map[int]int{}
	for i, row := range rows {
		if len(row) == 1 && row[0].value.Equal(divisor) {
			older[row[0].column] = i
		} else {
			newest = i
		}
	}
	lags := map[int]int64{}
	for i, ok := newest, newest >= 0; ok; i, ok = older[i] {
		lags[i] = int64(len(lags))
	}
	if len(lags) != len(rows) {
		return nil
	}
	p := append(slices.Repeat(poly.Poly{new(big.Int)}, len(rows)), one())
	for _, c := range rows[newest] {
		lag := lags[c.column]
		p[len(rows)-1-int(lag)] = new(big.Int).Neg(times(c.value[0], raise(divisor[0], big.NewInt(lag))))
	}
	return p
}

// characteristic returns the characteristic polynomial of constant rows, or nil if they are too many.
// By Faddeev and LeVerrier, let B = 1 at first. Then A*B has the trace -k*c, where c is the k-th
// coefficient from the top, and the next B is A*B + c.
func characteristic(rows map[int][]cell) poly.Poly {
	const mostProducts = 5e7
	size, cells, place := len(rows), 0, map[int]int{}
	for i, row := range rows {
		cells, place[i] = cells+len(row), len(place)
	}
	if float64(size)*float64(size)*float64(cells) > mostProducts {
		return nil
	}
	p, b, part := append(make(poly.Poly, size), one()), make([]big.Int, size*size), new(big.Int)
	for k := 1; k <= size; k++ {
		for i := range size {
			b[i*size+i].Add(&b[i*size+i], p[size-k+1])
		}
		next, trace := make([]big.Int, size*size), new(big.Int)
		for i, row := range rows {
			sum := next[place[i]*size:]
			for _, c := range row {
				for j, from := 0, b[place[c.column]*size:]; j < size; j++ {
					sum[j].Add(&sum[j], part.Mul(c.value[0], &from[j]))
				}
			}
			trace.Add(trace, &sum[place[i]])
		}
		b, p[size-k] = next, trace.Quo(trace, big.NewInt(int64(-k)))
	}
	return p
}

// rootBits estimates the binary logarithm of the largest root of a monic polynomial.
func rootBits(monic poly.Poly) float64 {
	if monic.Degree() == 0 || onlyRootsOfUnity(monic) {
		return 0
	}
	// Cauchy's bound is the r at which the sizes of the lower terms add up to r^degree.
	low, high := 0.0, float64(monic.Bits()+1)
	for range 30 {
		middle, lower := (low+high)/2, 0.0
		for i, c := range monic[:monic.Degree()] {
			if c.Sign() != 0 {
				lower += math.Exp2(log2(c) - middle*float64(monic.Degree()-i))
			}
		}
		if lower > 1 {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// onlyRootsOfUnity reports whether squaring the roots again and again ends by only permuting
// them. It looks modulo one large prime, which is enough for an estimate.
func onlyRootsOfUnity(monic poly.Poly) bool {
	const prime = 1<<61 - 1
	q := reversed(monic.Mod(prime))
	for order := 1; order <= 4*len(q); order *= 2 {
		_, squared := halver{ctx: context.Background(), m: prime}.graeffe(q)
		if slices.Equal(q, squared) {
			return true
		}
		q = squared
	}
	return false
}
