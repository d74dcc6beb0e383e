package recurrence

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/far"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/poly"
)

// A Recurrence defines a sequence by its first terms and, for all later n, by
//
//	Coefficients[0](n)*a(n) + Coefficients[1](n)*a(n-1) + ... = 0.
//
// Its methods take a modulus, which is 0 for exact terms. A residue is the exact term reduced,
// also where Coefficients[0] shares a factor with the modulus. Far out, where the exact term
// cannot be had, a fraction whose denominator is coprime to the modulus may be read modulo it.
type Recurrence struct {
	Coefficients []Polynomial
	First        int        // the index of Start[0]
	Start        []*big.Int // at least as many terms as the recurrence looks back
}

// Reach says in words which terms are within reach.
func (Recurrence) Reach() string { return far.Reach }

// Refuse returns an error, at once, if the term at n is out of reach or is not defined.
func (r Recurrence) Refuse(n *big.Int, modulus uint64) error {
	s, err := r.sequence()
	if err != nil {
		return err
	}
	return far.Refuse(context.Background(), far.Of(s), n, modulus)
}

// Term returns the term at n. Modulo a number, that takes about log n steps if the
// coefficients are constant, and otherwise about sqrt(n).
func (r Recurrence) Term(ctx context.Context, n *big.Int, modulus uint64) (term *big.Int, err error) {
	for term, err = range r.From(ctx, n, modulus) {
		break
	}
	return term, err
}

// From yields the terms at n, n+1, ..., and ends after its first error.
func (r Recurrence) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	s, err := r.sequence()
	if err != nil {
		return func(yield func(*big.Int, error) bool) { yield(nil, err) }
	}
	return far.Terms(ctx, far.Of(s), n, modulus)
}

// Steps yields the exact terms from the first on, one step at a time, until the leading
// coefficient is 0. It is the plain version of [Recurrence.From], and shares no code with it
// but the arithmetic of polynomials.
func (r Recurrence) Steps() iter.Seq2[int, *big.Rat] {
	return func(yield func(int, *big.Rat) bool) {
		if _, err := r.sequence(); err != nil {
			return
		}
		var earlier []*big.Rat // a(n-1), a(n-2), ..., as far as the recurrence looks back
		for n := r.First; ; n++ {
			weight := func(lag int) *big.Rat { return new(big.Rat).SetInt(r.Coefficients[lag].At(big.NewInt(int64(n)))) }
			term := new(big.Rat)
			switch {
			case n-r.First < len(r.Start):
				term.SetInt(r.Start[n-r.First])
			case weight(0).Sign() == 0:
				return
			default:
				for i, x := range earlier {
					term.Sub(term, new(big.Rat).Mul(weight(i+1), x))
				}
				term.Quo(term, weight(0))
			}
			if earlier = slices.Insert(earlier, 0, term); len(earlier) == len(r.Coefficients) {
				earlier = earlier[:len(earlier)-1]
			}
			if !yield(n, new(big.Rat).Set(term)) {
				return
			}
		}
	}
}

func (r Recurrence) sequence() (holonomic.Sequence, error) {
	s := holonomic.Sequence{First: int64(r.First)}
	order := len(r.Coefficients) - 1
	if order < 0 || len(poly.New(r.Coefficients[0]...)) == 0 {
		return s, errors.New("the recurrence has no leading coefficient")
	}
	if len(r.Start) < order {
		return s, fmt.Errorf("the starting value at n = %d is missing", r.First+len(r.Start))
	}
	for _, coefficient := range slices.Backward(r.Coefficients) {
		s.Operator = append(s.Operator, poly.New(coefficient...).Shift(big.NewInt(int64(order))))
	}
	for _, term := range r.Start {
		s.Start = append(s.Start, new(big.Rat).SetInt(term))
	}
	return s, nil
}
