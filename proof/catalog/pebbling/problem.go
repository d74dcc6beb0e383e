// Package pebbling checks the count of positions in the chessboard pebbling game.
package pebbling

import (
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the chessboard pebbling problem.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "pebbling",
		Title: "Chessboard pebbling",
		Summary: "A board goes on for ever upwards and to the right, and one pebble lies in its corner. " +
			"A move replaces a pebble by two, one on the cell above and one on the cell to the right; " +
			"both must be empty. A cell's level is its number of steps from the corner. " +
			"Positions are counted as sets of cells, however many games lead to them.",
		Claims: claims(),
		Notes: []string{
			"The recurrence is from Alois P. Heinz's program in A007902.",
			"Zhen and Knessl study this count (arXiv:1009.5731). Only the paper's abstract and opening " +
				"were available, and its explicit expression is not checked here.",
		},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "pebbling", OEIS: "A007902", First: 1,
		Title: "the reachable positions with n pebbles",
		Methods: []claim.Method{{
			Name: "search", How: "makes every move from every position, and drops the repeats",
			Checked: claim.PerDepth{Quick: 13, Standard: 17, Deep: 20},
			Counter: claim.Incremental(1, mostPebbles, countBySearch),
		}, {
			Name: "recurrence", How: "fills a table by a recurrence in two variables, without a board",
			Checked: claim.Always(33),
			Counter: claim.Incremental(1, 50_000, countByRecurrence),
		}},
		Shared: "nothing",
		Claim:  claim.Claim{ID: "pebbling/positions"},
	}}
}
