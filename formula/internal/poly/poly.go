// Package poly is exact arithmetic on polynomials with integer coefficients, and on their ratios.
//
// No function but [Word.AddMultiple] changes its arguments, and results may share coefficients with them.
package poly

import (
	"math/big"
	"slices"
)

// A Poly lists coefficients, lowest power first, and does not end in a 0. So nil is zero.
type Poly []*big.Int

// New returns the polynomial with the given coefficients, lowest power first.
func New(coefficients ...*big.Int) Poly {
	for len(coefficients) > 0 && coefficients[len(coefficients)-1].Sign() == 0 {
		coefficients = coefficients[:len(coefficients)-1]
	}
	return coefficients
}

// Of is [New] for small coefficients.
func Of(coefficients ...int64) Poly {
	p := make(Poly, len(coefficients))
	for i, c := range coefficients {
		p[i] = big.NewInt(c)
	}
	return New(p...)
}

// Degree returns the highest power in p, or -1 for zero.
func (p Poly) Degree() int { return len(p) - 1 }

// Coefficient returns the coefficient of x^i, for any i >= 0.
func (p Poly) Coefficient(i int) *big.Int {
	if i >= len(p) {
		return new(big.Int)
	}
	return p[i]
}

// Equal reports whether p and q are the same polynomial.
func (p Poly) Equal(q Poly) bool {
	return slices.EqualFunc(p, q, func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
}

func (p Poly) isOne() bool { return len(p) == 1 && p[0].IsInt64() && p[0].Int64() == 1 }

// Bits returns the length of the longest coefficient.
func (p Poly) Bits() int {
	length := 0
	for _, c := range p {
		length = max(length, c.BitLen())
	}
	return length
}

// At returns p(x).
func (p Poly) At(x *big.Int) *big.Int {
	value := new(big.Int)
	for _, c := range slices.Backward(p) {
		value.Mul(value, x).Add(value, c)
	}
	return value
}

// Add returns p + q.
func (p Poly) Add(q Poly) Poly {
	if len(p) < len(q) {
		p, q = q, p
	}
	sum := slices.Clone(p)
	for i, c := range q {
		sum[i] = new(big.Int).Add(p[i], c)
	}
	return New(sum...)
}

// Sub returns p - q.
func (p Poly) Sub(q Poly) Poly { return p.Add(q.Neg()) }

// Neg returns -p.
func (p Poly) Neg() Poly { return p.Mul(Of(-1)) }

// Mul returns p * q.
func (p Poly) Mul(q Poly) Poly {
	if len(p) == 0 || len(q) == 0 {
		return nil
	}
	if q.isOne() {
		return p
	}
	product, part := make(Poly, len(p)+len(q)-1), new(big.Int)
	for i := range product {
		product[i] = new(big.Int)
	}
	for i, a := range p {
		if a.Sign() == 0 {
			continue
		}
		for j, b := range q {
			product[i+j].Add(product[i+j], part.Mul(a, b))
		}
	}
	return product
}

// Pow returns p^e, for e >= 0. With q = p^e, each coefficient follows from p q' = e p' q.
func (p Poly) Pow(e int) Poly {
	switch {
	case e == 0:
		return Of(1)
	case e == 1 || len(p) == 0:
		return p
	case p[0].Sign() == 0:
		return slices.Concat(slices.Repeat(p[:1], e), p[1:].Pow(e))
	}
	q, part := Poly{new(big.Int).Exp(p[0], big.NewInt(int64(e)), nil)}, new(big.Int)
	for k := 1; k <= e*p.Degree(); k++ {
		sum := new(big.Int)
		for i := 1; i <= min(k, p.Degree()); i++ {
			part.SetInt64(int64(i*(e+1)-k)).Mul(part, p[i])
			sum.Add(sum, part.Mul(part, q[k-i]))
		}
		q = append(q, sum.Quo(sum, part.SetInt64(int64(k)).Mul(part, p[0])))
	}
	return q
}

// Shift returns p(x + by).
func (p Poly) Shift(by *big.Int) Poly {
	if p.Degree() < 1 || by.Sign() == 0 {
		return p
	}
	shifted, part := make(Poly, len(p)), new(big.Int)
	for i, c := range p {
		shifted[i] = new(big.Int).Set(c)
	}
	for done := range p { // Horner's rule divides by x - by again and again
		for i := len(p) - 2; i >= done; i-- {
			shifted[i].Add(shifted[i], part.Mul(shifted[i+1], by))
		}
	}
	return shifted
}

// Compose returns p(q(x)).
func (p Poly) Compose(q Poly) Poly {
	var result Poly
	for _, c := range slices.Backward(p) {
		result = result.Mul(q).Add(New(c))
	}
	return result
}

// Derivative returns the derivative of p.
func (p Poly) Derivative() Poly {
	var derivative Poly
	for i := 1; i < len(p); i++ {
		derivative = append(derivative, new(big.Int).Mul(p[i], big.NewInt(int64(i))))
	}
	return derivative
}

// Mod returns the coefficients reduced modulo m >= 1.
func (p Poly) Mod(m uint64) Word {
	residues := make(Word, len(p))
	modulus, residue := new(big.Int).SetUint64(m), new(big.Int)
	for i, c := range p {
		residues[i] = residue.Mod(c, modulus).Uint64()
	}
	return residues
}
