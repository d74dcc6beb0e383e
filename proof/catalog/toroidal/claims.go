package toroidal

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	planted := sync.OnceValue(plantedSolutions)
	return []claim.Claim{{
		ID:        "toroidal-queens/polya",
		Gist:      "Solvable just when n is coprime to 6",
		Statement: "Polya's theorem: the torus of side n has a solution exactly when neither 2 nor 3 divides n.",
		Note: "The first check searches with bit masks, which do not assume the theorem. " +
			"The second tests that the line y = 2x is a solution on just those sides.",
		Checks: []claim.Check{
			claim.Range{Over: "sides", From: 1, To: claim.PerDepth{Quick: 14, Standard: 16, Deep: 19}, Holds: polyaHolds},
			claim.Range{Over: "sides", From: 1, To: claim.PerDepth{Quick: 100, Standard: 300, Deep: 1000}, Holds: knightsLineFits},
		},
	}, {
		ID:        "toroidal-queens/prime-remainder",
		Gist:      "On a prime side, p(p-3) modulo p^2",
		Statement: "On a prime side p >= 5, the number of solutions is p(p-3) more than a multiple of p^2.",
		Note:      "There are p(p-3) straight lines among the solutions, and every other solution has p^2 different shifts.",
		Checks: []claim.Check{
			primeRemainder(5), primeRemainder(7), primeRemainder(11), primeRemainder(13), primeRemainder(17),
		},
	}, {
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
	}, {
		ID:        "toroidal-queens/class-sizes",
		Gist:      "The class sizes add up",
		Statement: "For either group, the sizes of the classes add up to the number of solutions.",
		Note:      "A class's size is the group's order divided by the number of maps that leave its least member unchanged.",
		Checks: []claim.Check{claim.Range{
			Over: "sides", From: 1, To: claim.PerDepth{Quick: 13, Standard: 13, Deep: 17}, Holds: classSizesAddUp,
		}},
	}, {
		ID:         "toroidal-queens/misprinted-side",
		Gist:       "A062166 is for the side 2n+1",
		Statement:  "The terms of A062166 are for the side 2n+1, so a(1) = 1 says that the torus of side 3 has one class.",
		Note:       "The title says so at oeisdata commit 1ebf49cffb40. The terms are right for the side 2n-1.",
		KnownFalse: true,
		Checks:     []claim.Check{claim.Witness{Of: "the torus of side 3", Holds: sideThreeHasOneClass}},
	}}
}

func polyaHolds(ctx context.Context, n int) error {
	solutions, err := countByMasks(ctx, torus.Board(n))
	if err == nil && (solutions > 0) != torus.Board(n).IsCoprimeToSix() {
		return claim.Refutef("there are %d solutions", solutions)
	}
	return err
}

func knightsLineFits(_ context.Context, n int) error {
	b := torus.Board(n)
	if line := b.Line(2, 0); b.IsSolution(line) != b.IsCoprimeToSix() {
		return claim.Refutef("the line y = 2x breaks the rule").Showing(b.Figure(line))
	}
	return nil
}

func primeRemainder(b torus.Board) claim.Witness {
	return claim.Witness{Of: "the " + label(b), Holds: func(ctx context.Context) error {
		solutions, err := countByCover(ctx, b)
		if p := uint64(b); err == nil && solutions%(p*p) != p*(p-3) {
			return claim.Refutef("%d solutions leave the remainder %d", solutions, solutions%(p*p))
		}
		return err
	}}
}

func classSizesAddUp(ctx context.Context, n int) error {
	b := torus.Board(n)
	solutions, err := countByCover(ctx, b)
	if err != nil {
		return err
	}
	for _, g := range []group{congruences(b), similarities(b)} {
		members, err := jobs.Sum(ctx, label(b), anchored(b), g.classSizeIfCanonical)
		if err != nil {
			return err
		}
		if members != solutions {
			return claim.Refutef("under %d maps the classes hold %d solutions, but there are %d", g.order(), members, solutions)
		}
	}
	return nil
}

func (g group) classSizeIfCanonical(solution placement) uint64 {
	if !g.isCanonical(solution) {
		return 0
	}
	var fixing uint64
	for image := range g.anchoredImages(solution) {
		if slices.Equal(image, solution) {
			fixing++
		}
	}
	return g.order() / fixing
}

func sideThreeHasOneClass(ctx context.Context) error {
	const b, printed = torus.Board(3), 1
	classes, err := similarities(b).countCanonical(ctx)
	if err != nil || classes == printed {
		return err
	}
	queens := []grid.Cell{{}}
	board := b.Figure(queens)
	board.Caption = "One queen, and the cells that it attacks."
	for _, cell := range b.Cells() {
		if cell != queens[0] && !b.IsFree(cell, queens) {
			board.Pieces = append(board.Pieces, cell.Piece('x'))
		}
	}
	return claim.Refutef("it has %d classes", classes).Showing(board)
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
