package linear

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"example.com/openchess.git/formula/recurrence"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/proof/claim"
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

// The last indices at which squaresFormula multiplies out a factorial.
const (
	lastExact   = 200_000 // two million digits, in one call that cannot be interrupted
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
	if modulus == 0 {
		return claim.ClosedForm(nil, exactSquares).From(ctx, n, 0)
	}
	if n.Cmp(new(big.Int).SetUint64(vanishesFrom(modulus)/2)) >= 0 {
		zero := func(context.Context, *big.Int) (*big.Int, error) { return new(big.Int), nil }
		return claim.ClosedForm(nil, zero).From(ctx, n, modulus)
	}
	return squaresMod(ctx, 2*n.Uint64()+1, modulus)
}

func exactSquares(_ context.Context, n *big.Int) (*big.Int, error) {
	side := side(int(n.Int64()))
	return times(arith.Factorial(side), slopesOf(uint64(side))), nil
}

// squaresMod yields the counts for the sides first, first + 2, ..., modulo the modulus.
func squaresMod(ctx context.Context, first, modulus uint64) iter.Seq2[*big.Int, error] {
	factorials := recurrence.Recurrence{ // a(n) = n a(n-1)
		Coefficients: []recurrence.Polynomial{{big.NewInt(-1)}, {new(big.Int), big.NewInt(1)}},
		Start:        []*big.Int{big.NewInt(1)},
	}
	return func(yield func(*big.Int, error) bool) {
		start, err := factorials.Term(ctx, new(big.Int).SetUint64(first), modulus)
		if err == nil {
			for side, rows := first, start.Uint64(); err == nil; side += 2 {
				if !yield(new(big.Int).SetUint64(modular.Mul(rows, slopesOf(side), modulus)), nil) {
					return
				}
				rows, err = modular.Mul(modular.Mul(rows, side+1, modulus), side+2, modulus), ctx.Err()
			}
		}
		yield(nil, err)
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
