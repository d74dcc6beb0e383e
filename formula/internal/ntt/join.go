package ntt

import (
	"math/big"
	"math/bits"
	"slices"

	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/transform"
)

// weights are the numbers in the formula of a [transform.Basis], modulo m. With them a
// coefficient is recovered modulo m, without being formed.
type weights struct {
	cofactors [transform.MaxPrimes]uint64 // M/p mod m
	wrap      uint64                      // -M mod m
}

func newWeights(basis *transform.Basis, m uint64) weights {
	modulus, residue := new(big.Int).SetUint64(m), new(big.Int)
	w := weights{wrap: residue.Neg(basis.Product).Mod(residue, modulus).Uint64()}
	for i, cofactor := range basis.Cofactors {
		w.cofactors[i] = residue.Mod(cofactor, modulus).Uint64()
	}
	return w
}

// times returns the weights that recover a multiple of each coefficient.
func (w weights) times(factor, m uint64) weights {
	for i, cofactor := range w.cofactors {
		w.cofactors[i] = modular.Mul(cofactor, factor, m)
	}
	w.wrap = modular.Mul(w.wrap, factor, m)
	return w
}

// sum returns a number of two words that is congruent to the coefficient at the given place.
// It is at most (4 * 2^50 + 8) * (m-1), so hi < m.
func (w *weights) sum(shares [][]uint64, place int) (hi, lo uint64) {
	var total uint64
	for i, share := range shares {
		hi, lo = modular.MulAdd(hi, lo, share[place], w.cofactors[i])
		total += share[place]
	}
	return modular.MulAdd(hi, lo, transform.Wraps(total), w.wrap)
}

// coefficient returns the coefficient at the given place, modulo m.
func (w *weights) coefficient(shares [][]uint64, place int, m uint64) uint64 {
	hi, lo := w.sum(shares, place)
	_, remainder := bits.Div64(hi, lo, m)
	return remainder
}

// A joiner recovers coefficients, divided by the R of a ring. If the factors of the product were elements,
// a coefficient holds a factor R^2, so this makes it an element.
type joiner struct {
	weights
	ring modular.Ring

	// The kernels in assembly take the weights in one list, which ends with that of the wraps. For each
	// prime, that for AVX2 takes one weight, and that for AVX-512 those of the low and the high 25 bits of a share.
	wordWeights, digitWeights []uint64
}

func newJoiner(w weights, primes int, ring modular.Ring) *joiner {
	const digitBits = 25
	j := &joiner{weights: w, ring: ring}
	for _, cofactor := range j.cofactors[:primes] {
		j.digitWeights = append(j.digitWeights, cofactor, modular.Mul(cofactor, 1<<digitBits, ring.Modulus()))
	}
	j.digitWeights = append(j.digitWeights, j.wrap)
	j.wordWeights = append(slices.Clone(j.cofactors[:primes]), j.wrap)
	return j
}

// joinInGo takes the shares with the last coefficient first, and writes the coefficients in order.
// It is [weights.sum] with the loop over the primes written out, which takes half as long.
func (j *joiner) joinInGo(dst []uint64, shares [][]uint64) {
	for place, total := range shares[0][:len(dst)] {
		hi, lo := bits.Mul64(total, j.cofactors[0])
		add := func(i int) {
			if i < len(shares) {
				y := shares[i][place]
				hi, lo = modular.MulAdd(hi, lo, y, j.cofactors[i])
				total += y
			}
		}
		add(1)
		add(2)
		add(3)
		dst[len(dst)-1-place] = j.ring.Reduce(modular.MulAdd(hi, lo, transform.Wraps(total), j.wrap))
	}
}
