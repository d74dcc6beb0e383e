package toroidal

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

// countCanonical counts the solutions that are the least of their class. The least is
// always anchored, so no other needs a look.
func (g group) countCanonical(ctx context.Context) (uint64, error) {
	return sumAnchored(ctx, g.board, func(p placement) uint64 {
		if g.isCanonical(p) {
			return 1
		}
		return 0
	})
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
