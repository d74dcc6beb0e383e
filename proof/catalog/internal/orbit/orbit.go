// Package orbit counts sets of cells up to symmetry, in two ways that share only the
// group: by canonical forms, and by Burnside's lemma.
package orbit

import (
	"fmt"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A Map permutes the cells of a board.
type Map func(grid.Cell) grid.Cell

// A Group lists its maps, the identity among them.
type Group []Map

// Square returns the 8 symmetries of the board of side n, the identity first.
func Square(n int) Group {
	var group Group
	for _, transpose := range []bool{false, true} {
		for _, flipX := range []bool{false, true} {
			for _, flipY := range []bool{false, true} {
				group = append(group, func(c grid.Cell) grid.Cell {
					if transpose {
						c.X, c.Y = c.Y, c.X
					}
					if flipX {
						c.X = n - 1 - c.X
					}
					if flipY {
						c.Y = n - 1 - c.Y
					}
					return c
				})
			}
		}
	}
	return group
}

// Image returns the image of a set, sorted by [grid.Compare].
func (m Map) Image(set []grid.Cell) []grid.Cell {
	image := make([]grid.Cell, len(set))
	for i, cell := range set {
		image[i] = m(cell)
	}
	slices.SortFunc(image, grid.Compare)
	return image
}

// Canonical returns the least image of a set: the same for every set of its orbit.
func (g Group) Canonical(set []grid.Cell) []grid.Cell {
	least := g[0].Image(set)
	for _, m := range g[1:] {
		if image := m.Image(set); grid.CompareSets(image, least) < 0 {
			least = image
		}
	}
	return least
}

// IsCanonical reports whether a sorted set is the least of its orbit.
func (g Group) IsCanonical(set []grid.Cell) bool {
	return !slices.ContainsFunc(g, func(m Map) bool {
		return grid.CompareSets(m.Image(set), set) < 0
	})
}

// Burnside returns the number of orbits, given the number of sets that each map fixes,
// summed over a group of the given order. A sum that the order does not divide is wrong.
func Burnside(fixed, order uint64) (uint64, error) {
	if fixed%order != 0 {
		return 0, fmt.Errorf("%d fixed sets are no multiple of the group's order, %d", fixed, order)
	}
	return fixed / order, nil
}
