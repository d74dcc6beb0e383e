package moebius

import (
	"context"
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
)

// A ray is a cell and a direction of travel.
type ray struct {
	at     grid.Cell
	dx, dy int
}

// A board is a side with a rule for rays. No two rays advance to the same one, so a
// ray that never ends comes back to how it began.
type board struct {
	side    int
	advance func(side int, r ray) (next ray, onBoard bool)
}

func strip(side int) board { return board{side, advanceOnStrip} }

func advanceOnStrip(side int, r ray) (ray, bool) {
	r.at = grid.Cell{X: r.at.X + r.dx, Y: r.at.Y + r.dy}
	if r.at.Y < 0 || r.at.Y >= side {
		return r, false
	}
	if r.at.X < 0 || r.at.X >= side {
		r.at = grid.Cell{X: (r.at.X + side) % side, Y: side - 1 - r.at.Y}
		r.dy = -r.dy
	}
	return r, true
}

// queens returns the number of queens in a solution, which is the number of bands.
func (b board) queens() int { return (b.side + 1) / 2 }

func (b board) cells() []grid.Cell { return grid.Square(b.side).Cells() }

// attacked returns the other cells on the queen's 8 rays, some of them more than once.
func (b board) attacked(queen grid.Cell) []grid.Cell {
	var cells []grid.Cell
	for _, d := range [][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		start := ray{queen, d[0], d[1]}
		for r, onBoard := b.advance(b.side, start); onBoard && r != start; r, onBoard = b.advance(b.side, r) {
			if r.at != queen {
				cells = append(cells, r.at)
			}
		}
	}
	return cells
}

func label(side int) string { return fmt.Sprintf("side %d", side) }

// countPeaceful counts solutions straight from the definition.
func (b board) countPeaceful(ctx context.Context) (uint64, error) {
	attacks := map[[2]grid.Cell]bool{} // whether either of the two attacks the other
	for _, queen := range b.cells() {
		for _, target := range b.attacked(queen) {
			attacks[[2]grid.Cell{queen, target}], attacks[[2]grid.Cell{target, queen}] = true, true
		}
	}
	return subsets.Count(ctx, b.cells(), func(p, q grid.Cell) bool { return attacks[[2]grid.Cell{p, q}] }, b.queens())
}

func countBySearch(ctx context.Context, n int) (uint64, error) { return strip(n).countPeaceful(ctx) }
