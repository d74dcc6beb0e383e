package relation

import (
	"math/big"
	"math/rand/v2"

	"example.com/openchess.git/formula/internal/lift"
	"example.com/openchess.git/formula/internal/poly"
)

// A Sequence is terms that are ready to be searched. Searches may run at the same time, but
// its relations must be lifted one after another.
type Sequence struct {
	terms   []*big.Int
	primes  []uint64  // consecutive, between 2^61 and 2^63; more are added as lifts need them
	reduced reduction // modulo the first of them or, if there are none, the user's prime
}

// NewSequence prepares the terms, and keeps the slice. They are residues modulo the prime, or
// exact if that is 0.
func NewSequence(terms []*big.Int, prime uint64) *Sequence {
	if prime != 0 {
		return &Sequence{terms, nil, reduce(terms, prime)}
	}
	prime = lift.PrimeAfter(1<<61 | rand.Uint64()>>3 | 1)
	return &Sequence{terms, []uint64{prime}, reduce(terms, prime)}
}

// firstPrimes returns the first count primes of the sequence.
func (s *Sequence) firstPrimes(count int) []uint64 {
	for len(s.primes) < count {
		s.primes = append(s.primes, lift.PrimeAfter(s.primes[len(s.primes)-1]))
	}
	return s.primes[:count]
}

// A reduction is the residues of some terms.
type reduction struct {
	modulus uint64
	terms   []uint64
}

func reduce(terms []*big.Int, modulus uint64) reduction {
	return reduction{modulus, poly.Poly(terms).Mod(modulus)}
}
