package queens

import (
	"context"
	"iter"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "queens/symmetry",
		Gist:      "Symmetries keep solutions",
		Statement: "Each symmetry of the square keeps a solution a solution, and a non-solution a non-solution.",
		Note:      "A random placement is almost never a solution, so solutions are planted, and spoilt by one swap.",
		Checks: []claim.Check{claim.Sampled[[]int]{
			Over:    "placements",
			Cases:   claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
			MaxSize: claim.Always(14),
			Draw:    drawPlacement,
			Size:    func(rows []int) int { return len(rows) },
			Classes: []claim.Class[[]int]{
				{Name: "solution", Least: 30, Has: isSolution},
				{Name: "non-solution", Least: 30, Has: func(rows []int) bool { return !isSolution(rows) }},
			},
			Holds: symmetriesKeepTheVerdict,
		}},
	}, {
		ID:        "queens/class-sizes",
		Gist:      "A class has 2, 4 or 8 solutions",
		Statement: "For n >= 2, a class has 2, 4 or 8 solutions, and 2 only if n mod 4 is 0 or 1.",
		Checks: []claim.Check{claim.Exhaustive[[]int]{
			Over: "solutions", From: 2, To: claim.PerDepth{Quick: 8, Standard: 12, Deep: 13},
			Cases: func(n int) []iter.Seq[[]int] { return queen.Flat(n).Solutions() }, Sparse: true,
			Holds: classHasAllowedSize,
		}},
	}}
}

func isSolution(rows []int) bool { return subsets.Peaceful(grid.Cells(rows), queen.Covers) }

// drawPlacement draws the first solution in a drawn order of rows, perhaps with a swap.
func drawPlacement(t *rapid.T, maxSize int) []int {
	n := rapid.IntRange(4, maxSize).Draw(t, "n")
	rows := firstSolution(rapid.Permutation(grid.Indices(n)).Draw(t, "order"), nil)
	if rapid.Bool().Draw(t, "spoilt") {
		column := rapid.IntRange(0, n-1)
		a, b := column.Draw(t, "a"), column.Draw(t, "b")
		rows[a], rows[b] = rows[b], rows[a]
	}
	return rows
}

// firstSolution extends the rows to a solution, trying rows in the given order. It
// returns nil if there is none.
func firstSolution(order, rows []int) []int {
	if len(rows) == len(order) {
		return rows
	}
	for _, y := range order {
		if next := append(rows, y); !slices.Contains(rows, y) && isSolution(next) {
			if solution := firstSolution(order, next); solution != nil {
				return solution
			}
		}
	}
	return nil
}

func symmetriesKeepTheVerdict(_ context.Context, rows []int) error {
	n, cells := len(rows), grid.Cells(rows)
	for _, image := range orbit.Square(n).Images(cells) {
		if subsets.Peaceful(image, queen.Covers) != subsets.Peaceful(cells, queen.Covers) {
			return claim.Refutef("only one of it and its image %v is a solution", image).
				Showing(grid.Square(n).Figure('Q', cells), grid.Square(n).Figure('Q', image))
		}
	}
	return nil
}

func classHasAllowedSize(rows []int) error {
	n, cells := len(rows), grid.Cells(rows)
	if size := 8 / orbit.Square(n).Fixing(cells); size == 1 || size == 2 && n%4 > 1 {
		return claim.Refutef("its class has %d members", size).Showing(grid.Square(n).Figure('Q', cells))
	}
	return nil
}
