// Package kings checks the number of ways to place the most nonattacking kings.
package kings

import (
	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// The greatest n for which each method computes K(n, n).
const (
	searchReach  = 4
	profileReach = 15
	stripsReach  = 19
)

const (
	profileHow = "decides one cell at a time, and keeps the best count for each pattern of the latest cells"
	stripsHow  = "puts one king in each 2 x 2 block, and stacks strips of two rows"
)

// Problem returns the problem of kings.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "kings",
		Title: "The most kings on a board",
		Summary: "Kings are at peace if no two touch, at a side or a corner. A board of 2m rows and 2n columns " +
			"holds at most mn of them, one in each 2 x 2 block. K(m, n) is the number of ways to place that many.",
		Claims: claims(),
		Notes: []string{"The problem is studied in Brown, Maximum arrangements of nonattacking kings (arXiv:2111.10331). " +
			"Only the paper's abstract and opening were available, so the methods here need not be its own."},
	})
}

func sequences() []sequence.Declaration {
	return []sequence.Declaration{{
		Name: "kings", OEIS: "A018807", First: 0,
		Title: "the ways to place n^2 nonattacking kings on a 2n x 2n board",
		Methods: []claim.Method{{
			Name: "search", How: "counts the peaceful sets of n^2 cells",
			Checked: claim.PerDepth{Quick: 3, Standard: 3, Deep: 4},
			Counter: claim.UpTo(searchReach, onSquare(bySearch)),
		}, {
			Name: "profile", How: profileHow,
			Checked: claim.PerDepth{Quick: 7, Standard: 10, Deep: 14},
			Counter: claim.UpTo(profileReach, onSquare(byProfile)),
		}, {
			Name: "strips", How: stripsHow,
			Checked: claim.PerDepth{Quick: 10, Standard: 14, Deep: 14},
			Counter: claim.UpTo(stripsReach, onSquare(byStrips)),
		}},
		Shared: "search and profile use one test of whether two kings touch; " +
			"profile and strips both work row by row, and add with the same 192-bit routine",
		Claim: claim.Claim{ID: "kings/squares"},
	}, {
		Name: "king-rectangles", OEIS: "A350819", First: 0,
		Title: "K(i, s-i), the ways to place the most nonattacking kings on 2i x 2(s-i), where n = s(s+1)/2 + i and i <= s",
		Methods: []claim.Method{{
			Name: "profile", How: profileHow,
			Checked: claim.Always(endOfAntidiagonal(9)),
			Counter: claim.UpTo(endOfAntidiagonal(2*profileReach), byAntidiagonals(byProfile)),
		}, {
			Name: "strips", How: stripsHow,
			Checked: claim.Always(endOfAntidiagonal(9)),
			Counter: claim.UpTo(endOfAntidiagonal(2*stripsReach), byAntidiagonals(byStrips)),
		}},
		Shared: "the numbering and turning of the boards; both work row by row, and add with the same 192-bit routine",
		Claim:  claim.Claim{ID: "kings/rectangles"},
	}}
}
