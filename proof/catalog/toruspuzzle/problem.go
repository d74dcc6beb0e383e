// Package toruspuzzle checks how many cyclic shifts of rows and columns it takes to sort an array.
package toruspuzzle

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of the torus puzzle.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "torus-puzzle",
		Title: "The torus puzzle",
		Summary: "An m x n array, with m, n >= 2, holds distinct labels. " +
			"A push shifts one row or column cyclically by one place, either way. A drag shifts it by any number of places. " +
			"The push or drag number of an arrangement is the fewest such moves that sort it.\n" +
			"A permutation stands for an arrangement, row by row, of the smallest of the arrays " +
			"2 x 2, 2 x 3, 2 x 4, 3 x 3 and 2 x 5 that holds it. Any further cells are sorted.",
		Claims: claims(),
		Notes: []string{
			"Caporrella and Leucci (arXiv:2601.08989) bound the push number by O(mn log max(m, n)). " +
				"No finite check tests such a bound.",
			"Every value shown is computed here, and compared with no published table.",
		},
	})
}

func sequences() []sequence.Declaration {
	counter := func(worst func(context.Context, puzzle) (uint64, error)) claim.Counter {
		return claim.Search(mostCells/2, func(ctx context.Context, n int) (uint64, error) {
			return worst(ctx, puzzle{rows: 2, columns: n})
		})
	}
	checked := claim.PerDepth{Quick: 4, Standard: 4, Deep: 5}
	return []sequence.Declaration{{
		Name: "torus-puzzle", First: 2,
		Title: "the greatest push number of an arrangement of the 2 x n torus puzzle",
		Methods: []claim.Method{{
			Name: "search", How: "lists the arrangements that are 1, 2, 3, ... pushes from the sorted one",
			Checked: checked,
			Counter: counter(worstBySearch),
		}, {
			Name: "ranks", How: "numbers all arrangements, and keeps those of each push number as an array of bits",
			Checked: checked,
			Counter: counter(worstByRanks),
		}},
		Shared: "the moves, and the plan of going breadth first from the sorted arrangement",
		Claim:  claim.Claim{ID: "torus-puzzle/worst"},
	}}
}
