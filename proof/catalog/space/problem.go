// Package space checks how many queens fit in a cube in peace, and how few cover it.
package space

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of queens in three dimensions.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "space-queens",
		Title: "Queens in a cube",
		Summary: "In an n x n x n cube, a queen moves along 13 lines: 3 parallel to an edge, " +
			"6 to a diagonal of a face, and 4 to a diagonal of the cube. " +
			"A set of queens is peaceful if no two share a line. It covers the cube if every cell is on a line of some queen.",
		Claims: claims(),
		Notes: []string{
			"A068940 cites only a programming contest. Its terms that are not recomputed here may be just the best that were found.",
			"The terms of space-domination are computed here, and compared with no published table.",
			"Barr and Rao (arXiv:0712.2309) and Kunt (arXiv:2406.06260) study queens in higher dimensions. " +
				"Only the papers' abstracts and openings were available, so the methods here need not be theirs.",
		},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "space-queens", OEIS: "A068940", First: 1,
		Title: "the most nonattacking queens in an n x n x n cube",
		Methods: []claim.Method{{
			Name: "search", How: "counts the peaceful sets of cells of each size, from the largest size down",
			Checked: claim.PerDepth{Quick: 4, Standard: 4, Deep: 5},
			Counter: claim.Search(5, mostBySearch),
		}, {
			Name: "bounds", How: "groups cells that all attack each other, and gives up when too few groups are left to win",
			Checked: claim.PerDepth{Quick: 5, Standard: 5, Deep: 6},
			Counter: claim.Search(6, mostByBounds),
		}},
		Shared: "the list of cells, the queen's move, and the loop over the members of a bit set",
		Claim:  claim.Claim{ID: "space-queens/most"},
	}, {
		Name: "space-domination", First: 1,
		Title: "the fewest queens that cover an n x n x n cube",
		Methods: []claim.Method{{
			Name: "subsets", How: cover.HowSubsets,
			Checked: claim.PerDepth{Quick: 4, Standard: 4, Deep: 5},
			Counter: coverCounter(5, cover.Subsets),
		}, {
			Name: "branching", How: cover.HowBranching,
			Checked: claim.Always(5),
			Counter: coverCounter(5, cover.Branching),
		}},
		Shared: cover.Shared,
		Claim:  claim.Claim{ID: "space-queens/fewest"},
	}}
}

func mostBySearch(ctx context.Context, n int) (uint64, error) {
	queens, _, err := subsets.Most(ctx, cube(n), covers)
	return uint64(queens), err
}

// coverCounter gives the size of a minimum cover, for sides n <= last.
func coverCounter(last int, search cover.Search) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		queens, err := cover.First(ctx, search, cube(n), covers, n*n*n)
		return uint64(len(queens)), err
	})
}
