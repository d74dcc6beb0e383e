package riders

import "example.com/openchess.git/proof/claim"

func claims() []claim.Claim { return append(periodClaims(), puzzleClaims()...) }

func periodClaims() []claim.Claim {
	const (
		shape    = "is a quasipolynomial in the side s, of degree 2q, with the leading term s^(2q)/q!"
		evidence = "For period p, the sides below (2q+4)p are tried: three more than fix each polynomial. " +
			"That is evidence, not proof. "
	)
	return []claim.Claim{{
		ID:        "riders/rook-periods",
		Gist:      "Counts of rooks have period 1",
		Statement: "The count of q rooks on a square " + shape + ". Its period is 1.",
		Note:      evidence + "Below, n is q.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of rooks, by search", From: 1, To: claim.PerDepth{Quick: 3, Standard: 4, Deep: 5},
			Holds: rooksHavePeriodOne,
		}},
	}, {
		ID:        "riders/bishop-periods",
		Gist:      "The least periods for bishops",
		Statement: "The count of q bishops on a square " + shape + ". Its least period is 1 for q <= 2, and then 2.",
		Note:      evidence + "Below, n is q.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of bishops, by diagonals", From: 1, To: claim.PerDepth{Quick: 6, Standard: 10, Deep: 40},
			Holds: bishopsHaveTheirPeriod,
		}},
	}, {
		ID:        "riders/queen-periods",
		Gist:      "The least periods for queens",
		Statement: "The count of q queens on a square " + shape + ". For q = 1, 2, 3, 4 its least period is 1, 1, 2, 6.",
		Note: evidence + "Below, n is q. Search cannot reach side 71 with 4 queens, " +
			"so that case tests only the formula, which riders/four-queens compares with search.",
		Checks: []claim.Check{
			claim.Range{Over: "numbers of queens, by search", From: 1, To: claim.Always(3), Holds: fewQueensHaveTheirPeriod},
			claim.Witness{Of: "the formula for 4 queens", Holds: fourQueensHavePeriodSix},
		},
	}, {
		ID:   "riders/one-move-periods",
		Gist: "The periods for riders with one move",
		Statement: "For q = 2, 3, 4, the count of q riders with the one move (c, d) on a square " + shape +
			". Its least period is the move's length, max(|c|, |d|).",
		Note: evidence + "Each n covers every move of length n.",
		Checks: []claim.Check{claim.Range{
			Over: "lengths of moves, by the one-move formula", From: 1, To: claim.PerDepth{Quick: 2, Standard: 4, Deep: 12},
			Holds: periodIsTheLengthOfTheMove,
		}},
	}}
}

func puzzleClaims() []claim.Claim {
	cases := claim.PerDepth{Quick: 200, Standard: 1000, Deep: 20000}
	slanted := claim.Class[puzzle]{Name: "slanted move on an oblong", Least: 15, Has: puzzle.tellsRowsFromColumns}
	tooLong := claim.Class[puzzle]{Name: "move too long for the board", Least: 10, Has: puzzle.hasMoveTooLong}
	several := claim.Class[puzzle]{Name: "several moves that fit", Least: 30, Has: puzzle.hasSeveralMovesThatFit}
	return []claim.Claim{{
		ID:   "riders/one-move",
		Gist: "With one move, a product over lines",
		Statement: "If a rider's only move cuts a rectangle into lines, N(l) of them with l cells, then the count of q riders " +
			"is the coefficient of x^q in the product of all (1 + lx)^N(l).",
		Note: "On m x n, the move (c, d) has R(l) = max(0, m - (l-1)|c|) max(0, n - (l-1)|d|) runs of l cells, " +
			"and N(l) = R(l) - 2R(l+1) + R(l+2).",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "moves and rectangles, with 2 to 5 pieces", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 6, Standard: 7, Deep: 9},
			Draw:    drawPuzzles(1, 5), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, tooLong},
			Holds:   oneMoveFormulaHolds,
		}},
	}, {
		ID:   "riders/two-pieces",
		Gist: "The count for any two riders",
		Statement: "Two riders of any kind can be placed on m x n in C(mn, 2) ways, " +
			"less one for each run of two or more cells along a move.",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "sets of moves and rectangles", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 10, Standard: 16, Deep: 30},
			Draw:    drawPuzzles(8, 2), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, tooLong, several},
			Holds:   twoPieceFormulaHolds,
		}},
	}, {
		ID:        "riders/symmetry",
		Gist:      "Mirrored moves give the same count",
		Statement: "The count stays the same if the moves are mirrored, or if rows and columns change places in moves and board.",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "sets of moves and rectangles, with 2 to 4 pieces", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 6, Standard: 7, Deep: 9},
			Draw:    drawPuzzles(5, 4), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, several},
			Holds:   symmetriesKeepTheCount,
		}},
	}, {
		ID:        "riders/monotonic",
		Gist:      "More room never lowers the count",
		Statement: "Taking a move away from the rider, or adding a row or a column to the board, never lowers the count.",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "sets of moves and rectangles, with 2 to 4 pieces", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 6, Standard: 7, Deep: 9},
			Draw:    drawPuzzles(5, 4), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, several},
			Holds:   freedomNeverLowersTheCount,
		}},
	}}
}
