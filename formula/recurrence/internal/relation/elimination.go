package relation

// A relation is a combination of the columns of this matrix that vanishes, shown for degree 1:
//
//	        a[t]   t a[t]   a[t+1]   (t+1) a[t+1]   a[t+2]  ...
//	t = 0   a[0]   0 a[0]   a[1]       1 a[1]       a[2]
//	t = 1   a[1]   1 a[1]   a[2]       2 a[2]       a[3]
//	t = 2   a[2]   2 a[2]   a[3]       3 a[3]       a[4]
//
// Q has no columns. Instead, each column is replaced by its differences, as many times as Q
// has coefficients, which turns Q into zero.
//
// Gauss's elimination takes the columns in turn, and clears each from the top down with the
// earlier ones, until it comes to a row that none of them can clear. It becomes that row's pivot.
//
// Each row is the row above it, moved left by one term. So a combination that vanishes on the
// first k rows, moved right by one term, vanishes on the first k-1. Starting from there, a new
// column has only about degree + 1 rows to clear, and u columns take about (degree + 1) u^2
// products in place of u^3. For degree 0 this is the algorithm of Berlekamp and Massey.

import (
	"context"

	"example.com/openchess.git/internal/modular"
)

// A combination is a weighted sum of the first columns. Its last weight is 1.
type combination struct {
	weights []uint64
	rows    int    // it vanishes on this many rows, from the top
	inverse uint64 // of its value on the next row, or 0 if there is no next row
}

// survives reports whether the combination vanishes on all the rows that its columns have.
func (c combination) survives() bool { return c.inverse == 0 }

type elimination struct {
	prime       uint64
	width       int      // columns for each term: the degree plus 1
	entries     []uint64 // row t of the matrix is entries[t*width:]
	hasFreeTerm bool

	latest       []combination // of the last width columns, the oldest first
	pivots       []combination // by row; those that no later column can need are dropped
	firstOpenRow int           // the first row that has had no pivot
	usedRows     int           // no row from here on has had a pivot
}

func newElimination(s *Sequence, family Family) *elimination {
	width := family.Degree + 1
	entries := make([]uint64, 0, width*len(s.terms))
	for t, entry := range s.residues {
		for range width {
			entries = append(entries, entry)
			entry = modular.Mul(entry, uint64(t), s.prime)
		}
	}
	for range min(family.Free, len(s.terms)) {
		for i, below := range entries[width:] {
			entries[i] = modular.Sub(below, entries[i], s.prime)
		}
		entries = entries[:len(entries)-width]
	}
	pivots := make([]combination, len(s.terms)+1) // the row past the last stays open
	return &elimination{prime: s.prime, width: width, entries: entries, hasFreeTerm: family.Free > 0, pivots: pivots}
}

func (e *elimination) row(t int) []uint64 { return e.entries[t*e.width:] }

func (e *elimination) isTaken(row int) bool { return e.pivots[row].weights != nil }

// addColumn returns the combination that ends in the next column and vanishes on the most
// rows. It must not be called again after one that survives.
func (e *elimination) addColumn() combination {
	c := e.startColumn()
	for ; c.rows*e.width+len(c.weights) <= len(e.entries); c.rows++ {
		value := dot(c.weights, e.row(c.rows), e.prime)
		if value == 0 {
			continue
		}
		if !e.isTaken(c.rows) {
			c.inverse = modular.Inverse(value, e.prime)
			e.addPivot(c)
			break
		}
		pivot := e.pivots[c.rows]
		subtractMultiple(c.weights, modular.Mul(value, pivot.inverse, e.prime), pivot.weights, e.prime)
	}
	return c
}

func (e *elimination) startColumn() combination {
	if column := len(e.latest); column < e.width {
		weights := make([]uint64, column+1)
		weights[column] = 1
		return combination{weights: weights}
	}
	earlier := e.latest[0]
	e.latest = e.latest[1:]
	weights := make([]uint64, e.width+len(earlier.weights))
	copy(weights[e.width:], earlier.weights)
	return combination{weights: weights, rows: max(earlier.rows-1, 0)}
}

func (e *elimination) addPivot(c combination) {
	e.latest = append(e.latest, c)
	e.pivots[c.rows] = c
	e.usedRows = max(e.usedRows, c.rows+1)
	for e.isTaken(e.firstOpenRow) {
		e.firstOpenRow++
	}
	// Every later column stops at an open row, and starts at most one row above where an
	// earlier column stopped. The first width columns start at the top, but until the last
	// of them every pivot is among the latest, so none is dropped.
	highest := e.firstOpenRow
	for _, earlier := range e.latest {
		highest = min(highest, earlier.rows)
	}
	for row := highest - 2; row >= 0 && e.isTaken(row); row-- {
		e.pivots[row] = combination{}
	}
}

// firstSurvivor returns the shortest combination that vanishes on all its rows.
func (e *elimination) firstSurvivor(ctx context.Context) (combination, error) {
	c := e.addColumn()
	for !c.survives() && ctx.Err() == nil {
		c = e.addColumn()
	}
	return c, ctx.Err()
}
