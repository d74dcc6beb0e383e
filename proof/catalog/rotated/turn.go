package rotated

import (
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/orbit"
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
