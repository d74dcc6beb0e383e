// Package rotated checks the counts of toroidal queens that a turn of 45 degrees leaves
// unchanged.
package rotated

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Problem returns the problem of toroidal queens under a turn of 45 degrees.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:    "rotated-queens",
		Title: "Toroidal queens under a turn of 45 degrees",
		Summary: "A solution puts N = 8n+1 nonattacking queens on an N x N board whose opposite edges are joined. " +
			"If some h has 2h^2 = 1 modulo N, then h stands in for the cosine of 45 degrees, " +
			"and the turn takes (x, y) to (h(x-y), h(x+y)), with coordinates from 0. " +
			"A solution is fixed if the turn leaves it unchanged. Without such an h the count is 0. " +
			"The turn moves the cells in cycles of 8; a cycle's block is the set of its columns, with x and -x taken as one.",
		Claims: claims(),
		Notes: []string{
			`A101454, at oeisdata commit 1ebf49cffb40, has "inequivalent" for "invariant" as A101453 does. Its example is right.`,
			"The side 161 (n = 20) is the first on which the choice of h is more than a choice of sign. " +
				"The entries do not say which is meant there.",
		},
	})
}

// withTurn returns a counter that gives 0 where there is no turn.
func withTurn(last int, count func(turn, context.Context) (uint64, error)) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		t, exists := newTurn(n)
		if !exists {
			return 0, nil
		}
		return count(t, ctx)
	})
}

func sequences() []sequence.Declaration {
	const shared = "the choice of h, and so the zeros where there is none; cycles and blocks use one exact-cover engine"
	return []sequence.Declaration{{
		Name: "rotated-queens", OEIS: "A101453", First: 0,
		Title: "the solutions on the torus of side 8n+1 that the turn leaves unchanged",
		Methods: []claim.Method{{
			Name: "search", How: "adds a queen and its images to the first empty column, testing every pair",
			Checked: claim.PerDepth{Quick: 5, Standard: 8, Deep: 8},
			Counter: withTurn(8, turn.countBySearch),
		}, {
			Name: "cycles", How: "covers each row, column and diagonal once with cycles of the turn",
			Checked: claim.PerDepth{Quick: 8, Standard: 8, Deep: 10},
			Counter: withTurn(10, turn.countByCycles),
		}, {
			Name: "blocks", How: "counts the partitions of 1..4n into blocks, and multiplies by 2^n",
			Checked: claim.PerDepth{Quick: 8, Standard: 10, Deep: 12},
			Counter: withTurn(13, turn.countByBlocks),
		}},
		Shared: shared + "; search and cycles use one routine for the turn",
		Claim:  claim.Claim{ID: "rotated-queens/solutions"},
	}, {
		Name: "rotated-queen-partitions", OEIS: "A101454", First: 0,
		Title: "the partitions of 1..4n into blocks of the turn",
		Methods: []claim.Method{{
			Name: "cycles", How: "counts the fixed solutions as covers by cycles, and divides by 2^n",
			Checked: claim.PerDepth{Quick: 8, Standard: 8, Deep: 10},
			Counter: withTurn(10, turn.countPartitionsByCycles),
		}, {
			Name: "blocks", How: "covers 1..4n with blocks, with one search for each kind of block that holds 1",
			Checked: claim.PerDepth{Quick: 8, Standard: 10, Deep: 12},
			Counter: withTurn(13, turn.countPartitions),
		}},
		Shared: shared,
		Claim:  claim.Claim{ID: "rotated-queens/partitions"},
	}}
}
