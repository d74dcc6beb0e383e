package toroidal

import (
	"slices"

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
