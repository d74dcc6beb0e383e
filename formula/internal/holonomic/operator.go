// Package holonomic is the algebra of sequences that satisfy a linear recurrence with polynomial
// coefficients. Such a sequence has two forms here.
//
//   - A [Sequence] is one recurrence, with its first terms. People write that form, and it is
//     what a guess finds.
//   - A [Polynomial] in the symbols of a [System] is the form in which sequences are combined.
//     Sums and products are those of polynomials, a shift is [System.Shift], and a partial sum is
//     one more symbol.
//
// [System.Annihilator] leads from the second form to the first, and [Extension.Equation] leads
// there from a generating function. Each result is a polynomial identity that others can confirm.
package holonomic

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// An Operator L = [c0, ..., cr] maps a sequence f to Lf(n) = c0(n) f(n) + ... + cr(n) f(n+r).
// Its leading coefficient, cr, is not the zero polynomial.
type Operator []poly.Poly

// Order returns r.
func (l Operator) Order() int { return len(l) - 1 }

// Lead returns cr.
func (l Operator) Lead() poly.Poly { return l[l.Order()] }

// Shift returns the operator with n + by in place of n.
func (l Operator) Shift(by int64) Operator {
	shifted := make(Operator, len(l))
	for i, c := range l {
		shifted[i] = c.Shift(big.NewInt(by))
	}
	return shifted
}

// Primitive returns the operator without the factor that its coefficients share, and that factor.
// The leading coefficient is then positive for large n.
func (l Operator) Primitive() (Operator, poly.Poly) {
	var common poly.Poly
	for _, c := range l {
		common = poly.GCD(common, c)
	}
	if lead := l.Lead(); lead[lead.Degree()].Sign() < 0 {
		common = common.Neg()
	}
	l = slices.Clone(l)
	for i, c := range l {
		l[i] = c.Over(common)
	}
	return l, common
}

// A Sequence f is given by its first terms, and after them by Lf = 0. It ends before the first term whose
// coefficient in that equation is 0.
type Sequence struct {
	Operator Operator
	First    int64      // the index of Start[0]
	Start    []*big.Rat // at least as many terms as the operator's order
}

// A Fact says of some sequence f that Lf(n) = 0 for every n >= From.
type Fact struct {
	Operator Operator
	From     int64

	// Origin is the reason, for whoever checks the fact: a [*Series], or what the finder of a sum gives.
	Origin any
}

// A Multiple is the sequence of a fact times a ratio of polynomials, which has no pole from the fact's From on.
type Multiple struct {
	Coefficient poly.Ratio
	Fact        *Fact
}
