// Package certify checks the certificates of proofs, by exact arithmetic on polynomials. It searches for
// nothing, and takes no threshold and no operator from a search on trust.
//
// # The argument
//
// An operator L = [c0, ..., cr] maps a sequence f to Lf(n) = c0(n) f(n) + ... + cr(n) f(n+r). It governs f
// on a [Range] if Lf(n) = 0 and cr(n) != 0 at each n of the range. Then f(n+r) is 0 if the r terms before it are.
// So, by induction, f is 0 everywhere if it is 0 below From + r, and at e + r for each exception e.
// The caller tests those terms of the difference of two formulas. This package finds the range, in four ways.
//
//   - A term h(n). By [hyper.Common], h(n), ..., h(n+r) are polynomials p0, ..., pr times one base, once
//     the factorials of that base are defined. Check that c0 p0 + ... + cr pr = 0. Or else h has a factor
//     1/x! with x < 0, and is 0.
//   - A sum S(n) of F(n,k). Check in the same way that c0 F(n,k) + ... + cr F(n+r,k) = G(n,k+1) - G(n,k) on a core
//     A <= k <= Z, which lies within the range of each of S(n), ..., S(n+r). Summed over the core, the right side
//     is G(n,Z+1) - G(n,A). A fixed number of summands lie outside it, so LS(n) is the sum of two terms in n.
//     Check that M takes both to 0. Then ML governs S. Nothing was divided, and 1/x! is 0 for x < 0,
//     so there is no pole.
//   - A generating function. Check its differential equation by differentiating, and compare coefficients.
//   - A polynomial p in symbols, each of which stands for a sequence and has a rule for its next value.
//     Check that each rule that comes from one of the above does follow from it. Then put the rules into p
//     again and again, and check that c0 p(j) + ... + cr p(j+r) is the zero polynomial.
//
// Each inequality that this needs raises From, through [hyper.Threshold.Natural]. Each index at which a
// leading coefficient, a cancelled factor or a denominator is 0 becomes an exception.
//
// # What is trusted
//
// The arithmetic of packages poly and hyper and of [holonomic.Polynomial], and the translation of the formulas:
// which term, sum or series each symbol stands for, and from which index; how far ahead it has used their rules;
// the rules of the other symbols, which are definitions such as F(n+2) = F(n+1) + F(n); and the derivatives
// of exp, log and the like.
package certify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// A Range is the indices from From >= 0 on, but for the exceptions, which are in rising order.
type Range struct {
	From   int64
	Except []int64
}

// Has reports whether an index is in the range.
func (r Range) Has(n int64) bool { return n >= r.From && !slices.Contains(r.Except, n) }

func newRange(from hyper.Threshold, except []int64) Range {
	except = slices.DeleteFunc(slices.Sorted(slices.Values(except)), func(n int64) bool { return n < int64(from) })
	return Range{int64(from), slices.Compact(except)}
}

// ErrRejected is the cause for a certificate that is wrong.
var ErrRejected = errors.New("the checker rejected a certificate")

func rejected(why string) error { return fmt.Errorf("%w: %s", ErrRejected, why) }

// Fact returns a range on which the operator of a fact governs the term, sum or series that is its origin.
func Fact(ctx context.Context, fact *holonomic.Fact) (Range, error) {
	var (
		from    hyper.Threshold
		derived []poly.Poly // an operator that takes the sequence to 0, from that index on
		err     error
	)
	switch origin := fact.Origin.(type) {
	case hyper.Term:
		derived, err = fact.Operator, term(&from, origin, fact.Operator)
	case hyper.Telescoping:
		derived, err = sum(&from, origin)
	case *holonomic.Series:
		derived, err = series(ctx, &from, origin)
	default:
		err = rejected("a recurrence has no reason")
	}
	if err != nil {
		return Range{}, err
	}
	// Where the derived operator's leading coefficient is not 0, the other is a multiple of it.
	if !isOperator(derived) || !isOperator(fact.Operator) || !areProportional(derived, fact.Operator) {
		return Range{}, rejected("a recurrence is not the one that follows")
	}
	roots, err := rootsOf(ctx, derived[len(derived)-1], fact.Operator.Lead())
	return newRange(from, roots), err
}

func isOperator(l []poly.Poly) bool { return len(l) > 0 && len(l[len(l)-1]) > 0 }

func areProportional(l, m []poly.Poly) bool {
	if len(l) != len(m) {
		return false
	}
	for i := range l {
		if !l[i].Mul(m[len(m)-1]).Equal(m[i].Mul(l[len(l)-1])) {
			return false
		}
	}
	return true
}

// rootsOf returns the natural numbers at which any of the polynomials is 0.
func rootsOf(ctx context.Context, polys ...poly.Poly) (all []int64, err error) {
	for i, p := range polys {
		if slices.ContainsFunc(polys[:i], p.Equal) {
			continue
		}
		roots, err := hyper.Roots(ctx, p)
		if err != nil {
			return nil, err
		}
		all = append(all, roots...)
	}
	return all, nil
}
