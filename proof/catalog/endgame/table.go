package endgame

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/proof/claim"
)

// A table holds the depth of each position of a board with White to move: the number of
// White's moves to mate. It is 0 where the position is drawn or illegal, or the rook is
// taken. Depths stay near rows + columns, so a byte holds them.
type table struct {
	board  board
	depths []uint8 // by index
}

// A solver fills the table of a board.
type solver func(context.Context, board) (table, error)

func newTable(b board) table { return table{b, make([]uint8, b.indices())} }

// indices is the length of a table. It is below 2^31 for an area of up to 1290.
func (b board) indices() int { return b.area() * b.area() * b.area() }

func (p position) index() int {
	b := p.board
	return (b.number(p.king)*b.area()+b.number(p.black))*b.area() + b.number(p.rook)
}

func (t table) depth(p position) int { return int(t.depths[p.index()]) }

// longest returns the greatest depth.
func (t table) longest() int { return int(slices.Max(t.depths)) }

// deepest returns the first position of the greatest depth.
func (t table) deepest() position {
	i, cells := slices.Index(t.depths, slices.Max(t.depths)), t.board.cells()
	area := len(cells)
	return position{t.board, cells[i/area/area], cells[i%area], cells[i/area%area]}
}

// withKingOn yields the positions that are legal for Black and have the white king there.
func (b board) withKingOn(king cell) iter.Seq[position] {
	cells := b.cells()
	return func(yield func(position) bool) {
		for _, black := range cells {
			for _, rook := range cells {
				if p := (position{b, king, rook, black}); p.legalForBlack() && !yield(p) {
					return
				}
			}
		}
	}
}

// whiteToMove yields the positions that are legal for White.
func (b board) whiteToMove(yield func(position) bool) {
	for _, king := range b.cells() {
		for p := range b.withKingOn(king) {
			if p.legalForWhite() && !yield(p) {
				return
			}
		}
	}
}

// counter gives the greatest depth on the n x n board, for n <= last.
func (solve solver) counter(last int) claim.Counter {
	return claim.Search(last, func(ctx context.Context, n int) (uint64, error) {
		t, err := solve(ctx, newBoard(n, n))
		if err != nil {
			return 0, err
		}
		return uint64(t.longest()), nil
	})
}
