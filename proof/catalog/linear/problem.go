// Package linear checks three counts of straight lines of queens on a torus.
package linear

import (
	"math"
	"math/big"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of linear solutions on a torus.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "linear-queens",
		Title: "Queens in a line on a torus",
		Summary: "Join the opposite edges of an N x N board. A toroidal solution has one queen in each row, " +
			"column and wrapped diagonal. It is linear if one step, repeated, visits every queen. " +
			"A slope k is admissible if k - 1, k and k + 1 are all coprime to N. " +
			"A cyclic square has N different symbols in its first row, and each later row is the one before, " +
			"shifted by a fixed step. It is diagonal Latin if each column and both main diagonals hold every symbol.",
		Claims: claims(),
		Notes: []string{
			"A370672 (oeisdata commit 813d85906e01) calls the step a knight's move, but any step counts. " +
				"Its comment and example write n for the side, which is 2n + 1. Its terms are not affected.",
		},
	})
}

// side returns the side of the board that goes with index n of A370672 and A338562.
func side(n int) int { return 2*n + 1 }

func sequences() []sequence.Declaration {
	slopes := claim.PerDepth{Quick: 200, Standard: 1000, Deep: 10000}
	squares := claim.PerDepth{Quick: 17, Standard: 50, Deep: 200}
	return []sequence.Declaration{{
		Name: "linear-queens", OEIS: "A370672", First: 0,
		Title: "the linear solutions on the torus of side 2n + 1",
		Methods: []claim.Method{{
			Name: "search", How: "repeats every step from every cell of the first column, and counts the different solutions",
			Checked: claim.PerDepth{Quick: 16, Standard: 33, Deep: 60},
			Counter: claim.Search(150, countProgressions),
		}, {
			Name: "formula", How: "multiplies the side by its number of admissible slopes, found by factoring",
			Checked: claim.PerDepth{Quick: 46, Standard: 46, Deep: 60},
			Counter: claim.ClosedForm(big.NewInt(math.MaxInt64), solutionsByFormula),
		}},
		Shared: "nothing",
		Claim:  claim.Claim{ID: "linear-queens/solutions"},
	}, {
		Name: "queen-slopes", OEIS: "A123565", First: 1,
		Title: "the k in 1..n for which k - 1, k and k + 1 are all coprime to n",
		Methods: []claim.Method{{
			Name: "search", How: "tests every k by greatest common divisors",
			Checked: slopes,
			Counter: claim.Search(500_000_000, countSlopes),
		}, {
			Name: "formula", How: "multiplies max(p - 3, 0) p^(e-1) over the prime powers p^e of n",
			Checked: slopes,
			Counter: claim.ClosedForm(new(big.Int).SetUint64(math.MaxUint64), slopesByFormula),
		}},
		Shared: "the routine for greatest common divisors, which factoring uses only for large primes",
		Claim:  claim.Claim{ID: "linear-queens/slopes"},
	}, {
		Name: "cyclic-latin-squares", OEIS: "A338562", First: 0,
		Digits: func(n float64) float64 { return (2*n + 1) * math.Log10(1+2*n/math.E) }, // Stirling, for (2n+1)!
		Title:  "the cyclic diagonal Latin squares of side 2n + 1",
		Methods: []claim.Method{{
			Name: "search", How: "tests the square of every first row and every step",
			Checked: claim.PerDepth{Quick: 3, Standard: 4, Deep: 4},
			Counter: claim.Search(5, countSquares),
		}, {
			Name: "renaming", How: "tests every step with one first row, and multiplies by the ways to rename the symbols",
			Checked: squares,
			Counter: claim.UpTo(2000, countSquaresByRenaming),
		}, {
			Name: "formula", How: "multiplies the factorial of the side by its number of admissible slopes, found by factoring",
			Checked: squares,
			Counter: squaresFormula{},
		}},
		Shared: "search and renaming use one test of a square",
		Claim:  claim.Claim{ID: "linear-queens/latin-squares"},
	}}
}
