package colouring

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/exactcover"
	"example.com/openchess.git/proof/catalog/internal/grid"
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
	parts, err := parallel.Map(ctx, label(n), queen.Prefixes(n), func(prefix []int) []bundle {
		var bundles []bundle
		for rows := range queen.Extensions(n, prefix, n) {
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
	cover, found, err := coverProblem(n, bundles).First(ctx, label(n))
	if !found {
		return nil, err
	}
	var classes [][]grid.Cell
	for _, option := range cover {
		classes = append(classes, bundles[option]...)
	}
	return fromClasses(n, classes), nil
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
