package relation

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/lift"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/parallel"
)

const (
	// maxPrimes allows coefficients of about 37,000 digits.
	maxPrimes = 4096

	// maxProducts bounds the work of one lift, in products of two words.
	maxProducts = 1e10
)

// Lift returns the polynomials P_0, ..., P_r, each with its lowest power first. It doubles the
// number of primes until their product determines the coefficients.
func (r Relation) Lift(ctx context.Context) ([][]*big.Int, error) {
	width, size := r.Family.Degree+1, float64(len(r.weights))
	if !r.source.isExact {
		return slices.Collect(slices.Chunk(integers(r.weights), width)), nil
	}
	known := lift.NewResidues(width * (r.Order + 1))
	productsPerPrime := float64(width) * size * size
	next := r.source.prime
	for count := 1; count <= maxPrimes && float64(count)*productsPerPrime <= maxProducts; count *= 2 {
		var primes []uint64
		for ; len(primes) < count-count/2; next = lift.PrimeAfter(next) {
			primes = append(primes, next)
		}
		images := make([][]uint64, len(primes))
		err := parallel.For(ctx, len(images), func(i int) error {
			c, err := newElimination(NewSequence(r.source.terms[:r.needed], primes[i]), r.Family).firstSurvivor(ctx)
			if images[i] = c.weights; err == nil && len(c.weights) != len(r.weights) {
				return errors.New("a random prime happened to divide a determinant of the terms; try again")
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		for i, image := range images {
			known.Add(primes[i], image)
		}
		if coefficients, ok := known.Integers(); ok {
			return slices.Collect(slices.Chunk(coefficients, width)), nil
		}
	}
	return nil, limit.Errorf("a recurrence of order %d may fit, but its coefficients are past the limit, "+
		"which is %d digits for that shape", r.Order, known.Bound().BitLen()*3/10)
}

func integers(words []uint64) []*big.Int {
	numbers := make([]*big.Int, len(words))
	for i, word := range words {
		numbers[i] = new(big.Int).SetUint64(word)
	}
	return numbers
}
