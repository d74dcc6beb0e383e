// Package proof states the theorem of Project Euler 628 as claims that can be checked.
//
// A position is closed exactly when it has a [Wall], and so f(n) = (n-3) * !n + 2. The
// claims follow the steps of that argument, and hold the searches of package brute against
// the counts of package formula. "go test -v" here reads like the proof.
//
// To read the argument, take the files in order: argument.go states the theorem, argument_1_walls.go
// has steps 1 to 5, and argument_2_counting.go has steps 6 to 12. The claims that stand beside the
// argument are in internal/crosscheck and internal/enginecheck, and the Coq proof is in formal.
package proof

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/formula"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/crosscheck"
	"example.com/openchess.git/proof/internal/enginecheck"
)

// The puzzle asks for f(PuzzleN) modulo PuzzleModulus.
const (
	PuzzleN       = 100_000_000
	PuzzleModulus = 1_008_691_207
)

// Problem returns the theorem with its claims and sequences. Its ID is "open-chess".
func Problem() claim.Problem {
	return claim.Problem{
		ID:    "open-chess",
		Title: "Open chess positions (Project Euler 628)",
		Summary: "A position has n pawns on an n x n board, one in each row and column. It is open if a rook can go " +
			"from the lower-left square to the upper-right one, moving only right or up, and never onto or over a " +
			"pawn; otherwise it is closed. A position is written as the row of each column's pawn, counted from the " +
			"bottom. A wall is an anti-diagonal with a pawn on every square.\n" +
			"Theorem. A position is closed exactly when it has a wall, and so the open positions number\n" +
			"f(n) = (n-3) * !n + 2, where !n = 0! + 1! + ... + (n-1)!.",
		Claims: slices.Concat(
			under("The argument: closed means walled", boardSteps()),
			under("The argument: counting the walled positions", countingSteps()),
			under("Checks from other directions", crosscheck.Claims(openPositions())),
			under("Checks of the arithmetic", enginecheck.Numbers(leftFactorial())),
			under("Tempting mistakes, each known to be false", crosscheck.Mistakes())),
		Sequences:  []claim.Sequence{openPositions(), leftFactorial()},
		Answer:     answer,
		Figures:    figures,
		Illustrate: illustrate,
	}
}

func under(topic string, claims []claim.Claim) []claim.Claim {
	for i := range claims {
		claims[i].Topic = topic
	}
	return claims
}

func answer(ctx context.Context) (string, error) {
	residue, err := formula.Open(ctx, big.NewInt(PuzzleN), PuzzleModulus)
	return fmt.Sprintf("The answer: f(10^8) mod %d = %v.", PuzzleModulus, residue), err
}

// coq names a theorem of the formal proof.
func coq(theorem string) claim.Formal {
	return claim.Formal{Assistant: "Coq", Theorem: theorem, Command: "make formal"}
}
