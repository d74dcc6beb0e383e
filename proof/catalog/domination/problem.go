// Package domination checks how few queens can cover a board, and in how many ways.
package domination

import (
	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// The longest side that each search reaches.
const (
	subsetsReach   = 12
	branchingReach = 13
)

// Problem returns the queen domination problem.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "domination",
		Title: "Covering a board with queens",
		Summary: "A queen covers its own cell and every cell of its row, column and diagonals. " +
			"A cover is a set of queens that covers the whole board; they may attack each other. " +
			"A minimum cover has as few queens as possible. " +
			"Two covers are in one class if a turn or a mirror of the square takes one to the other. " +
			"An m x n board has m rows.",
		Claims: claims(),
		Notes: []string{
			"Karandikar and Dutta (arXiv:2304.06620) study lower bounds for this problem. " +
				"Only the paper's abstract and opening were available, and its bounds are not checked here.",
		},
	})
}

func sequences() []sequence.Declaration {
	upToSide := func(side int) int { return side * (side + 1) / 2 }
	return []sequence.Declaration{{
		Name: "domination", OEIS: "A075458", First: 1,
		Title: "the fewest queens that cover an n x n board",
		Methods: []claim.Method{{
			Name: "subsets", How: cover.HowSubsets,
			Checked: claim.PerDepth{Quick: 7, Standard: 9, Deep: 12},
			Counter: queenCounter(subsetsReach, cover.Subsets, grid.Square),
		}, {
			Name: "branching", How: cover.HowBranching,
			Checked: claim.PerDepth{Quick: 9, Standard: 12, Deep: 13},
			Counter: queenCounter(branchingReach, cover.Branching, grid.Square),
		}},
		Shared: cover.Shared,
		Claim:  claim.Claim{ID: "domination/queens"},
	}, {
		Name: "domination-covers", OEIS: "A002564", First: 1,
		Title: "the minimum covers of an n x n board by queens",
		Methods: []claim.Method{{
			Name: "subsets", How: cover.HowSubsets,
			Checked: claim.PerDepth{Quick: 8, Standard: 9, Deep: 12},
			Counter: coverCounter(subsetsReach, cover.Subsets),
		}, {
			Name: "branching", How: cover.HowBranching,
			Checked: claim.PerDepth{Quick: 9, Standard: 12, Deep: 13},
			Counter: coverCounter(branchingReach, cover.Branching),
		}},
		Shared: cover.Shared,
		Claim:  claim.Claim{ID: "domination/covers"},
	}, {
		Name: "domination-classes", OEIS: "A002563", First: 1,
		Title: "the classes of minimum covers under the 8 symmetries of the square",
		Methods: []claim.Method{{
			Name: "canonical", How: "tries every set of queens, and counts the minimum covers that are the least of their 8 images",
			Checked: claim.PerDepth{Quick: 7, Standard: 9, Deep: 12},
			Counter: claim.Search(subsetsReach, countCanonical),
		}, {
			Name: "burnside", How: "lists the minimum covers by branching, and averages how many each symmetry leaves unchanged",
			Checked: claim.PerDepth{Quick: 8, Standard: 12, Deep: 13},
			Counter: claim.Search(branchingReach, countByBurnside),
		}},
		Shared: "the list of the 8 symmetries, " + cover.Shared,
		Claim: claim.Claim{
			ID:        "domination/classes",
			Statement: "Canonical forms, Burnside's lemma and A002563 give the same number of classes, on the sides computed.",
		},
	}, {
		Name: "domination-rectangles", OEIS: "A274138", First: 1,
		Title: "the fewest queens that cover the nth board of the list 1 x 1, 2 x 1, 2 x 2, 3 x 1, ...",
		Methods: []claim.Method{{
			Name: "subsets", How: cover.HowSubsets,
			Checked: claim.PerDepth{Quick: upToSide(7), Standard: upToSide(9), Deep: upToSide(11)},
			Counter: queenCounter(upToSide(subsetsReach), cover.Subsets, rectangle),
		}, {
			Name: "branching", How: cover.HowBranching,
			Checked: claim.PerDepth{Quick: upToSide(9), Standard: upToSide(12), Deep: upToSide(13)},
			Counter: queenCounter(upToSide(branchingReach), cover.Branching, rectangle),
		}},
		Shared: cover.Shared,
		Claim:  claim.Claim{ID: "domination/rectangles"},
	}}
}
