// Package pawns checks the number of ways to place the most nonattacking pawns.
package pawns

import (
	"math"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of pawns.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "pawns",
		Title: "The most pawns on a board",
		Summary: "Pawns of one colour may stand on any cells, the first and last rows included. " +
			"A pawn attacks the two cells diagonally ahead, so a placement is peaceful if no two pawns touch at a corner only. " +
			"A fullest placement is a peaceful one with as many pawns as the board allows. An m x n board has m rows.",
		Claims: claims(),
		Notes: []string{"The problem is from Tricia Muldoon Brown, The Problem of Pawns (arXiv:1811.09606). " +
			"Only the paper's abstract and opening were available, so the methods here need not be its own."},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "pawns", OEIS: "A002894", First: 0,
		Digits: func(n float64) float64 { return n * math.Log10(16) },
		Title:  "the ways to place the most nonattacking pawns on a 2n x 2n board",
		Methods: []claim.Method{{
			Name: "search", How: "counts the peaceful sets of cells of each size, from the largest size down",
			Checked: claim.PerDepth{Quick: 2, Standard: 3, Deep: 3},
			Counter: claim.UpTo(3, onSquare(bySearch)),
		}, {
			Name: "profile", How: "decides one cell at a time, and keeps the best count for each pattern of the latest cells",
			Checked: claim.PerDepth{Quick: 6, Standard: 8, Deep: 10},
			Counter: claim.UpTo(10, onSquare(byProfile)), // the next size takes a whole GiB
		}, {
			Name: "formula", How: "finds C(2n, n)^2 as a far term of its recurrence",
			Checked: claim.Always(30),
			Counter: squaredRatio(4, -2),
		}},
		Shared: "search and profile use one test of whether two pawns attack each other; the formula shares nothing",
		Claim:  claim.Claim{ID: "pawns/squares"},
	}}
}
