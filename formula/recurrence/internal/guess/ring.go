package guess

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/formula/internal/poly"
)

// A ring is where the terms lie: the integers, or the residues modulo a number.
type ring struct {
	modulus *big.Int // nil for the integers
}

func newRing(modulus uint64) ring {
	if modulus == 0 {
		return ring{}
	}
	return ring{new(big.Int).SetUint64(modulus)}
}

func (r ring) isExact() bool { return r.modulus == nil }

// characteristic returns the modulus, or 0 for the integers.
func (r ring) characteristic() uint64 {
	if r.isExact() {
		return 0
	}
	return r.modulus.Uint64()
}

// hasFactorial reports whether k! can be divided by, if the modulus is prime. Only then are
// polynomials of degree k told apart by their values.
func (r ring) hasFactorial(k int) bool { return r.isExact() || r.modulus.Cmp(number(k)) > 0 }

// bits returns the most that one term can tell.
func (r ring) bits() float64 {
	if r.isExact() {
		return math.Inf(1)
	}
	return math.Log2(float64(r.modulus.Uint64()))
}

// reduce returns the form in which x is written as a term.
func (r ring) reduce(x *big.Int) *big.Int {
	if r.isExact() {
		return x
	}
	return new(big.Int).Mod(x, r.modulus)
}

// balance returns the number nearest to zero that stands for x.
func (r ring) balance(x *big.Int) *big.Int {
	x = r.reduce(x)
	if !r.isExact() && new(big.Int).Lsh(x, 1).Cmp(r.modulus) > 0 {
		x.Sub(x, r.modulus)
	}
	return x
}

func (r ring) isZero(x *big.Int) bool { return r.reduce(x).Sign() == 0 }

// quo returns a/b for a b that is not zero, or nil if that is not in the ring.
func (r ring) quo(a, b *big.Int) *big.Int {
	if !r.isExact() {
		inverse := new(big.Int).ModInverse(b, r.modulus)
		return r.reduce(inverse.Mul(inverse, a))
	}
	quotient, rest := new(big.Int).QuoRem(a, b, new(big.Int))
	if rest.Sign() != 0 {
		return nil
	}
	return quotient
}

// end returns the end of a line of formula, which names the modulus if there is one.
func (r ring) end() string {
	if r.isExact() {
		return "."
	}
	return fmt.Sprintf(" (mod %v).", r.modulus)
}

// apply returns what f gives for each of the items.
func apply[S ~[]T, T any](items S, f func(T) T) S {
	results := make(S, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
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

func number(n int) *big.Int { return big.NewInt(int64(n)) }
