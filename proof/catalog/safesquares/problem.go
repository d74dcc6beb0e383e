// Package safesquares checks how much of a board n random rooks leave unattacked.
package safesquares

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of safe squares under random rooks.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "safe-squares",
		Title: "Safe squares under random rooks",
		Summary: "Put n rooks on n different squares of an n x n board, with all C(n^2, n) placements equally likely. " +
			"The rooks may attack each other. A square is safe if its row and its column hold no rook. " +
			"The mean share is the total of safe squares over all placements, divided by n^2 C(n^2, n).",
		Claims: claims(),
		Answer: answer,
		Notes: []string{
			"The question comes from Miller, Sheng and Turek, When Rooks Miss (arXiv:2105.04398). " +
				"Its abstract gives only a limit, so the model here may differ from the paper's. No finite check tests a limit.",
			"No published table was found. Every value shown is computed here.",
		},
	})
}

func answer(context.Context) (string, error) {
	const n = 8
	share := meanShare(n)
	return fmt.Sprintf("On a chessboard, %d random rooks leave a mean share of %v of the squares safe, about %s.",
		n, share, share.FloatString(4)), nil
}

func sequences() []sequence.Declaration {
	const shared = "enumeration and inclusion-exclusion add up their distributions by the same code; " +
		"inclusion-exclusion and the formula use one routine for binomial coefficients"
	return []sequence.Declaration{{
		Name: "safe-squares", First: 1, Digits: digits,
		Title:   "the safe squares, added up over all placements of n rooks on an n x n board",
		Methods: methods(1, totalByFormula, "multiplies the n^2 squares by the C((n-1)^2, n) placements that leave one safe"),
		Shared:  shared,
		Claim:   claim.Claim{ID: "safe-squares/totals"},
	}, {
		Name: "safe-square-pairs", First: 1, Digits: digits,
		Title:   "the ordered pairs of safe squares, equal or not, added up over all placements of n rooks on an n x n board",
		Methods: methods(2, pairsByFormula, "counts, for each kind of pair, the placements that avoid its rows and columns"),
		Shared:  shared,
		Claim: claim.Claim{
			ID:   "safe-squares/pairs",
			Note: "This fixes the variance of the number of safe squares, as the first total fixes its mean.",
		},
	}}
}

// methods returns the ways to add up a power of the number of safe squares.
func methods(power int, formula func(context.Context, int) (*big.Int, error), how string) []claim.Method {
	checked := claim.PerDepth{Quick: 12, Standard: 35, Deep: 80}
	return []claim.Method{{
		Name: "enumeration", How: "tries every placement, and counts the squares that no rook covers",
		Checked: claim.PerDepth{Quick: 5, Standard: 6, Deep: 7},
		Counter: claim.UpTo(largestEnumerated, moment(enumerate, power)),
	}, {
		Name: "inclusion-exclusion", How: "counts the placements that use exactly r rows and c columns",
		Checked: checked,
		Counter: claim.UpTo(400, moment(includeAndExclude, power)),
	}, {
		Name: "formula", How: how,
		Checked: checked,
		Counter: claim.UpTo(100_000, formula),
	}}
}

// digits is about the length of C(n^2, n), the number of placements, which is near (en)^n.
func digits(n float64) float64 { return n * math.Log10(math.E*n) }
