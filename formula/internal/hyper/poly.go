package hyper

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// A Poly is a polynomial in n and k. It lists the coefficients of the powers of k, lowest first,
// and does not end in a 0. So nil is zero.
type Poly []poly.Poly

// NewPoly returns the polynomial with the given coefficients of 1, k, k^2, ...
func NewPoly(coefficients ...poly.Poly) Poly {
	for len(coefficients) > 0 && len(coefficients[len(coefficients)-1]) == 0 {
		coefficients = coefficients[:len(coefficients)-1]
	}
	return coefficients
}

// Product returns the product of linear forms.
func Product(factors ...Linear) Poly {
	product := Poly{poly.Of(1)}
	for _, x := range factors {
		product = product.Mul(NewPoly(poly.Of(x.C, x.N), poly.Of(x.K)))
	}
	return product
}

// Coefficient returns the coefficient of k^i, for any i >= 0.
func (p Poly) Coefficient(i int) poly.Poly {
	if i >= len(p) {
		return nil
	}
	return p[i]
}

// Degree returns the total degree, or -1 for zero.
func (p Poly) Degree() int {
	degree := -1
	for i, c := range p {
		degree = max(degree, i+c.Degree())
	}
	return degree
}

// Add returns p + q.
func (p Poly) Add(q Poly) Poly {
	sum := make(Poly, max(len(p), len(q)))
	for i := range sum {
		sum[i] = p.Coefficient(i).Add(q.Coefficient(i))
	}
	return NewPoly(sum...)
}

// Neg returns -p.
func (p Poly) Neg() Poly { return p.Mul(Poly{poly.Of(-1)}) }

// Mul returns p * q.
func (p Poly) Mul(q Poly) Poly {
	product := make(Poly, len(p)+len(q))
	for i, a := range p {
		for j, b := range q {
			product[i+j] = product[i+j].Add(a.Mul(b))
		}
	}
	return NewPoly(product...)
}

// At returns p with n + shift in place of n, and the given form in place of k.
func (p Poly) At(shift int64, k Linear) (value Poly) {
	for _, c := range slices.Backward(p) {
		value = value.Mul(Product(k)).Add(NewPoly(c.Shift(big.NewInt(shift))))
	}
	return value
}
