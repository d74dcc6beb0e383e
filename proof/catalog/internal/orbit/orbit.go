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

// Identity is the map that moves no cell.
func Identity(c grid.Cell) grid.Cell { return c }

// Transpose is the mirror in the diagonal through (0, 0).
func Transpose(c grid.Cell) grid.Cell { return grid.Cell{X: c.Y, Y: c.X} }

// Mirrors returns the identity, the two mirrors and the half turn of the board of side n.
func Mirrors(n int) Group {
	leftRight := func(c grid.Cell) grid.Cell { return grid.Cell{X: n - 1 - c.X, Y: c.Y} }
	upDown := func(c grid.Cell) grid.Cell { return grid.Cell{X: c.X, Y: n - 1 - c.Y} }
	return Group{Identity, leftRight, upDown, func(c grid.Cell) grid.Cell { return upDown(leftRight(c)) }}
}

// Square returns the 8 symmetries of the board of side n, the identity first.
func Square(n int) Group {
	group := Mirrors(n)
	for _, mirror := range Mirrors(n) {
		group = append(group, func(c grid.Cell) grid.Cell { return mirror(Transpose(c)) })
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

// Images returns the image of a set under each map.
func (g Group) Images(set []grid.Cell) (images [][]grid.Cell) {
	for _, m := range g {
		images = append(images, m.Image(set))
	}
	return images
}

// Fixing returns the number of maps that leave a sorted set unchanged.
func (g Group) Fixing(set []grid.Cell) (maps uint64) {
	for _, image := range g.Images(set) {
		if slices.Equal(image, set) {
			maps++
		}
	}
	return maps
}

// Canonical returns the least image of a set: the same for every set of its orbit.
func (g Group) Canonical(set []grid.Cell) []grid.Cell {
	return slices.MinFunc(g.Images(set), grid.CompareSets)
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
