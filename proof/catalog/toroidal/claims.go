package toroidal

import (
	"context"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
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
	}, symmetry(), {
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
