package colouring

import (
	"context"
	"slices"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

// findBySearch looks for a colouring straight from the definition. A column needs all n
// colours, so they may be named after the rows that they take in the first column.
func findBySearch(ctx context.Context, n int) (colouring, error) {
	var firstClasses [][]grid.Cell
	newColouring(n).anyClass([]grid.Cell{{}}, func(class []grid.Cell) bool {
		firstClasses = append(firstClasses, slices.Clone(class))
		return false
	})
	results, err := parallel.Map(ctx, label(n), firstClasses, func(class []grid.Cell) colouring {
		if c := newColouring(n); c.completeWith(class, 0) {
			return c
		}
		return nil
	})
	for _, c := range results {
		if c != nil {
			return c, nil
		}
	}
	return nil, err
}

// completeWith gives the colour to the class, and tries to add all the higher colours.
// If it fails, it leaves the board as it was.
func (c colouring) completeWith(class []grid.Cell, colour int) bool {
	c.paint(colour, class...)
	next := colour + 1
	if next == len(c) {
		return true
	}
	start := append(make([]grid.Cell, 0, len(c)), grid.Cell{Y: next})
	if c.anyClass(start, func(class []grid.Cell) bool { return c.completeWith(class, next) }) {
		return true
	}
	c.paint(blank, class...)
	return false
}

// anyClass extends the queens, a column at a time and on blank cells, to each solution in
// turn, until one is accepted.
func (c colouring) anyClass(queens []grid.Cell, accept func([]grid.Cell) bool) bool {
	if len(queens) == len(c) {
		return accept(queens)
	}
	for y := range c {
		next := grid.Cell{X: len(queens), Y: y}
		if c.at(next) != blank || slices.ContainsFunc(queens, func(q grid.Cell) bool { return queen.Covers(q, next) }) {
			continue
		}
		if c.anyClass(append(queens, next), accept) {
			return true
		}
	}
	return false
}
