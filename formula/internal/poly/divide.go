package poly

import (
	"math/big"
	"slices"
)

// Quo returns p/q, and whether that is a polynomial with integer coefficients. q must not be zero.
func (p Poly) Quo(q Poly) (Poly, bool) {
	if len(p) < len(q) {
		return nil, len(p) == 0
	}
	rest, quotient := slices.Clone(p), make(Poly, len(p)-len(q)+1)
	for i := range slices.Backward(quotient) {
		var remainder big.Int
		if quotient[i], _ = new(big.Int).QuoRem(rest[i+q.Degree()], q[q.Degree()], &remainder); remainder.Sign() != 0 {
			return nil, false
		}
		for j, c := range q {
			part := new(big.Int).Mul(quotient[i], c)
			rest[i+j] = part.Sub(rest[i+j], part)
		}
	}
	return quotient, len(New(rest...)) == 0
}

// Over returns p/q, for a q that is known to divide p.
func (p Poly) Over(q Poly) Poly {
	if q.isOne() {
		return p
	}
	quotient, exact := p.Quo(q)
	if !exact {
		panic("poly: internal error: the division leaves a remainder")
	}
	return quotient
}

// Content returns the greatest common divisor of the coefficients, with the sign of the last.
func (p Poly) Content() *big.Int {
	content := new(big.Int)
	for _, c := range p {
		content.GCD(nil, nil, content, c)
	}
	if len(p) > 0 && p[p.Degree()].Sign() < 0 {
		content.Neg(content)
	}
	return content
}

// Primitive returns p without its content.
func (p Poly) Primitive() Poly {
	if len(p) == 0 {
		return nil
	}
	return p.Over(New(p.Content()))
}

// GCD returns the greatest common divisor of p and q, with a positive last coefficient.
func GCD(p, q Poly) Poly {
	if p.isOne() || q.isOne() {
		return Of(1)
	}
	content := New(new(big.Int).GCD(nil, nil, p.Content(), q.Content()))
	if p.Degree() == 0 || q.Degree() == 0 {
		return content
	}
	if p, q = p.Primitive(), q.Primitive(); len(p) == 0 || len(q) == 0 {
		return p.Add(q).Mul(content)
	}
	// By Char, Geddes and Gonnet (1989), the digits of gcd(p(x), q(x)) in a large base x are the
	// coefficients of a multiple of the result, if that divides both. For a large enough x it does.
	for bits := uint(min(p.Bits(), q.Bits())) + 16; ; bits *= 2 {
		x := new(big.Int).Lsh(big.NewInt(1), bits)
		common := fromDigits(new(big.Int).GCD(nil, nil, p.At(x), q.At(x)), x).Primitive()
		if common.Degree() == 0 || common.divides(p) && common.divides(q) {
			return common.Mul(content)
		}
	}
}

func (p Poly) divides(q Poly) bool {
	_, exact := q.Quo(p)
	return exact
}

// fromDigits returns the polynomial that has the value at x, and coefficients of size at most x/2.
func fromDigits(value, x *big.Int) (p Poly) {
	half := new(big.Int).Rsh(x, 1)
	for value.Sign() != 0 {
		digit := new(big.Int)
		value, _ = new(big.Int).DivMod(new(big.Int).Add(value, half), x, digit)
		p = append(p, digit.Sub(digit, half))
	}
	return p
}

// LCM returns the least common multiple of p and q, neither of which is zero.
func LCM(p, q Poly) Poly { return p.Mul(q.Over(GCD(p, q))) }
