package endgame

import (
	"context"
	"sync"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
)

// A shelf keeps solved tables, so that a drawn board is solved once. The zero shelf is empty.
type shelf struct{ tables sync.Map }

func (s *shelf) table(ctx context.Context, b board) (table, error) {
	if kept, ok := s.tables.Load(b); ok {
		return kept.(table), nil
	}
	t, err := solveBackwards(ctx, b)
	if err == nil {
		s.tables.Store(b, t)
	}
	return t, err
}

// sampledPositions tests a property on positions that are legal for White.
func sampledPositions(holds func(context.Context, *shelf, position) error) claim.Sampled[position] {
	var tables shelf
	return claim.Sampled[position]{
		Over:    "positions",
		Cases:   claim.PerDepth{Quick: 400, Standard: 3000, Deep: 50000},
		MaxSize: claim.PerDepth{Quick: 5, Standard: 6, Deep: 9},
		Draw:    drawPosition,
		Size:    func(p position) int { return int(max(p.board.rows, p.board.columns)) },
		Classes: []claim.Class[position]{
			{Name: "mate in one", Least: 20, Has: position.matesInOne},
			{Name: "longer mate", Least: 20, Has: func(p position) bool { return p.board.rows > 2 && !p.matesInOne() }},
			{Name: "rook attacked", Least: 10, Has: func(p position) bool { return p.black.touches(p.rook) }},
			{Name: "two rows", Least: 10, Has: func(p position) bool { return p.board.rows == 2 }},
		},
		Holds: func(ctx context.Context, p position) error { return holds(ctx, &tables, p) },
	}
}

// drawPosition draws the pieces freely, or plants what is often a mate in one: the kings
// face each other, with the black one on the lower edge.
func drawPosition(t *rapid.T, maxSide int) position {
	b := newBoard(rapid.IntRange(2, maxSide).Draw(t, "rows"), rapid.IntRange(3, maxSide).Draw(t, "columns"))
	cells := b.cells()
	black := rapid.SampledFrom(cells).Draw(t, "black king")
	kings := cells
	if b.rows > 2 && rapid.Bool().Draw(t, "planted") {
		black.y = 0
		kings = []cell{{black.x, 2}}
	}
	var legal []position
	for _, king := range kings {
		for _, rook := range cells {
			if p := (position{b, king, rook, black}); p.legalForWhite() {
				legal = append(legal, p)
			}
		}
	}
	if len(legal) == 0 {
		t.Skip("the black king touches every cell")
	}
	return rapid.SampledFrom(legal).Draw(t, "position")
}

func (p position) matesInOne() bool {
	for next := range p.whiteMoves {
		if next.isMate() {
			return true
		}
	}
	return false
}

func (p position) isMate() bool {
	for range p.blackMoves {
		return false
	}
	return p.inCheck()
}

func followsBestPlay(ctx context.Context, tables *shelf, p position) error {
	t, err := tables.table(ctx, p.board)
	if err != nil {
		return err
	}
	best := 0 // a draw, until a move wins
	for next := range p.whiteMoves {
		if rest, lost := t.longestDefence(next); lost && (best == 0 || rest+1 < best) {
			best = rest + 1
		}
	}
	if t.depth(p) != best {
		return claim.Refutef("its depth is %d, but best play gives %d", t.depth(p), best).Showing(p.figure())
	}
	return nil
}

// longestDefence returns the greatest depth that Black can move to, unless Black can draw.
func (t table) longestDefence(p position) (depth int, lost bool) {
	for next := range p.blackMoves {
		if t.depth(next) == 0 {
			return 0, false
		}
		depth = max(depth, t.depth(next))
	}
	return depth, depth > 0 || p.isMate()
}

func symmetriesKeepTheDepth(ctx context.Context, tables *shelf, p position) error {
	t, err := tables.table(ctx, p.board)
	if err != nil {
		return err
	}
	for _, image := range p.images() {
		other, err := tables.table(ctx, image.board)
		if err != nil {
			return err
		}
		if other.depth(image) != t.depth(p) {
			return claim.Refutef("its depth is %d, but that of its image is %d", t.depth(p), other.depth(image)).
				Showing(p.figure(), image.figure())
		}
	}
	return nil
}

// images returns the two mirror images and the transpose, which generate every symmetry.
func (p position) images() []position {
	image := func(b board, move func(cell) cell) position {
		return position{b, move(p.king), move(p.rook), move(p.black)}
	}
	b := p.board
	return []position{
		image(b, func(c cell) cell { return cell{b.columns - 1 - c.x, c.y} }),
		image(b, func(c cell) cell { return cell{c.x, b.rows - 1 - c.y} }),
		image(board{rows: b.columns, columns: b.rows}, func(c cell) cell { return cell{c.y, c.x} }),
	}
}
