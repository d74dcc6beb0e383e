package kings

import (
	"context"
	"fmt"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
)

// A stack is one strip on top of another.
type stack struct {
	blocks       int // in each strip
	upper, lower strip
}

// cells returns the kings of a strip whose lower row is y.
func (s strip) cells(blocks, y int) []grid.Cell {
	cells := make([]grid.Cell, blocks)
	for i := range cells {
		cells[i] = grid.Cell{X: 2 * i, Y: y}
		if i >= s.left {
			cells[i].X++
		}
		if s.low&(1<<i) == 0 {
			cells[i].Y++
		}
	}
	return cells
}

func (s stack) cells() []grid.Cell {
	return append(s.lower.cells(s.blocks, 0), s.upper.cells(s.blocks, 2)...)
}

func (s stack) String() string { return fmt.Sprintf("kings at %v on 4 x %d", s.cells(), 2*s.blocks) }

func (s stack) isPeaceful() bool { return subsets.Peaceful(s.cells(), attacks) }

// clashesStraightDown reports whether a low king has a high one in the block beneath.
func (s stack) clashesStraightDown() bool { return s.upper.low&^s.lower.low != 0 }

func (s stack) clashesOnlyAcrossCorners() bool { return !s.isPeaceful() && !s.clashesStraightDown() }

// drawStack draws any lower strip, and an upper one that is free, or has its low kings
// just where the lower strip has, or has as many as the strip rule allows.
func drawStack(t *rapid.T, maxBlocks int) stack {
	n := rapid.IntRange(1, maxBlocks).Draw(t, "blocks")
	s := stack{blocks: n, upper: drawStrip(t, n), lower: drawStrip(t, n)}
	lows := []blockSet{s.lower.low, s.lower.roomAbove(s.upper.left), s.upper.low}
	s.upper.low = rapid.SampledFrom(lows).Draw(t, "low kings above")
	return s
}

func drawStrip(t *rapid.T, blocks int) strip {
	s := strip{left: rapid.IntRange(0, blocks).Draw(t, "left kings")}
	for i := range blocks {
		if rapid.Bool().Draw(t, "low") {
			s.low |= 1 << i
		}
	}
	return s
}

func stripRuleMeansPeace(_ context.Context, s stack) error {
	allowed := s.upper.low&^s.lower.roomAbove(s.upper.left) == 0
	if peaceful := s.isPeaceful(); allowed != peaceful {
		return claim.Refutef("allowed is %t, but peaceful is %t", allowed, peaceful).
			Showing(grid.Board{Rows: 4, Columns: 2 * s.blocks}.Figure('K', s.cells()))
	}
	return nil
}
