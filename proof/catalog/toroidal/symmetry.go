package toroidal

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

func symmetry() claim.Claim {
	planted := sync.OnceValue(plantedSolutions)
	return claim.Claim{
		ID:   "toroidal-queens/symmetry",
		Gist: "Affine symmetries keep solutions",
		Statement: "On an odd side, shifts, turns, mirrors, scalings and the map from (x, y) to (x-y, x+y) " +
			"keep a solution a solution, and a non-solution a non-solution.",
		Note: "A random placement is almost never a solution, so solutions are planted, and spoilt by one swap.",
		Checks: []claim.Check{claim.Sampled[move]{
			Over:  "placements with a map",
			Cases: claim.PerDepth{Quick: 500, Standard: 3000, Deep: 50000},
			Draw:  func(t *rapid.T, _ int) move { return drawMove(t, planted()) },
			Size:  func(m move) int { return len(m.rows) },
			Classes: []claim.Class[move]{
				{Name: "solution", Least: 50, Has: move.isSolution},
				{Name: "solution that is no line", Least: 10, Has: func(m move) bool { return m.isSolution() && !m.isLine() }},
				{Name: "non-solution", Least: 50, Has: func(m move) bool { return !m.isSolution() }},
			},
			Holds: mapsKeepTheVerdict,
		}},
	}
}

// A move is a placement with a map of the group of similarities.
type move struct {
	rows   placement
	matrix torus.Matrix
	shift  grid.Cell
}

func (m move) String() string {
	return fmt.Sprintf("queens %v, matrix %v, origin moved to %v", grid.Cells(m.rows), m.matrix, m.shift)
}

func (m move) board() torus.Board { return torus.Board(len(m.rows)) }
func (m move) isSolution() bool   { return m.board().IsSolution(grid.Cells(m.rows)) }

func (m move) isLine() bool {
	return slices.Equal(grid.Cells(m.rows), m.board().Line(m.rows[1]-m.rows[0], m.rows[0]))
}

// plantedSolutions lists the anchored solutions of some small sides. Only those of side
// 13 are not all lines.
func plantedSolutions() (solutions []placement) {
	for _, part := range slices.Concat(anchored(5), anchored(7), anchored(11), anchored(13)) {
		for solution := range part {
			solutions = append(solutions, slices.Clone(solution))
		}
	}
	return solutions
}

func drawMove(t *rapid.T, solutions []placement) move {
	m := move{rows: slices.Clone(rapid.SampledFrom(solutions).Draw(t, "solution"))}
	coordinate := rapid.IntRange(0, len(m.rows)-1)
	if rapid.Bool().Draw(t, "spoilt") {
		a, b := coordinate.Draw(t, "a"), coordinate.Draw(t, "b")
		m.rows[a], m.rows[b] = m.rows[b], m.rows[a]
	}
	m.matrix = rapid.SampledFrom(similarities(m.board()).matrices).Draw(t, "matrix")
	m.shift = grid.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
	return m
}

func mapsKeepTheVerdict(_ context.Context, m move) error {
	b, queens := m.board(), grid.Cells(m.rows)
	similar := b.Affine(m.matrix, m.shift).Image(queens)
	for _, image := range [][]grid.Cell{similar, b.Linear(diagonalMap()).Image(similar)} {
		if b.IsSolution(image) != b.IsSolution(queens) {
			return claim.Refutef("only one of it and its image %v is a solution", image).Showing(b.Figure(queens), b.Figure(image))
		}
	}
	return nil
}
