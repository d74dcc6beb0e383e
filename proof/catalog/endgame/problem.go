// Package endgame checks how long king and rook take to mate a lone king.
package endgame

import (
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of king and rook against king.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "rook-endgame",
		Title: "King and rook against king",
		Summary: "White has a king and a rook, Black has a king, and the board has m rows and n columns. " +
			"The moves are those of chess, without castling or the 50-move rule. Stalemate and loss of the rook are draws. " +
			"The depth of a won position is the number of moves that White, moving first, needs to mate against the best defence. " +
			"The longest mate of a board is its greatest depth.",
		Claims: claims(),
		Notes: []string{
			"The result for 3 x n and the conjecture of m + n moves are from Thanatipanonda, " +
				"Rook Endgame Problems in m by n Chess (arXiv:1403.4966).",
			"Depths on boards that are not square are computed here, and compared with no published table.",
		},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "rook-endgame", OEIS: "A225552", First: 3,
		Title: "the longest mate by king and rook on an n x n board",
		Methods: []claim.Method{{
			Name: "forward", How: "looks one move ahead from every undecided position, round after round",
			Checked: claim.PerDepth{Quick: 5, Standard: 7, Deep: 13},
			Counter: solver(solveForwards).counter(16),
		}, {
			Name: "backward", How: "takes moves back from the mates, counting off Black's escapes",
			Checked: claim.PerDepth{Quick: 6, Standard: 10, Deep: 16},
			Counter: solver(solveBackwards).counter(22),
		}},
		Shared: "the rules of check, the lists of legal moves, and the numbering of positions",
		Claim:  claim.Claim{ID: "rook-endgame/longest"},
	}}
}
