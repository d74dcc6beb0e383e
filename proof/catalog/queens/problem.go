// Package queens checks the counts of the n-queens problem.
package queens

import (
	_ "embed"

	"example.com/openchess.git/proof/claim"
)

var (
	//go:embed b000170.txt
	publishedSolutions string
	//go:embed b002562.txt
	publishedClasses string
)

// Problem returns the n-queens problem.
func Problem() claim.Problem {
	return claim.Problem{
		ID:    "queens",
		Title: "Queens on an ordinary board",
		Summary: "A solution puts n queens on an n x n board, no two in one row, column or diagonal. " +
			"Two solutions are in one class if a turn or a mirror of the square takes one to the other.",
		Claims:    claims(),
		Sequences: []claim.Sequence{solutions(), classes()},
	}
}

func solutions() claim.Sequence {
	return claim.Sequence{
		Name: "queens", OEIS: "A000170", First: 0, Published: publishedSolutions,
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
	}
}

func classes() claim.Sequence {
	return claim.Sequence{
		Name: "queen-classes", OEIS: "A002562", First: 1, Published: publishedClasses,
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
	}
}
