package guess

// How likely is it that a spare equation holds by luck? That depends on how many values its
// newest term could have had. A term that is 10^6 away from every smooth continuation of the
// terms before it is hit about once in 10^6 tries. A term of floor(n*phi), which is always the
// one before plus 1 or 2, is hit every other time, and in long runs. So there are two ways
// to be well supported:
//
//   - By surprise: the spare equations hit their terms against odds of 2^40 to 1. A search tries
//     fewer than 2^20 pairs of a shape and a range, so luck explains under one search in a million.
//   - By persistence: where terms are easy to hit, the equation must hold for long. With two
//     spare equations for each unknown, a period must be seen four times. No stretch of the
//     differences of floor(n*phi) repeats more than 2 + phi = 3.62 times.
//
// A residue modulo P is hit by luck once in P tries at least, however it was made. So its surprise
// is less than log2(P) bits, and either way the spare equations must number 40/log2(P).
//
// Real sequences are not random, and may follow a pattern for a reason that runs out. No count
// of equations can exclude that, which is why the result is only ever called a guess.

import (
	"fmt"
	"math"
	"math/big"
	"slices"
)

const (
	surpriseBits = 40

	// The fewest spare equations for each way. If a term that is easy to hit has three likely
	// values, eight hits in a row happen once in 6561.
	spareBySurprise    = 5
	spareByPersistence = 8

	// fewTerms may be irregular at the start of any sequence that is not easy to hit.
	fewTerms = 12

	// lookAhead is how many further terms must be integers.
	lookAhead = 20
)

// findDoubt says why the fit is weak, or returns "". The positions are those of the spare
// equations that may count as a surprise.
func (f *fit) findDoubt(positions []int) string {
	if f.fractional {
		return fmt.Sprintf("the term that it gives at n = %d is no integer", f.last()+1+len(f.next))
	}
	surprising := f.surprise(positions) >= surpriseBits
	if !f.startsEarly(surprising) {
		return fmt.Sprintf("it gives terms only from n = %d on, and what changed there may change again", f.first+f.start)
	}
	irregular := max(0, f.irregular-f.harmlessZeros())
	wanted := max(spareByPersistence, 2*f.unknowns-len(f.added)+irregular) // a free term has no period
	if surprising {
		wanted = max(spareBySurprise, irregular)
	}
	byModulus := f.spareByModulus()
	switch {
	case f.spare >= max(wanted, byModulus):
		return ""
	case byModulus > wanted:
		return fmt.Sprintf("a residue modulo %v is easy to hit, so it needs %d spare equations", f.modulus, byModulus)
	case surprising || f.spare < spareBySurprise:
		return fmt.Sprintf("%s could be luck", count(f.spare, "spare equation"))
	default:
		return fmt.Sprintf("terms as small or as regular as these are easy to hit, so it needs %d spare equations", wanted)
	}
}

// spareByModulus returns the fewest spare equations that could hold against odds of 2^40 to 1.
func (r ring) spareByModulus() int { return int(math.Ceil(surpriseBits / r.bits())) }

// startsEarly reports whether the terms that the equation does not give are few. Sequences that
// are made of ever longer pieces, such as the number of digits of n, end in a piece that fits.
func (f *fit) startsEarly(surprising bool) bool {
	zeros := f.harmlessZeros()
	if surprising {
		return f.irregular-zeros <= max(fewTerms, len(f.terms)/3)
	}
	// Pieces that grow tenfold leave a tenth of the terms, and at least 9, before the last piece.
	return f.extraStart()-zeros <= max(8, len(f.terms)/12)
}

// harmlessZeros returns how many leading zeros are not held against the fit. Before a constant
// they are just an earlier piece, as in floor(n/30).
func (f *fit) harmlessZeros() int {
	if f.isPolynomial() && f.added.Degree() == 0 {
		return 0
	}
	return f.leadingZeros()
}

// extend computes the terms that follow.
func (f *fit) extend() { f.next, f.fractional = f.following(lookAhead) }

// following returns so many of the next terms, or those before a singular index or a fraction.
func (f *fit) following(count int) (next []*big.Int, fractional bool) {
	terms := slices.Clone(f.terms[len(f.terms)-f.order():])
	for i := range count {
		n := f.last() + 1 + i - f.order()
		lead, right := f.operator.Lead().At(number(n)), f.added.At(number(n))
		if f.isZero(lead) {
			break
		}
		term := f.quo(right.Sub(right, combine(f.operator, n, terms[i:])), lead)
		if term == nil {
			return next, true
		}
		terms = append(terms, term)
		next = terms[f.order():]
	}
	return next, false
}
