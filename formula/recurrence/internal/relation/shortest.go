package relation

import (
	"context"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/progress"
)

// Shortest returns the fewest constants c_0, ..., c_r with c_0 a[t] + ... + c_r a[t+r] = 0 on all
// the terms, whether or not any equation is spare. The modulus is 0 for exact terms, and then the
// caller must confirm the result. Any other may be composite, and then c_r is 1.
func Shortest(ctx context.Context, terms []*big.Int, modulus uint64) ([]*big.Int, error) {
	if modulus != 0 {
		return shortestModulo(ctx, terms, modulus)
	}
	s := NewSequence(terms, 0)
	c, err := newElimination(s, Family{}).firstSurvivor(ctx)
	if err != nil {
		return nil, err
	}
	coefficients, err := Relation{Order: len(c.weights) - 1, source: s, needed: len(terms), weights: c.weights}.Lift(ctx)
	return slices.Concat(coefficients...), err
}

// shortestModulo joins the relations for the prime powers of the modulus. A relation stays true
// when it is moved right, so each is moved until it ends where the longest does.
func shortestModulo(ctx context.Context, terms []*big.Int, modulus uint64) ([]*big.Int, error) {
	joined := []uint64{0}
	for _, power := range factor.Of(modulus) {
		weights, err := shortestModuloPower(ctx, poly.Poly(terms).Mod(power.Value()), power)
		if err != nil {
			return nil, err
		}
		size := max(len(joined), len(weights))
		joined = padded(joined, size)
		for i, weight := range padded(weights, size) {
			joined[i] = modular.Add(joined[i], modular.Embed(weight, power.Value(), modulus), modulus)
		}
	}
	joined[len(joined)-1] = 1 // as it is already, unless the modulus is 1
	return integers(joined), nil
}

// padded returns the weights with zeros before them, up to the size.
func padded(weights []uint64, size int) []uint64 {
	return append(make([]uint64, size-len(weights), size), weights...)
}

// A failure is a combination that first failed to vanish when it ended at the term a[at].
type failure struct {
	weights []uint64
	at      int
	value   uint64
}

// rows returns on how many rows it had vanished. The more, the less it lengthens what it corrects.
func (f failure) rows() int { return f.at + 1 - len(f.weights) }

// shortestModuloPower is the algorithm of Reeds and Sloane, for a modulus p^e. Elimination needs a
// field, and here a value can be cleared only by one that has no more factors p than it has. So it
// keeps a shortest combination for each last weight 1, p, ..., p^(e-1), and for each number of
// factors p the best earlier failure that has at most that many.
func shortestModuloPower(ctx context.Context, terms []uint64, power factor.Power) ([]uint64, error) {
	task := progress.Start(ctx, "finding the recurrence", uint64(len(terms)))
	defer task.Done()
	p, m := power.Prime, power.Value()
	combinations, pivots := make([][]uint64, power.Exponent), make([]failure, power.Exponent)
	for i, last := 0, uint64(1); i < power.Exponent; i, last = i+1, last*p {
		combinations[i] = []uint64{last}
		pivots[i] = failure{weights: []uint64{0}, at: -1, value: 1} // it clears by asking for more starting values
	}
	for at := range terms {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		earlier := slices.Clone(pivots)
		for i, weights := range combinations {
			f := failure{weights, at, dot(weights, terms[at+1-len(weights):], m)}
			if f.value == 0 {
				continue
			}
			factors := 0
			for rest := f.value; rest%p == 0; rest /= p {
				factors++
			}
			combinations[i] = f.clearedBy(earlier[factors], m)
			for j := factors; j < len(pivots) && f.rows() > pivots[j].rows(); j++ {
				pivots[j] = f
			}
		}
		task.Add(1)
	}
	return combinations[0], nil
}

// clearedBy returns f less the multiple of the pivot that has the same value, modulo m.
func (f failure) clearedBy(pivot failure, m uint64) []uint64 {
	common := factor.GCD(pivot.value, m)
	multiple := modular.Mul(f.value/common, modular.Inverse(pivot.value/common, m), m)
	span := len(pivot.weights) + f.at - pivot.at
	weights := padded(f.weights, max(len(f.weights), span))
	subtractMultiple(weights[len(weights)-span:], multiple, pivot.weights, m)
	return weights
}
