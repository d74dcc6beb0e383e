// Package nimbers checks the Nim values of a game between two rows of pawns.
package nimbers

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of the pawn game.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "pawn-game",
		Title: "Nim values of a pawn game",
		Summary: "A board has 3 rows and n files. White pawns fill the first row, and black pawns the last. " +
			"A pawn steps forward into an empty cell, or captures diagonally forward; no capture is forced. " +
			"A pawn that reaches the far row wins at once, unless that file is stopped, in which case it stays there. " +
			"No two stopped files are neighbours. A player with no move loses.\n" +
			"Put a Nim heap beside the board, which either player may shrink instead of moving a pawn. " +
			"The value of the board is the size of heap with which the player to move loses. " +
			"A pattern such as 0001 has a 1 for each stopped file.",
		Claims: claims(),
		Notes: []string{
			"The game comes from Elkies, Higher Nimbers in pawn endgames on large chessboards (arXiv:math/0011253). " +
				"Only its abstract and opening were available, so the rules here may differ from the paper's.",
			"Every value shown is computed here, and compared with no published table.",
		},
	})
}

func sequences() []sequence.Declaration {
	far := claim.PerDepth{Quick: 40, Standard: 100, Deep: 1000}
	return []sequence.Declaration{{
		Name: "pawn-game", First: 1,
		Title: "the Nim value of the pawn game on n files, none of them stopped",
		Methods: []claim.Method{{
			Name: "search", How: "plays the game out beside a heap of each size, until the player to move loses",
			Checked: claim.PerDepth{Quick: 12, Standard: mostFiles, Deep: mostFiles},
			Counter: claim.Search(mostFiles, func(ctx context.Context, n int) (uint64, error) {
				return valueBySearch(ctx, newBoard(make(pattern, n)))
			}),
		}, {
			Name: "exchanges", How: "splits the board at the exchange that a first step forces, and combines the values of the parts",
			Checked: far,
			Counter: claim.Incremental(1, 100_000, valuesByExchanges),
		}, {
			Name: "period", How: "gives 0 if n ends in 0, 2, 3, 6 or 9, and otherwise 1",
			Checked: far,
			Counter: claim.ClosedForm(nil, valueByPeriod),
		}},
		Shared: "nothing, but the period was read off the search",
		Claim: claim.Claim{
			ID:   "pawn-game/period",
			Gist: "With no stop, the period is 10",
			Statement: "With no file stopped, the value is 0 if n ends in 0, 2, 3, 6 or 9, and otherwise 1. " +
				"Search and the exchanges both find this.",
			Note: "The exchanges make each value from the earlier ones, and in such a way that a period " +
				"which holds for n <= 30 goes on for ever.",
		},
	}}
}
