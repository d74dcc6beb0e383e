package recurrence

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/recurrence/internal/guess"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/limit"
)

// A Conjecture is what [Guess] makes of some terms.
type Conjecture struct {
	// Formula is a recurrence or a polynomial, with its range and starting values, written as in
	// an OEIS entry. It gives every term that was supplied. It is empty if none was found.
	Formula string

	// Recurrence is the formula as data. It has no free term, and so may have a higher order.
	Recurrence Recurrence

	// Modulus is 0 if the terms were exact. Otherwise the formula is good for that modulus only, and names it.
	Modulus uint64

	// WellSupported says that chance is no likely explanation of the formula. It is still a guess,
	// unless it comes from [Certain].
	WellSupported bool

	// Spare is how many equations held, and could have failed, beyond those that fixed the formula.
	Spare int

	// Next is the formula's next 20 terms, or those before the first that is undetermined or no integer.
	Next []*big.Int

	// Evidence is lines for a reader: the support for the formula, or else what was ruled out.
	Evidence []string
}

// Guess looks for a linear recurrence in the terms a(first), a(first+1), ... Its coefficients are
// constants or polynomials in n, and it may have a free term, which is a polynomial too. It prefers
// constant coefficients, and then the fewest unknowns. docs/guess.md gives the limits, and the rule for support.
//
// Finding nothing is no error. Guess does not change the terms.
func Guess(ctx context.Context, first int, terms []*big.Int) (Conjecture, error) {
	return GuessModulo(ctx, first, terms, 0)
}

// GuessModulo is [Guess] for terms that are known only modulo a prime. A modulus of 0 means exact terms.
func GuessModulo(ctx context.Context, first int, terms []*big.Int, modulus uint64) (Conjecture, error) {
	if modulus != 0 && !new(big.Int).SetUint64(modulus).ProbablyPrime(0) { // which is exact below 2^64
		return Conjecture{}, notPrime(modulus)
	}
	return conjecture(ctx, guess.Find, first, terms, modulus)
}

func notPrime(modulus uint64) error {
	advice := "guess from exact terms, whose formula serves for any modulus, or from residues modulo a prime"
	if modulus > 1 {
		powers := factor.Of(modulus)
		if !slices.ContainsFunc(powers, func(p factor.Power) bool { return p.Exponent > 1 }) {
			advice = fmt.Sprintf("guess from exact terms, or guess modulo each of its primes, such as %d, "+
				"and join the answers by the Chinese remainder theorem", powers[len(powers)-1].Prime)
		}
	}
	return fmt.Errorf("the modulus %d is not prime; %s", modulus, advice)
}

// Shortest returns the recurrence of a sequence that is known to have one with constant integer
// coefficients, of an order at most half the number of terms. Then the terms settle it, and nothing
// is guessed. Walks among S states are such a sequence, of order at most S.
//
// The modulus is 0 for exact terms. Any other may be composite, and the recurrence is good for it only.
func Shortest(ctx context.Context, first int, terms []*big.Int, modulus uint64) (Recurrence, error) {
	found, err := conjecture(ctx, guess.Shortest, first, terms, modulus)
	return found.Recurrence, err
}

// Certain is [Shortest], written out as [Guess] would write it. The evidence gives the order, the
// generating function and the next terms. Only the caller can say why the order is bounded.
func Certain(ctx context.Context, first int, terms []*big.Int, modulus uint64) (Conjecture, error) {
	return conjecture(ctx, guess.Certain, first, terms, modulus)
}

type finder func(ctx context.Context, first int, terms []*big.Int, modulus uint64) (guess.Report, error)

func conjecture(ctx context.Context, find finder, first int, terms []*big.Int, modulus uint64) (Conjecture, error) {
	const maxIndex = 1_000_000_000
	if len(terms) == 0 {
		return Conjecture{}, errors.New("there are no terms to guess from")
	}
	if first < -maxIndex || first > maxIndex-len(terms)+1 {
		return Conjecture{}, limit.Errorf("an index is past the limit of 10^9; number the terms from 0")
	}
	report, err := find(ctx, first, terms, modulus)
	if err != nil {
		return Conjecture{}, err
	}
	r := Recurrence{First: first, Start: report.Start}
	for _, c := range report.Coefficients {
		r.Coefficients = append(r.Coefficients, Polynomial(c))
	}
	return Conjecture{report.Formula, r, modulus, report.WellSupported, report.Spare, report.Next, report.Evidence}, nil
}
