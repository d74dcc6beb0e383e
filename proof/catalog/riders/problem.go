// Package riders checks the numbers of ways to place a few nonattacking queens,
// bishops, rooks, and other pieces that move along straight lines.
package riders

import (
	_ "embed"
	"math"

	"example.com/openchess.git/proof/claim"
)

var (
	//go:embed b036464.txt
	publishedTwoQueens string
	//go:embed b047659.txt
	publishedThreeQueens string
	//go:embed b061994.txt
	publishedFourQueens string
	//go:embed b172123.txt
	publishedTwoBishops string
	//go:embed b172124.txt
	publishedThreeBishops string
	//go:embed b172127.txt
	publishedFourBishops string
	//go:embed b163102.txt
	publishedTwoRooks string
	//go:embed b179058.txt
	publishedThreeRooks string
	//go:embed b179059.txt
	publishedFourRooks string
)

// Problem returns the problem of q nonattacking riders.
func Problem() claim.Problem {
	return claim.Problem{
		ID:    "riders",
		Title: "A few queens, bishops, rooks and other riders",
		Summary: "A rider has a set of moves. A move (c, d) goes c rows and d columns, where c and d have no common factor, " +
			"and the rider attacks every cell that repeats of one move reach, forwards or backwards. " +
			"We count the ways to place q riders of one kind so that none attacks another. An m x n board has m rows. " +
			"A count is a quasipolynomial of period p if one polynomial in n gives it for each remainder of n mod p.",
		Claims:    claims(),
		Sequences: sequences(),
		Notes: []string{
			"Riders are studied in Chaiken, Hanusa and Zaslavsky, A q-Queens Problem (arXiv:1303.1879 and later parts), " +
				"and those with one move by Ichharam (arXiv:1501.06642). Only the papers' abstracts and openings were available. " +
				"The formulas for one move and for two pieces were derived for this project.",
			"The formulas for queens and bishops come from the OEIS entries, which credit Landau for 3 queens, " +
				"Kotesovec for 4 queens, and Fabel for 3 and 4 bishops.",
			"Term n of A163102 is for the board of side n + 1, and two-rooks is numbered in the same way.",
		},
	}
}

func sequences() []claim.Sequence {
	return []claim.Sequence{{
		Name: "two-queens", OEIS: "A036464", First: 1, Published: publishedTwoQueens, Digits: digits(2),
		Title:   "the ways to place 2 nonattacking queens on an n x n board",
		Methods: []claim.Method{searchMethod(queen(), 2, 0), formulaMethod(twoQueens())},
	}, {
		Name: "three-queens", OEIS: "A047659", First: 0, Published: publishedThreeQueens, Digits: digits(3),
		Title:   "the ways to place 3 nonattacking queens on an n x n board",
		Methods: []claim.Method{searchMethod(queen(), 3, 0), formulaMethod(threeQueens())},
	}, {
		Name: "four-queens", OEIS: "A061994", First: 0, Published: publishedFourQueens, Digits: digits(4),
		Title:   "the ways to place 4 nonattacking queens on an n x n board",
		Methods: []claim.Method{searchMethod(queen(), 4, 0), formulaMethod(fourQueens())},
	}, {
		Name: "two-bishops", OEIS: "A172123", First: 1, Published: publishedTwoBishops, Digits: digits(2),
		Title:   "the ways to place 2 nonattacking bishops on an n x n board",
		Methods: []claim.Method{searchMethod(bishop(), 2, 0), diagonalsMethod(2), formulaMethod(twoBishops())},
	}, {
		Name: "three-bishops", OEIS: "A172124", First: 1, Published: publishedThreeBishops, Digits: digits(3),
		Title:   "the ways to place 3 nonattacking bishops on an n x n board",
		Methods: []claim.Method{searchMethod(bishop(), 3, 0), diagonalsMethod(3), formulaMethod(threeBishops())},
	}, {
		Name: "four-bishops", OEIS: "A172127", First: 1, Published: publishedFourBishops, Digits: digits(4),
		Title:   "the ways to place 4 nonattacking bishops on an n x n board",
		Methods: []claim.Method{searchMethod(bishop(), 4, 0), diagonalsMethod(4), formulaMethod(fourBishops())},
	}, {
		Name: "two-rooks", OEIS: "A163102", First: 0, Published: publishedTwoRooks, Digits: digits(2),
		Title:   "the ways to place 2 nonattacking rooks on an (n+1) x (n+1) board",
		Methods: []claim.Method{searchMethod(rook(), 2, 1), rookMethod(2, 1)},
	}, {
		Name: "three-rooks", OEIS: "A179058", First: 1, Published: publishedThreeRooks, Digits: digits(3),
		Title:   "the ways to place 3 nonattacking rooks on an n x n board",
		Methods: []claim.Method{searchMethod(rook(), 3, 0), rookMethod(3, 0)},
	}, {
		Name: "four-rooks", OEIS: "A179059", First: 1, Published: publishedFourRooks, Digits: digits(4),
		Title:   "the ways to place 4 nonattacking rooks on an n x n board",
		Methods: []claim.Method{searchMethod(rook(), 4, 0), rookMethod(4, 0)},
	}}
}

// digits is about the length of n^(2q), which bounds the placements of q pieces.
func digits(q float64) func(n float64) float64 {
	return func(n float64) float64 { return 2 * q * math.Log10(n+1) }
}
