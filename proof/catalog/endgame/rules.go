package endgame

import (
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/reports"
)

// A board has sides in 1..100, so that a step or a distance fits in an int8.
type board struct{ rows, columns int8 }

func newBoard(rows, columns int) board { return board{int8(rows), int8(columns)} }

func (b board) String() string { return fmt.Sprintf("%d x %d", b.rows, b.columns) }

func (b board) area() int { return int(b.rows) * int(b.columns) }

func (b board) has(c cell) bool { return 0 <= c.x && c.x < b.columns && 0 <= c.y && c.y < b.rows }

// cells returns every cell, in the order of their numbers.
func (b board) cells() []cell {
	cells := make([]cell, 0, b.area())
	for y := range b.rows {
		for x := range b.columns {
			cells = append(cells, cell{x, y})
		}
	}
	return cells
}

func (b board) number(c cell) int { return int(c.y)*int(b.columns) + int(c.x) }

// A cell is a [grid.Cell] in two bytes, since a solver queues millions of them.
type cell struct{ x, y int8 }

func (c cell) wide() grid.Cell { return grid.Cell{X: int(c.x), Y: int(c.y)} }

func (c cell) plus(step cell) cell { return cell{c.x + step.x, c.y + step.y} }

// touches reports whether the cells are the same, or a king's step apart.
func (c cell) touches(d cell) bool {
	dx, dy := c.x-d.x, c.y-d.y
	return -1 <= dx && dx <= 1 && -1 <= dy && dy <= 1
}

var (
	rookSteps = [...]cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	kingSteps = [...]cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
)

// A position holds the white king, the white rook and the black king. If the last two
// share a cell, the rook has been taken.
type position struct {
	board             board
	king, rook, black cell
}

func (p position) String() string {
	return fmt.Sprintf("white king %v, rook %v, black king %v on %v", p.king.wide(), p.rook.wide(), p.black.wide(), p.board)
}

func (p position) figure() reports.Board {
	return reports.Board{
		Columns: int(p.board.columns), Rows: int(p.board.rows),
		Pieces:  []reports.Piece{p.king.wide().Piece('K'), p.rook.wide().Piece('R'), p.black.wide().Piece('k')},
		Caption: "White (K, R) to move",
	}
}

// legalForBlack reports whether the position, with its rook, can have Black to move.
func (p position) legalForBlack() bool {
	return p.rook != p.king && p.rook != p.black && !p.king.touches(p.black)
}

// legalForWhite reports whether the position, with its rook, can have White to move.
func (p position) legalForWhite() bool { return p.legalForBlack() && !p.inCheck() }

// inCheck reports whether the rook attacks the black king. The white king can block it.
func (p position) inCheck() bool {
	if p.rook.x == p.black.x {
		return p.rook != p.black && (p.king.x != p.rook.x || !between(p.rook.y, p.king.y, p.black.y))
	}
	return p.rook.y == p.black.y && (p.king.y != p.rook.y || !between(p.rook.x, p.king.x, p.black.x))
}

func between(a, middle, b int8) bool { return min(a, b) < middle && middle < max(a, b) }

// whiteMoves yields the positions after each move of the white king or rook.
func (p position) whiteMoves(yield func(position) bool) {
	for _, step := range &kingSteps {
		to := p.king.plus(step)
		if p.board.has(to) && to != p.rook && !to.touches(p.black) && !yield(position{p.board, to, p.rook, p.black}) {
			return
		}
	}
	for _, step := range &rookSteps {
		for to := p.rook.plus(step); p.board.has(to) && to != p.king && to != p.black; to = to.plus(step) {
			if !yield(position{p.board, p.king, to, p.black}) {
				return
			}
		}
	}
}

// blackMoves yields the positions after each legal move of Black, captures included.
func (p position) blackMoves(yield func(position) bool) {
	for _, step := range &kingSteps {
		next := position{p.board, p.king, p.rook, p.black.plus(step)}
		if p.board.has(next.black) && !next.black.touches(p.king) && !next.inCheck() && !yield(next) {
			return
		}
	}
}
