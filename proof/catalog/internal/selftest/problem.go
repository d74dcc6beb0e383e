// Package selftest holds the claims by which openchess tests its own tools: typed formulas, guesses and proofs.
package selftest

import (
	"slices"

	"example.com/openchess.git/proof/claim"
)

// Problem returns the claims. Its ID is "self-test".
func Problem() claim.Problem {
	return claim.Problem{
		ID:      "self-test",
		Title:   "The tools of openchess, tested on known results",
		Summary: "Far terms of typed formulas, guesses and proofs are held against plain computations and classical theorems.",
		Claims:  slices.Concat(farTerms(), guessing(), proving()),
	}
}
