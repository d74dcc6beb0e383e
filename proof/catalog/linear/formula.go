package linear

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/proof/internal/arith"
)

// slopesOf returns the number of admissible slopes, which is at most the side. Each
// prime p of the side rules out the residues -1, 0 and 1, and so leaves p - 3 of every
// p, or none if p <= 3.
func slopesOf(side uint64) uint64 {
	slopes := side
	for _, power := range factor.Of(side) {
		slopes = slopes / power.Prime * (max(power.Prime, 3) - 3)
	}
	return slopes
}

// slopesByFormula takes 1 <= n < 2^64.
func slopesByFormula(_ context.Context, n *big.Int) (*big.Int, error) {
	return new(big.Int).SetUint64(slopesOf(n.Uint64())), nil
}

// solutionsByFormula takes 0 <= n < 2^63, so that the side is below 2^64.
func solutionsByFormula(_ context.Context, n *big.Int) (*big.Int, error) {
	side := 2*n.Uint64() + 1
	return times(new(big.Int).SetUint64(side), slopesOf(side)), nil
}

// The last indices that squaresFormula reaches, unless the modulus divides the factorial.
const (
	lastExact   = 200_000 // two million digits
	lastModular = 1 << 32
)

// squaresFormula counts cyclic diagonal Latin squares as side! * slopesOf(side).
type squaresFormula struct{}

func (squaresFormula) Reach() string {
	return fmt.Sprintf("n <= %d; with a modulus, n <= %d, or any n if the modulus has no prime factor above %d",
		lastExact, uint64(lastModular), uint64(2*lastModular))
}

func (f squaresFormula) Refuse(n *big.Int, modulus uint64) error {
	last := int64(lastExact)
	if modulus != 0 {
		if vanishesFrom(modulus) <= 2*lastModular {
			return nil
		}
		last = lastModular
	}
	if n.Cmp(big.NewInt(last)) > 0 {
		return fmt.Errorf("it reaches only %s", f.Reach())
	}
	return nil
}

func (squaresFormula) From(ctx context.Context, n *big.Int, modulus uint64) iter.Seq2[*big.Int, error] {
	one := big.NewInt(1)
	factorials := recurrence.Recurrence{ // 0 = -a(n) + n a(n-1)
		Coefficients: []recurrence.Polynomial{{big.NewInt(-1)}, {new(big.Int), one}},
		Start:        []*big.Int{one},
	}
	return func(yield func(*big.Int, error) bool) {
		side := arith.Total(n, n, one)
		for rows, err := range factorials.From(ctx, arith.Total(side), modulus) {
			if err != nil {
				yield(nil, err)
				return
			}
			if side.Bit(0) == 1 && !yield(timesSlopes(rows, side, modulus), nil) {
				return
			}
			side.Add(side, one)
		}
	}
}

// timesSlopes takes side!, which is 0 modulo any modulus once the side has outgrown a word.
func timesSlopes(factorial, side *big.Int, modulus uint64) *big.Int {
	switch {
	case factorial.Sign() == 0:
		return factorial
	case modulus == 0:
		return times(factorial, slopesOf(side.Uint64()))
	default:
		return new(big.Int).SetUint64(modular.Mul(factorial.Uint64(), slopesOf(side.Uint64()), modulus))
	}
}

// vanishesFrom returns an n from which on the modulus divides n!: p^e divides (pe)!.
// Since pe <= p^e, it cannot overflow. Only a prime above 2^33 takes it above 2^33.
func vanishesFrom(modulus uint64) uint64 {
	var n uint64
	for _, power := range factor.Of(modulus) {
		n = max(n, power.Prime*uint64(power.Exponent))
	}
	return n
}
