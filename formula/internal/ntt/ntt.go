// Package ntt multiplies polynomials modulo any 64-bit number, through the exact products of
// package transform.
package ntt

import (
	"context"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/transform"
)

// plainTerms is the length of the shorter factor up to which transforms do not pay.
const plainTerms = 16

// Product returns a*b modulo any m >= 1. Coefficients are below m, with the lowest power first.
// The zero polynomial may be empty.
func Product(ctx context.Context, a, b []uint64, m uint64) ([]uint64, error) {
	shorter := min(len(a), len(b))
	if shorter <= plainTerms {
		return poly.Word(a).Mul(b, m), nil
	}
	if len(a)+len(b) > transform.MaxLength {
		return nil, limit.Errorf("a product of polynomials may have at most %d terms", transform.MaxLength)
	}
	basis, product := transform.BasisFor(shorter, m-1), make([]uint64, len(a)+len(b)-1)
	w := newWeights(basis, m)
	err := transform.Product(ctx, basis, a, b, func(shares [][]uint64) {
		for i := range product {
			product[i] = w.coefficient(shares, i, m)
		}
	})
	return product, err
}
