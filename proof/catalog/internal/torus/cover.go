package torus

import (
	"context"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/exactcover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/orbit"
)

// Lines returns the four lines through each cell. The 4N lines are numbered from 0:
// columns, rows, falling diagonals, rising diagonals.
func (b Board) Lines(cells ...grid.Cell) []int {
	n := b.Side()
	lines := make([]int, 0, 4*len(cells))
	for _, c := range cells {
		lines = append(lines, c.X, n+c.Y, 2*n+b.Wrap(c.X+c.Y), 3*n+b.Wrap(c.X-c.Y))
	}
	return lines
}

// FixedBy returns the problem of covering each of the 4N lines once with cycles of m. Its covers are
// the solutions that m leaves unchanged.
func (b Board) FixedBy(m orbit.Map) exactcover.Problem {
	problem := exactcover.Problem{Items: 4 * b.Side()}
	for _, cycle := range b.cycles(m) {
		// A cycle that attacks itself lists a line twice, and so is in no cover.
		problem.Options = append(problem.Options, b.Lines(cycle...))
	}
	return problem
}

// SolutionsFixedBy lists the solutions that m leaves unchanged, each in the order of [grid.Compare].
func (b Board) SolutionsFixedBy(ctx context.Context, label string, m orbit.Map) ([][]grid.Cell, error) {
	covers, err := jobs.All(ctx, label, b.FixedBy(m).Covers(ctx))
	cycles, solutions := b.cycles(m), make([][]grid.Cell, len(covers))
	for i, cover := range covers {
		for _, option := range cover {
			solutions[i] = append(solutions[i], cycles[option]...)
		}
		slices.SortFunc(solutions[i], grid.Compare)
	}
	return solutions, err
}

// cycles returns each cycle of m once, from its least cell.
func (b Board) cycles(m orbit.Map) (cycles [][]grid.Cell) {
	seen := make([]bool, b*b)
	for i, start := range b.Cells() {
		if !seen[i] {
			cycle := Cycle(m, start)
			for _, c := range cycle {
				seen[c.X*b.Side()+c.Y] = true
			}
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}
