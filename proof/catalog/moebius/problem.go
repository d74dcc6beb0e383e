// Package moebius checks the count of nonattacking queens on a Moebius strip.
package moebius

import (
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of queens on a Moebius board.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "moebius-queens",
		Title: "Queens on a Moebius board",
		Summary: "Join the left and right edges of an n x n board with a half twist. A queen's ray ends at the top " +
			"or bottom. At the seam it goes on from the opposite edge, upside down: in the mirrored row, " +
			"falling if it was rising. A row and its mirror image form one band, which holds at most one queen. " +
			"A solution has as many queens as bands, n/2 rounded up, and no queen attacks another.",
		Claims: claims(),
		Notes: []string{
			"A137279 (oeisdata commit 1ebf49cffb40) does not state the rule of attack. " +
				"The rule here was chosen because it reproduces the entry's terms.",
			"The entry ends at n = 16. Later terms are computed here, and are not published values.",
		},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "moebius-queens", OEIS: "A137279", First: 1,
		Title: "the ways to place ceil(n/2) nonattacking queens on an n x n Moebius board",
		Methods: []claim.Method{{
			Name: "search", How: "follows each queen's rays, and tries every set of cells that are at peace",
			Checked: claim.PerDepth{Quick: 10, Standard: 12, Deep: 14},
			Counter: claim.Search(16, countBySearch),
		}, {
			Name: "rays", How: "puts a queen in each band, the first in a corner, striking out the cells on its rays",
			Checked: claim.PerDepth{Quick: 13, Standard: 16, Deep: 19},
			Counter: claim.Search(20, countByRays),
		}, {
			Name: "bands", How: "follows no ray, but gives each band a column and two of the 2n numbered diagonals",
			Checked: claim.PerDepth{Quick: 13, Standard: 16, Deep: 19},
			Counter: claim.Search(20, countByBands),
		}},
		Shared: "search and rays follow rays by the same code; rays and bands both put one queen in each band, " +
			"hold the first queen still and multiply by its number of places, and split into jobs by one routine",
		Claim: claim.Claim{ID: "moebius-queens/solutions"},
	}}
}
