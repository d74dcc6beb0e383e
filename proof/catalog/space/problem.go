// Package space checks how many queens fit in a cube in peace, and how few cover it.
package space

import (
	_ "embed"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/claim"
)

//go:embed b068940.txt
var publishedMost string

// Problem returns the problem of queens in three dimensions.
func Problem() claim.Problem {
	return claim.Problem{
		ID:    "space-queens",
		Title: "Queens in a cube",
		Summary: "In an n x n x n cube, a queen moves along 13 lines: 3 parallel to an edge, " +
			"6 to a diagonal of a face, and 4 to a diagonal of the cube. " +
			"A set of queens is peaceful if no two share a line. It covers the cube if every cell is on a line of some queen.",
		Claims:    claims(),
		Sequences: []claim.Sequence{mostQueens(), fewestQueens()},
		Notes: []string{
			"A068940 cites only a programming contest. Its terms that are not recomputed here may be just the best that were found.",
			"The terms of space-domination are computed here, and compared with no published table.",
			"Barr and Rao (arXiv:0712.2309) and Kunt (arXiv:2406.06260) study queens in higher dimensions. " +
				"Only the papers' abstracts and openings were available, so the methods here need not be theirs.",
		},
	}
}

func mostQueens() claim.Sequence {
	return claim.Sequence{
		Name: "space-queens", OEIS: "A068940", First: 1, Published: publishedMost,
		Title: "the most nonattacking queens in an n x n x n cube",
		Methods: []claim.Method{{
			Name: "search", How: "visits every peaceful set",
			Checked: claim.PerDepth{Quick: 4, Standard: 4, Deep: 5},
			Counter: claim.Search(5, mostByEnumeration),
		}, {
			Name: "bounds", How: "groups cells that all attack each other, and gives up when too few groups are left to win",
			Checked: claim.PerDepth{Quick: 5, Standard: 5, Deep: 6},
			Counter: claim.Search(6, mostByBounds),
		}},
	}
}

func fewestQueens() claim.Sequence {
	return claim.Sequence{
		Name: "space-domination", First: 1,
		Title: "the fewest queens that cover an n x n x n cube",
		Methods: []claim.Method{{
			Name: "subsets", How: "tries every set of 1, 2, 3, ... queens",
			Checked: claim.PerDepth{Quick: 4, Standard: 4, Deep: 5},
			Counter: coverCounter(5, cover.Subsets),
		}, {
			Name: "branching", How: "finds a few cells of which every cover needs one, and tries a queen on each",
			Checked: claim.Always(5),
			Counter: coverCounter(5, cover.Branching),
		}},
	}
}
