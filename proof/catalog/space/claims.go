package space

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "space-queens/regions",
		Gist:      "The searches agree on parts of a cube",
		Statement: "In any part of the cube, branch and bound finds a peaceful set as large as plain search does.",
		Note:      "Each part has a peaceful set planted in it, which neither search may fall short of.",
		Checks:    []claim.Check{plantedRegions()},
	}, {
		ID:        "space-queens/symmetry",
		Gist:      "Symmetries keep a set peaceful",
		Statement: "Swapping or reversing axes keeps a peaceful set peaceful, and any other set not so.",
		Note:      "Random queens are seldom peaceful, so peaceful sets are planted, and spoilt by moving one queen.",
		Checks:    []claim.Check{plantedSymmetries()},
	}, {
		ID:        "space-queens/full-cubes",
		Gist:      "Sides 11 and 13 hold n^2 queens",
		Statement: "The cubes of sides 11 and 13 hold n^2 peaceful queens.",
		Note: "Counting from 0, the queen of column x and row y stands in layer (2x + 4y) mod n. " +
			"No more fit, since n^2 parallel lines fill the cube.",
		Checks: []claim.Check{
			claim.Witness{Of: "side 11", Holds: func(context.Context) error { return linearQueensArePeaceful(11) }},
			claim.Witness{Of: "side 13", Holds: func(context.Context) error { return linearQueensArePeaceful(13) }},
		},
	}, {
		ID:        "space-queens/five-too-few",
		Gist:      "5 queens cannot cover 5 x 5 x 5",
		Statement: "5 queens cannot cover the 5 x 5 x 5 cube.",
		Note: "On a flat board, n queens always suffice. " +
			"Barr and Rao say that in three dimensions or more they need not; this is one such case.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of queens, by branching", From: 1, To: claim.Always(5),
			Holds: func(ctx context.Context, queens int) error { return tooFewToCover(ctx, cover.Branching, 5, queens) },
		}, claim.Range{
			Over: "numbers of queens, by trying every set", From: 1, To: claim.PerDepth{Quick: 4, Standard: 5, Deep: 5},
			Holds: func(ctx context.Context, queens int) error { return tooFewToCover(ctx, cover.Subsets, 5, queens) },
		}},
	}}
}

func linearQueensArePeaceful(n int) error {
	var queens []cell
	for x := range n {
		for y := range n {
			queens = append(queens, cell{x, y, (2*x + 4*y) % n})
		}
	}
	if !peaceful(queens) {
		return claim.Refutef("two of the queens attack each other").Showing(layers(n, queens)...)
	}
	return nil
}

// tooFewToCover tests that no set of up to the given number of queens covers the cube.
func tooFewToCover(ctx context.Context, search cover.Search, n, most int) error {
	queens, err := cover.First(ctx, search, cube(n), covers, most)
	if err == nil && len(queens) > 0 {
		return claim.Refutef("%v cover the cube", queens).Showing(layers(n, queens)...)
	}
	return err
}
