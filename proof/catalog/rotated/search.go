package rotated

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// countBySearch counts the fixed solutions straight from the definition: with each
// queen, such a solution holds all its images.
func (t turn) countBySearch(ctx context.Context) (uint64, error) {
	starts := t.extensions(nil)
	if t.board > 1 { // the first column leaves no choice, so share out the second
		var finer [][]grid.Cell
		for _, start := range starts {
			finer = append(finer, t.extensions(start)...)
		}
		starts = finer
	}
	return parallel.Sum(ctx, t.label(), starts, t.completions)
}

func (t turn) completions(placed []grid.Cell) uint64 {
	if len(placed) == t.board.Side() {
		return 1
	}
	var solutions uint64
	for _, grown := range t.extensions(placed) {
		solutions += t.completions(grown)
	}
	return solutions
}

// extensions returns each peaceful way to add a queen, with its images, to the first
// empty column.
func (t turn) extensions(placed []grid.Cell) [][]grid.Cell {
	x := 0
	for slices.ContainsFunc(placed, func(c grid.Cell) bool { return c.X == x }) {
		x++
	}
	var extensions [][]grid.Cell
	for y := range t.board.Side() {
		next := grid.Cell{X: x, Y: y}
		if !t.board.IsFree(next, placed) {
			continue
		}
		if grown := slices.Concat(placed, torus.Cycle(t.rotation(), next)); t.board.IsPeaceful(grown) {
			extensions = append(extensions, grown)
		}
	}
	return extensions
}
