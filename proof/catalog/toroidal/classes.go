package toroidal

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// A group is every map v -> m*v + t, where m is one of its matrices and t is any cell.
type group struct {
	board    torus.Board
	matrices []torus.Matrix // all different modulo N, the identity first
}

// congruences returns the shifts, turns and mirrors: 8N^2 maps for N >= 3.
func congruences(b torus.Board) group { return scaledSquare(b, []int{1}) }

// similarities adds the scalings by units: 4*phi(N)*N^2 maps for odd N >= 3.
func similarities(b torus.Board) group { return scaledSquare(b, b.Units()) }

// scaledSquare multiplies the 8 symmetries of the square by each of the factors.
func scaledSquare(b torus.Board, factors []int) group {
	square := []torus.Matrix{
		{A: 1, D: 1}, {A: 1, D: -1}, {A: -1, D: 1}, {A: -1, D: -1},
		{B: 1, C: 1}, {B: 1, C: -1}, {B: -1, C: 1}, {B: -1, C: -1},
	}
	g := group{board: b}
	for _, f := range factors {
		for _, m := range square {
			if scaled := b.Scale(f, m); !slices.Contains(g.matrices, scaled) {
				g.matrices = append(g.matrices, scaled)
			}
		}
	}
	return g
}

func (g group) order() uint64 { return uint64(len(g.matrices)) * uint64(g.board*g.board) }

// diagonalMap is (x, y) -> (x-y, x+y), which for odd N swaps the diagonals with the rows
// and columns. It keeps solutions, but neither group is defined to hold it.
func diagonalMap() torus.Matrix { return torus.Matrix{A: 1, B: -1, C: 1, D: 1} }

// countCanonical counts the solutions that are the least of their class. The least is
// always anchored, so no other needs a look.
func (g group) countCanonical(ctx context.Context) (uint64, error) {
	return jobs.Count(ctx, label(g.board), anchored(g.board), g.isCanonical)
}

func (g group) isCanonical(solution placement) bool {
	for image := range g.anchoredImages(solution) {
		if slices.Compare(image, solution) < 0 {
			return false
		}
	}
	return true
}

// anchoredImages yields the image of a solution under each map that puts one of its
// queens on (0, 0). It reuses the placement.
func (g group) anchoredImages(solution placement) iter.Seq[placement] {
	return func(yield func(placement) bool) {
		b := g.board
		turned, image := make(placement, b), make(placement, b)
		for _, m := range g.matrices {
			for x, y := range solution {
				c := b.Apply(m, grid.Cell{X: x, Y: y})
				turned[c.X] = c.Y
			}
			for anchor := range turned {
				for x := range image {
					image[x] = b.Wrap(turned[b.Wrap(anchor+x)] - turned[anchor])
				}
				if !yield(image) {
					return
				}
			}
		}
	}
}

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
