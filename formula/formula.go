// Package formula counts the open positions of Project Euler 628 without a board:
//
//	f(n) = (n-3) * !n + 2   for n >= 1,   where !n = 0! + 1! + ... + (n-1)!
//
// !n is the left factorial (OEIS A003422), not the number of derangements.
//
// [Open] and [LeftFactorial] give single values, [Method.Rows] a run of them, and
// [InclusionExclusion] the sum that the formula comes from. Throughout, a modulus is any
// number from 1 to 2^64-1, or [Exact].
package formula

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/limit"
)

// Exact stands in place of a modulus, to ask for values in full.
const Exact uint64 = 0

// ErrLimit matches, under errors.Is, the refusal of a value that would take too long or
// too much memory. A refusal comes at once.
var ErrLimit = limit.Err

var errNoBoard = errors.New("f(n) is defined for n >= 1")

// Open returns f(n) for n >= 1, by the [Fast] method.
func Open(ctx context.Context, n *big.Int, modulus uint64) (*big.Int, error) {
	row, err := Fast.Row(ctx, n, modulus)
	if err != nil {
		return nil, err
	}
	return row.Open()
}

// LeftFactorial returns !n for n >= 0, by the [Fast] method.
func LeftFactorial(ctx context.Context, n *big.Int, modulus uint64) (*big.Int, error) {
	row, err := Fast.Row(ctx, n, modulus)
	if err != nil {
		return nil, err
	}
	return row.LeftFactorial(), nil
}

// A Method is a way to compute n! and !n.
type Method string

const (
	// Loop takes one step for each n, in plain arithmetic. It is the reference.
	Loop Method = "loop"

	// Fast takes about sqrt(n) log n steps for a residue, and uses binary splitting for
	// an exact value.
	Fast Method = "fast"
)

// limits are powers of ten, given by their exponents.
type limits struct{ exact, steps int }

func (m Method) limits() limits {
	if m == Loop {
		return limits{exact: 5, steps: 11}
	}
	return limits{exact: 7, steps: 16}
}

func powerOfTen(exponent int) uint64 {
	power := uint64(1)
	for range exponent {
		power *= 10
	}
	return power
}

// Reach says in words what [Method.Check] allows.
func (m Method) Reach() string {
	if m != Loop && m != Fast {
		return "nothing"
	}
	most := m.limits()
	return fmt.Sprintf("exact to n = 10^%d; modulo m to n = 10^%d, and any n if (10^%[2]d)! is 0 modulo m", most.exact, most.steps)
}

// Check returns nil if the method can compute the values at n >= 0. A residue takes n
// steps, or only as many as it takes for k! to become 0: at most the modulus.
func (m Method) Check(n *big.Int, modulus uint64) error {
	if m != Loop && m != Fast {
		return fmt.Errorf("unknown method %q", string(m))
	}
	if n == nil || n.Sign() < 0 {
		return errors.New("n must be 0 or more")
	}
	most := m.limits()
	if modulus == Exact {
		if saturate(n) > powerOfTen(most.exact) {
			return limit.Errorf("the exact value is too large: exact values stop at n = 10^%d", most.exact)
		}
		return nil
	}
	if steps := powerOfTen(most.steps); saturate(n) > steps && vanishingPoint(modulus) > steps {
		return limit.Errorf("a residue may take up to 10^%d steps; n or the modulus's largest prime must be within that", most.steps)
	}
	return nil
}

// saturate returns n >= 0, or 2^64-1 if that is less. Any modulus divides (2^64-1)!, so
// larger n have the same residues of n! and !n.
func saturate(n *big.Int) uint64 {
	if n.IsUint64() {
		return n.Uint64()
	}
	return 1<<64 - 1
}

// factorials returns n! and !n for arguments that Check allows.
func (m Method) factorials(ctx context.Context, n, modulus uint64) (factorial, left *big.Int, err error) {
	exact, modular := splitExact, fastResidues
	if m == Loop {
		exact, modular = loopExact, loopResidues
	}
	if modulus == Exact {
		return exact(ctx, n)
	}
	r, err := modular(ctx, n, modulus)
	return new(big.Int).SetUint64(r.factorial), new(big.Int).SetUint64(r.left), err
}
