// Package lift finds fractions from their residues modulo several word-size primes.
package lift

import "math/big"

// marginBits of the modulus are left unused by a fraction that is read from a residue,
// so that a residue passes for the wrong fraction about once in 2^marginBits.
const marginBits = 40

// PrimeAfter returns the least prime above an odd number.
func PrimeAfter(odd uint64) uint64 {
	var candidate big.Int
	for {
		odd += 2
		if candidate.SetUint64(odd).ProbablyPrime(0) { // which is exact below 2^64
			return odd
		}
	}
}

// Residues are numbers modulo a product of distinct primes.
type Residues struct {
	values  []*big.Int
	modulus *big.Int
}

// NewResidues returns so many numbers, of which nothing is known yet.
func NewResidues(count int) *Residues {
	r := &Residues{values: make([]*big.Int, count), modulus: big.NewInt(1)}
	for i := range r.values {
		r.values[i] = new(big.Int)
	}
	return r
}

// Add joins the numbers modulo one more prime to the residues, by the Chinese remainder theorem.
func (r *Residues) Add(word uint64, image []uint64) {
	prime := new(big.Int).SetUint64(word)
	inverse := new(big.Int).ModInverse(r.modulus, prime)
	var step big.Int
	for i, coefficient := range image {
		step.SetUint64(coefficient).Sub(&step, r.values[i]).Mod(&step, prime)
		step.Mul(&step, inverse).Mod(&step, prime)
		r.values[i].Add(r.values[i], step.Mul(&step, r.modulus))
	}
	r.modulus.Mul(r.modulus, prime)
}

// Bound is the largest numerator or denominator that is read from a residue.
func (r *Residues) Bound() *big.Int {
	bound := new(big.Int).Rsh(r.modulus, marginBits+1)
	return bound.Sqrt(bound)
}

// Integers reads the residues as fractions, and returns them times their common denominator.
// It reports false if the modulus is too small for that.
func (r *Residues) Integers() ([]*big.Int, bool) {
	bound, common := r.Bound(), big.NewInt(1)
	scaled := func(value *big.Int) *big.Int {
		product := new(big.Int).Mul(value, common)
		return product.Mod(product, r.modulus)
	}
	for _, value := range r.values {
		common.Mul(common, denominator(scaled(value), r.modulus, bound))
		if common.Cmp(bound) > 0 {
			return nil, false
		}
	}
	integers := make([]*big.Int, len(r.values))
	half := new(big.Int).Rsh(r.modulus, 1)
	for i, value := range r.values {
		if integers[i] = scaled(value); integers[i].Cmp(half) > 0 {
			integers[i].Sub(integers[i], r.modulus)
		}
		if integers[i].CmpAbs(bound) > 0 {
			return nil, false
		}
	}
	return integers, true
}

// denominator returns the least d > 0 for which d * residue, modulo the modulus, is within the
// bound of zero. It is Wang's rational reconstruction: Euclid's algorithm, stopped half-way.
func denominator(residue, modulus, bound *big.Int) *big.Int {
	// r0 = d0 * residue and r1 = d1 * residue, modulo the modulus, throughout.
	r0, r1 := new(big.Int).Set(modulus), new(big.Int).Set(residue)
	d0, d1 := big.NewInt(0), big.NewInt(1)
	quotient, spare := new(big.Int), new(big.Int)
	for r1.Cmp(bound) > 0 {
		quotient.QuoRem(r0, r1, spare)
		r0, r1, spare = r1, spare, r0
		d0, d1 = d1, d0.Sub(d0, spare.Mul(quotient, d1))
	}
	return d1.Abs(d1)
}
