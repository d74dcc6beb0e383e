package guess

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/formula/internal/poly"
)

// generatingFunction returns the sum of a(n) x^n as a fraction. The coefficients must be
// constant, and the first index not negative.
func (f *fit) generatingFunction(ctx context.Context) (string, error) {
	below := poly.New(apply(reciprocal(homogeneous(f.rule)), f.balance)...)
	above, err := f.lowProduct(ctx, below, f.terms[:f.start+len(f.rule.Added)])
	if err != nil || len(above) == 0 {
		return "0", err
	}
	common := poly.New(new(big.Int).GCD(nil, nil, above.Content(), below.Content()))
	above, below = above.Over(common), below.Over(common)

	zeros := f.leadingZeros()
	numerator := inX.factored(above[zeros:])
	if shift := f.first + zeros; shift > 0 {
		numerator.factors = slices.Insert(numerator.factors, 0, power("x", shift))
	}
	return quotient(numerator, inX.factored(below)), nil
}

// reciprocal returns cr + ... + c0 x^r, for an operator with constant coefficients. To multiply a
// series by it is to apply the operator to the coefficients.
func reciprocal(l holonomic.Operator) (p poly.Poly) {
	for _, c := range slices.Backward(l) {
		p = append(p, c.Coefficient(0))
	}
	return p
}

// lowProduct returns p times the series that begins with the terms, to as many places as there are terms.
func (r ring) lowProduct(ctx context.Context, p poly.Poly, terms []*big.Int) (poly.Poly, error) {
	if r.isExact() {
		product := p.Mul(poly.New(terms...))
		return poly.New(product[:min(len(terms), len(product))]...), nil
	}
	m := r.characteristic()
	residues, err := ntt.Product(ctx, p.Mod(m), poly.Poly(terms).Mod(m), m)
	var product poly.Poly
	for _, residue := range residues[:min(len(terms), len(residues))] {
		product = append(product, r.balance(new(big.Int).SetUint64(residue)))
	}
	return poly.New(product...), err
}
