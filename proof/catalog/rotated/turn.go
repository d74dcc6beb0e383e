package rotated

import (
	"context"
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

// A turn is R(x, y) = (h*(x-y), h*(x+y)) on the torus of side N = 8n+1, where 2*h*h = 1.
// R^2 is the quarter turn, so every cycle but that of (0, 0) has 8 cells.
type turn struct {
	n     int
	board torus.Board
	h     int
}

// newTurn returns the turn for the least square root of 2, and false if there is none.
// Below n = 20 the only other root is its negative, which fixes the same solutions.
func newTurn(n int) (turn, bool) {
	b := torus.Board(8*n + 1)
	for root := range b.Side() {
		if b.Wrap(root*root-2) == 0 {
			half := (b.Side() + 1) / 2
			return turn{n: n, board: b, h: b.Wrap(root * half)}, true
		}
	}
	return turn{}, false
}

func (t turn) rotation() orbit.Map {
	return t.board.Linear(torus.Matrix{A: t.h, B: -t.h, C: t.h, D: t.h})
}

func (t turn) mirror() orbit.Map { return t.board.Linear(torus.Matrix{A: 1, D: -1}) }

func (t turn) label() string { return fmt.Sprintf("turn of side %d", t.board) }

// countBySearch counts the fixed solutions straight from the definition.
func (t turn) countBySearch(ctx context.Context) (uint64, error) {
	return queen.Search{Side: t.board.Side(), Covers: t.board.Covers, FixedBy: t.rotation()}.Count(ctx, t.label())
}

func (t turn) fixedSolutions(ctx context.Context) ([][]grid.Cell, error) {
	return t.board.SolutionsFixedBy(ctx, t.label(), t.rotation())
}

// countByCycles counts the exact covers of the 4N lines by cycles of the turn.
func (t turn) countByCycles(ctx context.Context) (uint64, error) {
	return t.board.FixedBy(t.rotation()).Count(ctx, t.label())
}

// countPartitionsByCycles divides the number of fixed solutions by 2^n.
func (t turn) countPartitionsByCycles(ctx context.Context) (uint64, error) {
	solutions, err := t.countByCycles(ctx)
	if err != nil {
		return 0, err
	}
	if solutions%(1<<t.n) != 0 {
		return 0, fmt.Errorf("%d fixed solutions are no multiple of 2^%d", solutions, t.n)
	}
	return solutions >> t.n, nil
}
