package linear

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// A torus records which of its lines hold a queen.
type torus struct {
	side                           int
	columns, rows, rising, falling []bool
}

func newTorus(side int) *torus {
	lines := func() []bool { return make([]bool, side) }
	return &torus{side: side, columns: lines(), rows: lines(), rising: lines(), falling: lines()}
}

// add returns a + b modulo the side, for a, b >= 0 with a + b < 2 * side.
func (t *torus) add(a, b int) int {
	if a+b >= t.side {
		return a + b - t.side
	}
	return a + b
}

func (t *torus) empty() {
	clear(t.columns)
	clear(t.rows)
	clear(t.rising)
	clear(t.falling)
}

// place puts a queen on the cell and returns true, unless the cell is attacked.
func (t *torus) place(c grid.Cell) bool {
	rising, falling := t.add(c.X, t.side-c.Y), t.add(c.X, c.Y)
	if t.columns[c.X] || t.rows[c.Y] || t.rising[rising] || t.falling[falling] {
		return false
	}
	t.columns[c.X], t.rows[c.Y], t.rising[rising], t.falling[falling] = true, true, true, true
	return true
}

// solvedBy reports whether repeating the step from start lays down a solution. If so,
// solution holds the row of each column's queen, in two bytes: the side is below 2^16.
func (t *torus) solvedBy(start, step grid.Cell, solution []byte) bool {
	t.empty()
	c := start
	for range t.side {
		if !t.place(c) {
			return false
		}
		solution[2*c.X], solution[2*c.X+1] = byte(c.Y>>8), byte(c.Y)
		c = grid.Cell{X: t.add(c.X, step.X), Y: t.add(c.Y, step.Y)}
	}
	return true
}

// isToroidal reports whether the cells are a solution on the torus of the given side.
func isToroidal(side int, cells []grid.Cell) bool {
	board := newTorus(side)
	for _, c := range cells {
		if !board.place(c) {
			return false
		}
	}
	return len(cells) == side
}

// countProgressions counts linear solutions as sets of cells. A progression returns to
// its start, so it may begin at its one queen in the first column; and solutions that
// differ in that queen are different.
func countProgressions(ctx context.Context, n int) (uint64, error) {
	return parallel.Sum(ctx, label(side(n)), upTo(side(n)), func(y int) uint64 {
		board, solution := newTorus(side(n)), make([]byte, 2*side(n))
		found := map[string]bool{}
		for dx := range board.side {
			for dy := range board.side {
				// Looking first saves a copy of each solution that is known already.
				if board.solvedBy(grid.Cell{Y: y}, grid.Cell{X: dx, Y: dy}, solution) && !found[string(solution)] {
					found[string(solution)] = true
				}
			}
		}
		return uint64(len(found))
	})
}

// upTo returns 0, ..., n-1.
func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func label(side int) string { return fmt.Sprintf("side %d", side) }
