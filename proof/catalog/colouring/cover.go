package colouring

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/exactcover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

// A bundle is one or more solutions, which a colouring takes as classes all together.
type bundle [][]grid.Cell

// findByCover looks for n solutions that cover the board.
func findByCover(ctx context.Context, n int) (colouring, error) {
	bundles, err := candidates(ctx, n)
	if err != nil {
		return nil, err
	}
	return findCover(ctx, n, bundles)
}

// candidates returns, each in a bundle of its own, the solutions that meet both long
// diagonals. No other is of use, since such a diagonal needs all n colours.
func candidates(ctx context.Context, n int) ([]bundle, error) {
	parts, err := parallel.Map(ctx, label(n), queen.Flat(n).Solutions(), func(part iter.Seq[[]int]) (bundles []bundle) {
		for rows := range part {
			if solution := grid.Cells(rows); meetsBothDiagonals(solution) {
				bundles = append(bundles, bundle{solution})
			}
		}
		return bundles
	})
	return slices.Concat(parts...), err
}

func meetsBothDiagonals(solution []grid.Cell) bool {
	isOnRising := func(c grid.Cell) bool { return c.X == c.Y }
	isOnFalling := func(c grid.Cell) bool { return c.X+c.Y == len(solution)-1 }
	return slices.ContainsFunc(solution, isOnRising) && slices.ContainsFunc(solution, isOnFalling)
}

// findCover returns a colouring that is made of whole bundles, or nil if there is none.
func findCover(ctx context.Context, n int, bundles []bundle) (colouring, error) {
	cover, found, err := jobs.First(ctx, label(n), coverProblem(n, bundles).Covers(ctx))
	if !found {
		return nil, err
	}
	slices.Sort(cover)
	c, colour := newColouring(n), 0
	for _, option := range cover {
		for _, class := range bundles[option] {
			c.paint(colour, class...)
			colour++
		}
	}
	return c, nil
}

// coverProblem has an item for each cell and an option for each bundle.
func coverProblem(n int, bundles []bundle) exactcover.Problem {
	problem := exactcover.Problem{Items: n * n, Options: make([][]int, len(bundles))}
	for i, b := range bundles {
		for _, cell := range slices.Concat(b...) {
			problem.Options[i] = append(problem.Options[i], cell.X*n+cell.Y)
		}
	}
	return problem
}

// findByShortcuts tries two kinds of regular colouring before the full search. Their
// failure shows nothing, so only the full search can answer no.
func findByShortcuts(ctx context.Context, n int) (colouring, error) {
	if c := linear(n, 2); c.isProper() {
		return c, nil
	}
	if n%4 == 0 {
		if c, err := findMirrored(ctx, n); c != nil || err != nil {
			return c, err
		}
	}
	return findByCover(ctx, n)
}

// linear gives (x, y) the colour y - slope*x modulo n, for slope >= 0.
func linear(n, slope int) colouring {
	c := newColouring(n)
	for _, cell := range c.cells() {
		c.paint((cell.Y+slope*(n-cell.X))%n, cell)
	}
	return c
}

// findMirrored looks for a colouring whose classes come in fours: a solution, its two
// mirror images and its half turn. A bundle that overlaps itself is in no cover.
func findMirrored(ctx context.Context, n int) (colouring, error) {
	singles, err := candidates(ctx, n)
	if err != nil {
		return nil, err
	}
	mirrors := orbit.Mirrors(n)
	var fours []bundle
	for _, single := range singles {
		if mirrors.IsCanonical(single[0]) {
			fours = append(fours, mirrors.Images(single[0]))
		}
	}
	return findCover(ctx, n, fours)
}
