// Package queens checks the counts of the n-queens problem.
package queens

import (
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the n-queens problem.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "queens",
		Title: "Queens on an ordinary board",
		Summary: "A solution puts n queens on an n x n board, no two in one row, column or diagonal. " +
			"Two solutions are in one class if a turn or a mirror of the square takes one to the other.",
		Claims: claims(),
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "queens", OEIS: "A000170", First: 0,
		Title: "the ways to place n nonattacking queens on an n x n board",
		Methods: []claim.Method{{
			Name: "search", How: "adds a queen to each column in turn, testing it against every earlier one",
			Checked: claim.PerDepth{Quick: 8, Standard: 11, Deep: 13},
			Counter: claim.Search(14, countBySearch),
		}, {
			Name: "bitmasks", How: "keeps the attacked rows as bit masks, and searches half of the first column",
			Checked: claim.PerDepth{Quick: 10, Standard: 14, Deep: 16},
			Counter: claim.Search(17, countByMasks),
		}},
		Shared: "both fill the board a column at a time",
		Claim:  claim.Claim{ID: "queens/solutions"},
	}, {
		Name: "queen-classes", OEIS: "A002562", First: 1,
		Title: "the classes of n-queens solutions under the 8 symmetries of the square",
		Methods: []claim.Method{{
			Name: "canonical", How: "counts the solutions that are the least of their 8 images",
			Checked: claim.PerDepth{Quick: 9, Standard: 12, Deep: 15},
			Counter: claim.Search(16, countCanonical),
		}, {
			Name: "burnside", How: "averages, over the 8 symmetries, the number of solutions that each leaves unchanged",
			Checked: claim.PerDepth{Quick: 9, Standard: 13, Deep: 15},
			Counter: claim.Search(17, countByBurnside),
		}},
		Shared: "the list of the 8 symmetries, and the bit masks of attacked rows",
		Claim:  claim.Claim{ID: "queens/classes"},
	}}
}
