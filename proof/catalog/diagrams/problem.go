// Package diagrams checks an upper bound on the number of chess diagrams without promotion.
package diagrams

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

const (
	mostExact    = 23 // up to so many men the term is E(n), and above that U(n)
	mostTried    = 4  // the reach of exactByTrying on the chessboard
	fewestListed = 27 // the reach of censusByLists on the chessboard
)

// Problem returns the problem of counting chess diagrams.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "chess-diagrams",
		Title: "Chess diagrams without promotion",
		Summary: "A diagram is the contents of the 64 cells, with no side to move; checks are ignored. " +
			"Each side has one king, and at most 1 queen, 2 rooks, 2 bishops, 2 knights and 8 pawns. " +
			"Pawns stand on ranks 2 to 7, and a side's two bishops on opposite colours. " +
			"E(n) is the number of diagrams with n men whose kings do not touch.\n" +
			"U(n) lets the kings touch, but allows only the pawns that 32 - n captures can bring about. " +
			"A class gives the order of the white and black pawns on each file, and its weight is the number of ways to place them so. " +
			"A quadruplet counts the white pieces, black pieces, white pawns and black pawns; a king is a piece. " +
			"At the start, the one class has a white pawn below a black one on every file. " +
			"A pawn that takes a piece enters a neighbouring file that has room, at any place; " +
			"a pawn that takes a pawn replaces any enemy pawn there. " +
			"U(n) adds up, over the quadruplets of n men, the weight of their classes times the placements of their pieces, " +
			"with the free cells taken to be half light and half dark, as nearly as can be.",
		Claims: claims(),
		Notes: []string{
			"The bound of 4 * 10^37 is from Gourion, An upper bound for the number of chess diagrams without promotion " +
				"(arXiv:2112.09386). Only its abstract and opening were available. " +
				"U follows the author's programs (DanielGourion/ChessDiagrams), and E is reconstructed from a second-hand account.",
			"Every value shown is computed here, and compared with no published table. The terms add up to about 3.7487 * 10^37. " +
				"The second-hand account gives the paper's total as 3.7422 * 10^37; we do not know why they differ.",
		},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "chess-diagrams", First: 2,
		Title: "a bound on the chess diagrams with n men and no promotion: E(n) for n <= 23, and U(n) above",
		Methods: []claim.Method{{
			Name: "search", How: "tries every man on every cell for E, and lists every class for U",
			Checked: claim.Always(3),
			Counter: bothEnds{claim.UpTo(chessboard().men(), termBySearch)},
		}, {
			Name: "formula", How: "multiplies the choices of cells for E, and holds each set of classes as an automaton for U",
			Checked: claim.PerDepth{Quick: mostTried, Standard: mostExact, Deep: mostExact},
			Counter: claim.UpTo(chessboard().men(), termByFormula),
		}},
		Shared: "for E, nothing but the size of the board",
		Claim: claim.Claim{
			ID:        "chess-diagrams/exact",
			Gist:      "E counts what trying every cell finds",
			Statement: "The formula for E counts as many diagrams as trying every man on every cell finds, on small boards too.",
			Note:      "On a small board, each side has at most one pawn for each file.",
			Checks: []claim.Check{
				exactCounts(exactByFormula, chessboard(), claim.PerDepth{Quick: 3, Standard: 3, Deep: mostTried}),
				exactCounts(exactByFormula, board{files: 3, ranks: 3}, claim.PerDepth{Quick: 5, Standard: 6, Deep: 9}),
				exactCounts(exactByFormula, board{files: 2, ranks: 4}, claim.PerDepth{Quick: 5, Standard: 7, Deep: 8}),
			},
		},
	}}
}

func termByFormula(ctx context.Context, men int) (*big.Int, error) {
	if men <= mostExact {
		return exactByFormula(ctx, chessboard(), men)
	}
	return upperBound(ctx, censusByAutomaton, men)
}

func termBySearch(ctx context.Context, men int) (*big.Int, error) {
	switch {
	case men <= mostTried:
		return exactByTrying(ctx, chessboard(), men)
	case men >= fewestListed:
		return upperBound(ctx, censusByLists, men)
	default: // in a run of terms whose first and last are within reach
		return nil, limit.Errorf("chess-diagrams, method search: it reaches only %s", bothEnds{}.Reach())
	}
}

// bothEnds is a counter that reaches only the terms with very few men or very many.
type bothEnds struct{ claim.Counter }

func (bothEnds) Reach() string {
	return fmt.Sprintf("n <= %d, and %d to %d", mostTried, fewestListed, chessboard().men())
}

func (c bothEnds) Refuse(n *big.Int, modulus uint64) error {
	if c.Counter.Refuse(n, modulus) != nil || mostTried < n.Int64() && n.Int64() < fewestListed {
		return errors.New("it reaches only " + c.Reach())
	}
	return nil
}
