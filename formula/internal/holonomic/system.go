package holonomic

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// mostWork bounds the [Work] of one step of a search.
const mostWork = 200_000_000

var errSize = limit.Errorf("the recurrence would be too large")

// A System has a polynomial for each of its symbols, which stand for sequences in j = 0, 1, 2, ...
// The value of symbol i at j+1 is polynomial i at j. No denominator in it is 0 at any j, and no
// exponent is negative.
//
// So Fibonacci numbers take two symbols, u' = v and v' = u + v. The factorial is w' = (j+1) w,
// and the partial sums of F(j)^2 j! are s' = s + u^2 w.
type System []Polynomial

// Shift returns the polynomial whose value at j is that of p at j+1.
func (s System) Shift(ctx context.Context, p Polynomial) (Polynomial, error) {
	var terms []Term
	for _, t := range p {
		shifted := Rational(t.Coefficient.Shift(big.NewInt(1)))
		for _, power := range t.Monomial {
			for range power.Exponent {
				if len(shifted) > 1 && Work(shifted, s[power.Symbol]) > mostWork {
					return nil, errSize
				}
				shifted = shifted.Mul(s[power.Symbol])
			}
		}
		if terms = append(terms, shifted...); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return Sum(terms...), nil
}

// Annihilator returns the operator of least order for which c0 p + c1 Shift(p) + ... is the zero
// polynomial. So it holds at every j >= 0 at which p has a value, whatever the symbols start with.
// Its coefficients are constant if those of p and of the system are.
func (s System) Annihilator(ctx context.Context, p Polynomial) (Operator, error) {
	shift := func(p Polynomial) (Polynomial, error) { return s.Shift(ctx, p) }
	return firstDependency(ctx, p, shift, everyMonomial)
}

// Dependency is [System.Annihilator] for a caller that shifts by itself: each call of next gives
// the value at one index further. The polynomials may have negative exponents.
func Dependency(ctx context.Context, first Polynomial, next func() Polynomial) (Operator, error) {
	return firstDependency(ctx, first, func(Polynomial) (Polynomial, error) { return next(), nil }, everyMonomial)
}

func everyMonomial(Monomial) bool { return true }

// firstDependency returns weights for p, next(p), next(next(p)), ..., as few as possible, with which
// the monomials that count all cancel.
func firstDependency(
	ctx context.Context, p Polynomial, next func(Polynomial) (Polynomial, error), counts func(Monomial) bool,
) (Operator, error) {
	const mostOrder = 150
	var vectors []Polynomial
	for range mostOrder {
		if err := Spend(ctx, stepWork(p)); err != nil {
			return nil, err
		}
		vectors = append(vectors, p)
		weights, err := dependency(ctx, vectors, counts)
		if err != nil || weights != nil {
			return weights, err
		}
		if Work(p, p) > 10*mostWork {
			break
		} else if p, err = next(p); err != nil {
			return nil, err
		}
	}
	return nil, errSize
}

// stepWork estimates the work of a step from p, most of which goes into lowest terms.
func stepWork(p Polynomial) (work int64) {
	for i := range p {
		work += 10 * int64(min(len(p), 4)) * Work(p[i:i+1], p[i:i+1])
	}
	return work
}

// dependency returns weights with which the monomials that count all cancel, or nil. The last is not 0.
func dependency(ctx context.Context, vectors []Polynomial, counts func(Monomial) bool) (Operator, error) {
	var monomials []Monomial
	for _, t := range slices.Concat(vectors...) {
		if counts(t.Monomial) {
			monomials = append(monomials, t.Monomial)
		}
	}
	slices.SortFunc(monomials, compareMonomials)
	monomials = slices.CompactFunc(monomials, slices.Equal)

	// Each vector is a column, times its common denominator.
	rows, denominators := make([][]poly.Poly, len(monomials)), make([]poly.Poly, len(vectors))
	for i := range rows {
		rows[i] = make([]poly.Poly, len(vectors))
	}
	for column, vector := range vectors {
		common := poly.Of(1)
		for _, t := range vector {
			common = poly.LCM(common, t.Coefficient.Below)
		}
		for _, t := range vector {
			if i, found := slices.BinarySearchFunc(monomials, t.Monomial, compareMonomials); found {
				rows[i][column] = t.Coefficient.Above.Mul(common.Over(t.Coefficient.Below))
			}
		}
		denominators[column] = common
	}
	if len(rows) == 0 {
		rows = append(rows, make([]poly.Poly, len(vectors)))
	}
	weights, err := Kernel(ctx, rows, len(vectors)-1)
	if weights == nil {
		return nil, err
	}
	for i := range weights {
		weights[i] = weights[i].Mul(denominators[i])
	}
	weights, _ = Operator(weights).Primitive()
	return weights, nil
}

// A Derivation writes some sequences in n as polynomials in the symbols of one system, on the
// indices n = From + Stride*j with j >= 0.
type Derivation struct {
	From, Stride int64
	System       System
	Meanings     []Meaning    // one for each symbol
	Values       []Polynomial // one for each sequence

	// Shifts bounds how many steps ahead the rule of a fact was used. Roots of its leading coefficient
	// are left in the denominators, which otherwise have none at any j.
	Shifts int
}

// A Meaning says what a symbol stands for.
type Meaning struct {
	Text string // for people; it is in terms of n

	// If Fact is not nil, the symbol is the term at Step*j + Shift of the sequence of that fact,
	// and its polynomial follows from the fact.
	Fact        *Fact
	Step, Shift int64
}
