package linear

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/internal/arith"
)

func claims() []claim.Claim {
	return slices.Concat([]claim.Claim{{
		ID:        "linear-queens/solutions-from-slopes",
		Gist:      "Each slope gives N solutions",
		Statement: "On the side N = 2n + 1, there are N linear solutions for each admissible slope.",
		Note:      "Both sides of the identity are counted by search.",
		Checks: []claim.Check{claim.Range{
			To: claim.PerDepth{Quick: 12, Standard: 22, Deep: 46}, Holds: sideTimesSlopesIsSolutions,
		}},
	}, {
		ID:        "linear-queens/squares-from-solutions",
		Gist:      "Each solution gives (2n)! squares",
		Statement: "On the side 2n + 1, there are (2n)! cyclic diagonal Latin squares for each linear solution.",
		Note:      "The solutions are counted by search, and the squares by renaming.",
		Checks: []claim.Check{claim.Range{
			To: claim.PerDepth{Quick: 12, Standard: 22, Deep: 46}, Holds: factorialTimesSolutionsIsSquares,
		}},
	}}, properties(), []claim.Claim{{
		ID:         "linear-queens/all-linear",
		Gist:       "Every toroidal solution is linear",
		Statement:  "Every toroidal solution is linear.",
		Note:       "Smaller boards are tried first, so the counterexample has the least possible side.",
		KnownFalse: true,
		Checks: []claim.Check{claim.Exhaustive[[]int]{
			Over: "toroidal solutions", From: 1, To: claim.Always(13),
			Cases: func(side int) []iter.Seq[[]int] { return queen.Torus(side).Solutions() }, Sparse: true,
			Holds: isLinear,
		}},
	}})
}

func sideTimesSlopesIsSolutions(ctx context.Context, n int) error {
	solutions, err := countProgressions(ctx, n)
	if err != nil {
		return err
	}
	slopes, err := countSlopes(ctx, side(n))
	if err != nil {
		return err
	}
	if solutions != uint64(side(n))*slopes {
		return claim.Refutef("there are %d solutions and %d slopes", solutions, slopes)
	}
	return nil
}

func factorialTimesSolutionsIsSquares(ctx context.Context, n int) error {
	solutions, err := countProgressions(ctx, n)
	if err != nil {
		return err
	}
	squares, err := countSquaresByRenaming(ctx, n)
	if err != nil {
		return err
	}
	if squares.Cmp(times(arith.Factorial(2*n), solutions)) != 0 {
		return claim.Refutef("there are %v squares and %d solutions", squares, solutions)
	}
	return nil
}

// isLinear refutes a solution unless it climbs equally from each column to the next.
func isLinear(rows []int) error {
	side := len(rows)
	climb := func(x int) int { return (rows[x] - rows[x-1] + side) % side }
	for x := 2; x < side; x++ {
		if climb(x) != climb(1) {
			return claim.Refutef("on side %d, the queens climb %d rows after column 1, but %d after column %d",
				side, climb(1), climb(x), x).Showing(grid.Square(side).Figure('Q', grid.Cells(rows)))
		}
	}
	return nil
}
