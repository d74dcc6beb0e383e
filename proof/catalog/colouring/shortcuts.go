package colouring

import (
	"context"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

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
		c.paint(cell, (cell.Y+slope*(n-cell.X))%n)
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
	leftRight := orbit.Map(func(c grid.Cell) grid.Cell { return grid.Cell{X: n - 1 - c.X, Y: c.Y} })
	upDown := orbit.Map(func(c grid.Cell) grid.Cell { return grid.Cell{X: c.X, Y: n - 1 - c.Y} })
	var fours []bundle
	for _, single := range singles {
		solution := single[0]
		mirrored := leftRight.Image(solution)
		four := bundle{solution, mirrored, upDown.Image(solution), upDown.Image(mirrored)}
		if isLeast := slices.Equal(solution, slices.MinFunc(four, grid.CompareSets)); isLeast {
			fours = append(fours, four)
		}
	}
	return findCover(ctx, n, fours)
}
