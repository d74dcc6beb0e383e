package pawns

import (
	"context"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
)

// A pattern puts a pawn on the rising diagonal of each 2 x 2 block of a board:
// pattern[y][x] says whether it is on the upper cell. It has at least one block.
type pattern [][]bool

// isStaircase reports whether each upper pawn has only upper pawns above it and to its right.
func (p pattern) isStaircase() bool {
	for y, row := range p {
		for x, upper := range row {
			lowerToTheRight := x+1 < len(row) && !row[x+1]
			lowerAbove := y+1 < len(p) && !p[y+1][x]
			if upper && (lowerToTheRight || lowerAbove) {
				return false
			}
		}
	}
	return true
}

func (p pattern) cells() []grid.Cell {
	var cells []grid.Cell
	for y, row := range p {
		for x, upper := range row {
			cell := grid.Cell{X: 2 * x, Y: 2 * y}
			if upper {
				cell = grid.Cell{X: 2*x + 1, Y: 2*y + 1}
			}
			cells = append(cells, cell)
		}
	}
	return cells
}

// A placement has a pawn on each diagonal of each block. Those on the falling diagonals
// are given as they look with left and right exchanged.
type placement struct{ rising, falling pattern }

func (p placement) rows() int    { return 2 * len(p.rising) }
func (p placement) columns() int { return 2 * len(p.rising[0]) }

func (p placement) cells() []grid.Cell {
	cells := p.rising.cells()
	for _, mirrored := range p.falling.cells() {
		cells = append(cells, grid.Cell{X: p.columns() - 1 - mirrored.X, Y: mirrored.Y})
	}
	return cells
}

func (p placement) isPeaceful() bool { return subsets.Peaceful(p.cells(), attacks) }

func (p placement) String() string {
	return fmt.Sprintf("pawns at %v on %d x %d", p.cells(), p.rows(), p.columns())
}

// drawPlacement draws two staircases, and perhaps moves one pawn along its diagonal.
func drawPlacement(t *rapid.T, maxSide int) placement {
	blocks := rapid.IntRange(1, maxSide/2)
	m, n := blocks.Draw(t, "m"), blocks.Draw(t, "n")
	p := placement{rising: drawStaircase(t, m, n), falling: drawStaircase(t, m, n)}
	if rapid.Bool().Draw(t, "spoilt") {
		spoilt := rapid.SampledFrom([]pattern{p.rising, p.falling}).Draw(t, "pattern")
		y, x := rapid.IntRange(0, m-1).Draw(t, "y"), rapid.IntRange(0, n-1).Draw(t, "x")
		spoilt[y][x] = !spoilt[y][x]
	}
	return p
}

func drawStaircase(t *rapid.T, m, n int) pattern {
	uppers := rapid.SliceOfN(rapid.IntRange(0, n), m, m).Draw(t, "upper pawns in each row")
	slices.Sort(uppers)
	staircase := make(pattern, m)
	for y, count := range uppers {
		staircase[y] = slices.Concat(make([]bool, n-count), slices.Repeat([]bool{true}, count))
	}
	return staircase
}

func peaceMeansStaircases(_ context.Context, p placement) error {
	peaceful, staircases := p.isPeaceful(), p.rising.isStaircase() && p.falling.isStaircase()
	if peaceful != staircases {
		return claim.Refutef("peaceful is %t, but two staircases is %t", peaceful, staircases).
			Showing(grid.Board{Rows: p.rows(), Columns: p.columns()}.Figure('P', p.cells()))
	}
	return nil
}
