package space

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/subsets"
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

// greedyQueens puts a queen on each of the cells in turn, unless an earlier one covers it.
func greedyQueens(cells []cell) []cell {
	var queens []cell
	for _, c := range cells {
		if !anyCovers(queens, c) {
			queens = append(queens, c)
		}
	}
	return queens
}

// A region is a part of a cube: distinct cells, with a peaceful set among them.
type region struct {
	side           int
	cells, planted []cell
}

func (r region) String() string { return fmt.Sprintf("%v in the cube of side %d", r.cells, r.side) }

func plantedRegions() claim.Sampled[region] {
	greedyFallsShort := func(r region) bool { return len(greedyQueens(r.cells)) < len(r.planted) }
	return claim.Sampled[region]{
		Over:    "parts of a cube",
		Cases:   claim.PerDepth{Quick: 200, Standard: 1000, Deep: 10000},
		MaxSize: claim.Always(5),
		Draw:    drawRegion,
		Size:    func(r region) int { return r.side },
		Classes: []claim.Class[region]{
			{Name: "greedy choice falls short", Least: 10, Has: greedyFallsShort},
			{Name: "7 or more planted", Least: 10, Has: func(r region) bool { return len(r.planted) >= 7 }},
		},
		Holds: searchesAgreeOn,
	}
}

func drawRegion(t *rapid.T, maxSide int) region {
	const decoys = 24 // few enough for plain search to take about a millisecond
	side := rapid.IntRange(3, maxSide).Draw(t, "side")
	order := rapid.Permutation(cube(side))
	planted := greedyQueens(order.Draw(t, "planting order"))
	cells := order.Draw(t, "decoys")[:decoys]
	for _, queen := range planted {
		if !slices.Contains(cells, queen) {
			cells = append(cells, queen)
		}
	}
	return region{side, cells, planted}
}

func searchesAgreeOn(ctx context.Context, r region) error {
	plain, _, err1 := subsets.Most(ctx, r.cells, covers)
	queens, err2 := largestPeaceful(ctx, r.cells)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if !peaceful(queens) {
		return claim.Refutef("branch and bound gives queens that attack each other").Showing(layers(r.side, queens)...)
	}
	if len(queens) != plain || len(queens) < len(r.planted) {
		return claim.Refutef("branch and bound finds %d queens and plain search %d; %d were planted",
			len(queens), plain, len(r.planted)).Showing(layers(r.side, r.planted)...)
	}
	return nil
}

// A motion is a set of queens with one of the 48 symmetries of its cube.
type motion struct {
	side     int
	queens   []cell
	axes     [3]int // new axis i is old axis axes[i]
	reversed [3]bool
}

func (m motion) String() string {
	return fmt.Sprintf("%v in the cube of side %d, axes %v, reversed %v", m.queens, m.side, m.axes, m.reversed)
}

func (m motion) image() []cell {
	image := make([]cell, len(m.queens))
	for i, queen := range m.queens {
		for axis, old := range m.axes {
			image[i][axis] = queen[old]
			if m.reversed[axis] {
				image[i][axis] = m.side - 1 - queen[old]
			}
		}
	}
	return image
}

func plantedSymmetries() claim.Sampled[motion] {
	return claim.Sampled[motion]{
		Over:    "sets of queens",
		Cases:   claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
		MaxSize: claim.PerDepth{Quick: 5, Standard: 6, Deep: 8},
		Draw:    drawMotion,
		Size:    func(m motion) int { return m.side },
		Classes: []claim.Class[motion]{
			{Name: "peaceful", Least: 30, Has: func(m motion) bool { return peaceful(m.queens) }},
			{Name: "not peaceful", Least: 30, Has: func(m motion) bool { return !peaceful(m.queens) }},
		},
		Holds: motionKeepsTheVerdict,
	}
}

func drawMotion(t *rapid.T, maxSide int) motion {
	side := rapid.IntRange(3, maxSide).Draw(t, "side")
	order := rapid.Permutation(cube(side)).Draw(t, "order")
	queens := greedyQueens(order)
	if rapid.Bool().Draw(t, "spoilt") {
		queens[0] = rapid.SampledFrom(order[1:]).Draw(t, "moved to")
	}
	axes := rapid.Permutation([]int{0, 1, 2}).Draw(t, "axes")
	reversed := rapid.SliceOfN(rapid.Bool(), 3, 3).Draw(t, "reversed")
	return motion{side, queens, [3]int(axes), [3]bool(reversed)}
}

func motionKeepsTheVerdict(_ context.Context, m motion) error {
	if image := m.image(); peaceful(image) != peaceful(m.queens) {
		return claim.Refutef("only one of it and its image %v is peaceful", image).Showing(layers(m.side, m.queens)...)
	}
	return nil
}
