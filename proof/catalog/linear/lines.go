package linear

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/parallel"
	"example.com/openchess.git/proof/catalog/internal/grid"
)

// admissible reports whether k - 1, k and k + 1 are all coprime to the side, for k >= 1.
func admissible(k, side int) bool {
	return coprime(k-1, side) && coprime(k, side) && coprime(k+1, side)
}

func coprime(a, b int) bool { return factor.GCD(uint64(a), uint64(b)) == 1 }

// countSlopes counts the admissible k in 1..side, for side <= 2^30.
func countSlopes(ctx context.Context, side int) (uint64, error) {
	const batch = 1 << 16
	return parallel.Sum(ctx, label(side), grid.Indices((side+batch-1)/batch), func(i int) uint64 {
		var slopes uint64
		for k := i*batch + 1; k <= min((i+1)*batch, side); k++ {
			if admissible(k, side) {
				slopes++
			}
		}
		return slopes
	})
}

// A progression repeats a step on the torus of a side below 2^16.
type progression struct {
	side  int
	taken []bool // by column, row, rising diagonal and falling diagonal in turn
	rows  []byte // of each column's queen, in two bytes
}

func newProgression(side int) *progression {
	return &progression{side: side, taken: make([]bool, 4*side), rows: make([]byte, 2*side)}
}

// add returns a + b modulo the side, for a, b >= 0 with a + b < 2 * side.
func (p *progression) add(a, b int) int {
	if a+b >= p.side {
		return a + b - p.side
	}
	return a + b
}

// solves reports whether repeating the step from c lays down a solution. If so, p.rows holds it.
func (p *progression) solves(c, step grid.Cell) bool {
	n, taken := p.side, p.taken
	clear(taken)
	for range n {
		column, row, rising, falling := c.X, n+c.Y, 2*n+p.add(c.X, n-c.Y), 3*n+p.add(c.X, c.Y)
		if taken[column] || taken[row] || taken[rising] || taken[falling] {
			return false
		}
		taken[column], taken[row], taken[rising], taken[falling] = true, true, true, true
		p.rows[2*c.X], p.rows[2*c.X+1] = byte(c.Y>>8), byte(c.Y)
		c = grid.Cell{X: p.add(c.X, step.X), Y: p.add(c.Y, step.Y)}
	}
	return true
}

// countProgressions counts linear solutions as sets of cells. A progression returns to
// its start, so it may begin at its one queen in the first column; and solutions that
// differ in that queen are different.
func countProgressions(ctx context.Context, n int) (uint64, error) {
	return parallel.Sum(ctx, label(side(n)), grid.Indices(side(n)), func(y int) uint64 {
		p, found := newProgression(side(n)), map[string]bool{}
		for dx := range p.side {
			for dy := range p.side {
				// Looking first saves a copy of each solution that is known already.
				if p.solves(grid.Cell{Y: y}, grid.Cell{X: dx, Y: dy}) && !found[string(p.rows)] {
					found[string(p.rows)] = true
				}
			}
		}
		return uint64(len(found))
	})
}

func label(side int) string { return fmt.Sprintf("side %d", side) }
