package ntt

import (
	"math/big"
	"math/bits"
	"slices"

	"example.com/openchess.git/formula/internal/modular"
)

// A joiner recovers a coefficient x modulo m from its residues, without forming x.
//
// Let M be the product of the primes p, and y = x/(M/p) mod p for each. Then
//
//	x = sum of y*(M/p)  -  k*M,   where k + x/M = sum of y/p.
//
// The primes are chosen so that 0 <= x/M <= 3/4. Dividing each y by 2^49 in place of p
// lowers the sum by less than 4 * 2^-19, so k = floor(sum of y/2^49 + 1/8).
type joiner struct {
	ring      modular.Ring
	primes    int
	inverses  [len(primes)]uint64 // 1/(M/p) mod p
	cofactors [len(primes)]uint64 // M/p mod m
	wrap      uint64              // -M mod m
}

// newJoiner takes the fewest primes for sums of the given number of products.
// Four are always enough: 2^22 * 2^128 is far below 3/4 * 2^195.
func newJoiner(ring modular.Ring, terms int) joiner {
	m := new(big.Int).SetUint64(ring.Modulus())
	needed := big.NewInt(int64(4*terms/3 + 1))
	needed.Mul(needed, m).Mul(needed, m)

	j, product := joiner{ring: ring}, big.NewInt(1)
	for product.Cmp(needed) < 0 {
		product.Mul(product, new(big.Int).SetUint64(primes[j.primes].value))
		j.primes++
	}
	for i := range j.primes {
		p := new(big.Int).SetUint64(primes[i].value)
		cofactor := new(big.Int).Div(product, p)
		j.inverses[i] = new(big.Int).ModInverse(cofactor, p).Uint64()
		j.cofactors[i] = cofactor.Mod(cofactor, m).Uint64()
	}
	j.wrap = product.Neg(product).Mod(product, m).Uint64()
	return j
}

// weight returns what turns the output of a backward transform into y, for prime i.
func (j *joiner) weight(i, length int) uint64 {
	p := primes[i].value
	return modular.Mul(j.inverses[i], p-(p-1)/uint64(length), p) // the factor is 1/length
}

// join takes the y of each prime, last coefficient first, and returns the coefficients in
// order, in the place of the first prime's. The inputs of the product were elements, so
// x holds a factor R^2, and the one reduction makes it an element.
func (j *joiner) join(residues *[len(primes)][]uint64) []uint64 {
	out, used := residues[0], j.primes
	for t, total := range out {
		// The sum is at most (4 * 2^49 + 4) * m, so hi < m. A loop over the primes here
		// would take twice as long.
		hi, lo := bits.Mul64(total, j.cofactors[0])
		add := func(i int) {
			if i < used {
				y := residues[i][t]
				hi, lo = mulAdd(hi, lo, y, j.cofactors[i])
				total += y
			}
		}
		add(1)
		add(2)
		add(3)
		k := (total + 1<<(primeBits-3)) >> primeBits
		out[t] = j.ring.Reduce(mulAdd(hi, lo, k, j.wrap))
	}
	slices.Reverse(out)
	return out
}

// mulAdd returns (hi, lo) + a*b.
func mulAdd(hi, lo, a, b uint64) (uint64, uint64) {
	productHi, productLo := bits.Mul64(a, b)
	lo, carry := bits.Add64(lo, productLo, 0)
	hi, _ = bits.Add64(hi, productHi, carry)
	return hi, lo
}
