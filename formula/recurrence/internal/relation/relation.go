// Package relation finds linear relations among the terms a[0], a[1], ... of a sequence:
//
//	P_0(t) a[t] + P_1(t+1) a[t+1] + ... + P_r(t+r) a[t+r] = Q(t)   for t = 0, 1, ...
//
// where each P_i and Q is a polynomial. It searches modulo one word-size prime, and lifts
// what it finds to the integers with as many further primes as the coefficients need.
//
// Terms that are themselves residues modulo a prime are searched modulo that prime, and nothing is lifted.
//
// What has no solution modulo a prime has none in integers, so a search rules relations
// out for certain. The converse fails only for a prime that divides some determinant of the
// terms. The primes start at a random place among about 5 * 10^16, so that no input can aim
// at them. The caller must still confirm a relation in exact arithmetic.
package relation

import (
	"context"
	"math/big"
	"math/rand/v2"

	"example.com/openchess.git/formula/internal/lift"
	"example.com/openchess.git/formula/internal/poly"
)

// A Sequence is terms that are ready to be searched.
type Sequence struct {
	terms    []*big.Int
	isExact  bool
	prime    uint64 // the user's or, for exact terms, one between 2^61 and 2^63
	residues []uint64
}

// NewSequence prepares the terms, and keeps the slice. They are residues modulo the prime, or exact if that is 0.
func NewSequence(terms []*big.Int, prime uint64) *Sequence {
	s := &Sequence{terms: terms, isExact: prime == 0, prime: prime}
	if s.isExact {
		s.prime = lift.PrimeAfter(1<<61 | rand.Uint64()>>3 | 1)
	}
	s.residues = poly.Poly(terms).Mod(s.prime)
	return s
}

// A Family is a set of relations that one search goes through, the shortest first.
type Family struct {
	Degree   int // of each P_i, at most
	Free     int // the number of coefficients of Q; with 0, Q is zero
	Unknowns int // the most coefficients that the P_i may have together
}

// A Relation is known modulo a prime. It holds from t = 0 on, but perhaps not to the end.
type Relation struct {
	Family  Family
	Order   int // r
	Reach   int // how many terms it holds on
	Surplus int // the equations on which it holds, less the unknowns

	source  *Sequence
	needed  int      // how many terms it takes to find the relation again
	weights []uint64 // its coefficients, up to the last that is not zero, which is 1
}

// An Outcome is the result of one search.
type Outcome struct {
	// Relations hold on more equations than it takes to fix their coefficients, and on at
	// least a tenth of the terms. Each reaches further than the one before it.
	Relations []Relation

	// RuledOut is how many orders, from 0 on, have no relation that holds on all the terms.
	RuledOut int
}

// Search goes through the relations of the family, until one holds on all the terms.
// It fails only if ctx ends.
func (s *Sequence) Search(ctx context.Context, family Family) (Outcome, error) {
	var outcome Outcome
	e := newElimination(s, family)
	furthest := 0 // the most terms that a relation has held on
	for range family.Unknowns {
		if err := ctx.Err(); err != nil {
			return Outcome{}, err
		}
		c := e.addColumn()
		order := (len(c.weights) - 1) / e.width
		if reach := c.rows + order + family.Free; reach > furthest {
			furthest = reach
			if 10*reach >= len(s.terms) && e.hasTopPower(c) && e.hasSpareRows(c) {
				needed := min(reach, e.usedRows+order+family.Free)
				outcome.Relations = append(outcome.Relations, Relation{
					Family: family, Order: order, Reach: reach, Surplus: c.rows - (len(c.weights) - 1),
					source: s, needed: needed, weights: c.weights,
				})
			}
		}
		if c.survives() {
			break
		}
		outcome.RuledOut = len(c.weights) / e.width
	}
	return outcome, nil
}

// hasTopPower reports whether the combination needs the family's whole degree. If not, it
// is left to the family of its own degree.
func (e *elimination) hasTopPower(c combination) bool {
	for i := e.width - 1; i < len(c.weights); i += e.width {
		if c.weights[i] != 0 {
			return true
		}
	}
	return false
}

// FewestSpare returns how many spare equations a search needs, to report a relation with that
// many coefficients that holds on all the terms.
func FewestSpare(coefficients int) int { return 1 + coefficients/100 }

// hasSpareRows reports whether the combination is worth lifting: it vanishes on enough rows
// that had no part in fixing it. A sequence with many zeros or repeated terms has a few such
// rows at every order, with huge coefficients, so the number grows with the order.
func (e *elimination) hasSpareRows(c combination) bool {
	wanted := 4 + len(c.weights)/8
	if c.survives() {
		wanted = FewestSpare(len(c.weights))
	}
	for row := e.firstOpenRow; row < c.rows && wanted > 0; row++ {
		if !e.isTaken(row) && (e.hasFreeTerm || overlap(c.weights, e.row(row))) {
			wanted--
		}
	}
	return wanted == 0
}

// overlap reports whether some weight that is not zero meets an entry that is not zero.
func overlap(weights, row []uint64) bool {
	for i, weight := range weights {
		if weight != 0 && row[i] != 0 {
			return true
		}
	}
	return false
}
