package pebbling

import (
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/reports"
)

// A position lists the cells that hold a pebble, in any order.
type position []grid.Cell

func opening() position { return position{{X: 0, Y: 0}} }

func level(c grid.Cell) int { return c.X + c.Y }

func above(c grid.Cell) grid.Cell { return grid.Cell{X: c.X, Y: c.Y + 1} }

func rightOf(c grid.Cell) grid.Cell { return grid.Cell{X: c.X + 1, Y: c.Y} }

// canMove reports whether the i-th pebble has room to move.
func (p position) canMove(i int) bool {
	return !slices.Contains(p, above(p[i])) && !slices.Contains(p, rightOf(p[i]))
}

// move returns the position after the i-th pebble has moved.
func (p position) move(i int) position {
	next := append(make(position, 0, len(p)+1), p...)
	next[i] = above(p[i])
	return append(next, rightOf(p[i]))
}

// levels returns the lowest and the highest level that hold a pebble.
func (p position) levels() (lowest, highest int) {
	lowest = level(p[0])
	for _, c := range p {
		lowest, highest = min(lowest, level(c)), max(highest, level(c))
	}
	return lowest, highest
}

func (p position) figure() reports.Board {
	_, highest := p.levels()
	return grid.Square(highest+1).Figure('o', p)
}
