package toroidal

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// countByBurnside averages, over the group, the number of solutions that a map fixes.
func (g group) countByBurnside(ctx context.Context) (uint64, error) {
	b := g.board
	var fixed uint64
	for i, m := range g.matrices {
		shifts := unlikeShifts(b, m)
		alike := uint64(b.Side() * b.Side() / len(shifts))
		for _, shift := range shifts {
			var solutions uint64
			var err error
			if isIdentity := i == 0 && shift == (grid.Cell{}); isIdentity {
				solutions, err = countByCover(ctx, b)
			} else {
				solutions, err = b.FixedBy(b.Affine(m, shift)).Count(ctx, label(b))
			}
			if err != nil {
				return 0, err
			}
			fixed += alike * solutions
		}
	}
	return orbit.Burnside(fixed, g.order())
}

// unlikeShifts returns one cell t from each coset of the image of 1 - m. Moving the
// origin by v turns the map with shift t into that with shift t + (1 - m)*v, so all the
// maps of one coset fix equally many solutions.
func unlikeShifts(b torus.Board, m torus.Matrix) []grid.Cell {
	cells := b.Cells()
	image := map[grid.Cell]bool{}
	for _, v := range cells {
		image[b.Apply(torus.Matrix{A: 1 - m.A, B: -m.B, C: -m.C, D: 1 - m.D}, v)] = true
	}
	var shifts []grid.Cell
	seen := map[grid.Cell]bool{}
	for _, t := range cells {
		if seen[t] {
			continue
		}
		shifts = append(shifts, t)
		for move := range image {
			seen[b.Add(t, move)] = true
		}
	}
	return shifts
}
