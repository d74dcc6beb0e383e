// Package enginecheck holds the claims that test the code which computes the puzzle's terms.
package enginecheck

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/formula"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/arith"
)

// The puzzle's question and its answer, as Project Euler has them.
const puzzleN, puzzleModulus, puzzleAnswer = 100_000_000, 1_008_691_207, 210_286_684

// Numbers are the claims that test the evaluation of the puzzle's formula.
func Numbers(leftFactorial claim.Sequence) []claim.Claim {
	return []claim.Claim{{
		ID:        "open-chess/published-values",
		Gist:      "The puzzle's own values come out",
		Statement: "The values that the puzzle publishes come out: f(3) = 2, f(5) = 70, and its answer.",
		Note:      "Source: Project Euler, problem 628.",
		Checks: []claim.Check{
			published("f(3)", formula.Open, 3, formula.Exact, 2),
			published("f(5)", formula.Open, 5, formula.Exact, 70),
			published("f(10^8) mod 1008691207", formula.Open, puzzleN, puzzleModulus, puzzleAnswer),
		},
	}, {
		ID:        "open-chess/left-factorial",
		Gist:      "!n agrees with A003422",
		Statement: "The left factorials are those of OEIS A003422.",
		Checks: []claim.Check{claim.Agreement{
			Sequence: leftFactorial, Shared: "the definition",
		}},
	}, {
		ID:        "open-chess/engines",
		Gist:      "The engines agree modulo any m",
		Statement: "The loop, the fast method and exact arithmetic give the same n! and !n, modulo any m.",
		Note:      "They share the definition, and the product of two residues. Exact values join in up to n = 10,000.",
		Checks:    []claim.Check{enginesAgree()},
	}, {
		ID:        "open-chess/kurepa",
		Gist:      "Published values of !p mod p come out",
		Statement: "The fast method gives the published residues of !p modulo primes p, up to 1.1 * 10^12.",
		Note: "Milos Tatarevic computed them in the search for a counterexample to Kurepa's conjecture " +
			"(mtatar.wordpress.com/2011/07/30/kurepa and github.com/milostatarevic/left-factorial).",
		Checks: kurepaResidues(),
	}, {
		ID:        "open-chess/wilson",
		Gist:      "(p-1)! = -1 modulo primes near 10^n",
		Statement: "The fast method gives (p-1)! = -1 modulo p, as Wilson's theorem says, for the first prime p above 10^n.",
		Note:      "At n = 15 the blocks are as long as they ever get.",
		Checks: []claim.Check{claim.Range{
			From: 1, To: claim.PerDepth{Quick: 10, Standard: 11, Deep: 15}, Holds: wilsonsTheorem,
		}},
	}}
}

func wilsonsTheorem(ctx context.Context, exponent int) error {
	p := arith.NextPrime(uint64(math.Pow10(exponent))) // exact, as the power is below 2^53
	minusOne := new(big.Int).SetUint64(p - 1)
	row, err := formula.Fast.Row(ctx, minusOne, p)
	if err != nil {
		return err
	}
	return arith.Equal(arith.Named("(p-1)!", row.Factorial()), arith.Named("p - 1", minusOne))
}

type evaluator func(ctx context.Context, n *big.Int, modulus uint64) (*big.Int, error)

func published(name string, evaluate evaluator, n int64, modulus uint64, want int64) claim.Check {
	return claim.Witness{Of: name, Holds: func(ctx context.Context) error {
		got, err := evaluate(ctx, big.NewInt(n), modulus)
		if err != nil {
			return err
		}
		return arith.Equal(arith.Named("the computed value", got), arith.Named("the published one", big.NewInt(want)))
	}}
}

func kurepaResidues() []claim.Check {
	var checks []claim.Check
	for _, row := range []struct{ p, residue int64 }{
		{145946963, -49}, {301289203, -57}, {309303529, 26}, {348245083, -83}, {441778013, -27},
		{499509403, -74}, {594153589, 14}, {709692847, -38}, {1099508390819, 3851026},
	} {
		name := fmt.Sprintf("!p = %d modulo p = %d", row.residue, row.p)
		checks = append(checks, published(name, formula.LeftFactorial, row.p, uint64(row.p), (row.residue+row.p)%row.p))
	}
	return checks
}
