package riders

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func puzzleClaims() []claim.Claim {
	cases := claim.PerDepth{Quick: 200, Standard: 1000, Deep: 20000}
	slanted := claim.Class[puzzle]{Name: "slanted move on an oblong", Least: 15, Has: puzzle.tellsRowsFromColumns}
	tooLong := claim.Class[puzzle]{Name: "move too long for the board", Least: 10, Has: puzzle.hasMoveTooLong}
	several := claim.Class[puzzle]{Name: "several moves that fit", Least: 30, Has: puzzle.hasSeveralMovesThatFit}
	return []claim.Claim{{
		ID:   "riders/one-move",
		Gist: "With one move, a product over lines",
		Statement: "If a rider's only move cuts a rectangle into lines, N(l) of them with l cells, then the count of q riders " +
			"is the coefficient of x^q in the product of all (1 + lx)^N(l).",
		Note: "On m x n, the move (c, d) has R(l) = max(0, m - (l-1)|c|) max(0, n - (l-1)|d|) runs of l cells, " +
			"and N(l) = R(l) - 2R(l+1) + R(l+2).",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "moves and rectangles, with 2 to 5 pieces", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 6, Standard: 7, Deep: 9},
			Draw:    drawPuzzles(1, 5), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, tooLong},
			Holds:   oneMoveFormulaHolds,
		}},
	}, {
		ID:   "riders/two-pieces",
		Gist: "The count for any two riders",
		Statement: "Two riders of any kind can be placed on m x n in C(mn, 2) ways, " +
			"less one for each run of two or more cells along a move.",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "sets of moves and rectangles", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 10, Standard: 16, Deep: 30},
			Draw:    drawPuzzles(8, 2), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, tooLong, several},
			Holds:   twoPieceFormulaHolds,
		}},
	}, {
		ID:        "riders/symmetry",
		Gist:      "Mirrored moves give the same count",
		Statement: "The count stays the same if the moves are mirrored, or if rows and columns change places in moves and board.",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "sets of moves and rectangles, with 2 to 4 pieces", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 6, Standard: 7, Deep: 9},
			Draw:    drawPuzzles(5, 4), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, several},
			Holds:   symmetriesKeepTheCount,
		}},
	}, {
		ID:        "riders/monotonic",
		Gist:      "More room never lowers the count",
		Statement: "Taking a move away from the rider, or adding a row or a column to the board, never lowers the count.",
		Checks: []claim.Check{claim.Sampled[puzzle]{
			Over: "sets of moves and rectangles, with 2 to 4 pieces", Cases: cases,
			MaxSize: claim.PerDepth{Quick: 6, Standard: 7, Deep: 9},
			Draw:    drawPuzzles(5, 4), Size: puzzle.size,
			Classes: []claim.Class[puzzle]{slanted, several},
			Holds:   freedomNeverLowersTheCount,
		}},
	}}
}

const longestDrawnMove = 4

// A puzzle asks for the number of ways to place q riders on a board.
type puzzle struct {
	rider rider
	q     int
	board grid.Board
}

func (p puzzle) String() string {
	return fmt.Sprintf("%d riders with the moves %v on %v", p.q, p.rider, p.board)
}

func (p puzzle) search(ctx context.Context) (*big.Int, error) {
	return bySearch(ctx, p.rider, p.q, p.board)
}

func (p puzzle) size() int { return max(p.board.Rows, p.board.Columns) }

func (p puzzle) fits(m move) bool { return m.runs(p.board, 2) > 0 }

func (p puzzle) hasMoveTooLong() bool {
	return slices.ContainsFunc(p.rider, func(m move) bool { return !p.fits(m) })
}

// tellsRowsFromColumns reports whether the board is oblong, and holds a move that is
// neither straight nor diagonal.
func (p puzzle) tellsRowsFromColumns() bool {
	slants := func(m move) bool { return m.length() > 1 && p.fits(m) }
	return p.board.Rows != p.board.Columns && slices.ContainsFunc(p.rider, slants)
}

func (p puzzle) hasSeveralMovesThatFit() bool {
	fitting := 0
	for _, m := range p.rider {
		if p.fits(m) {
			fitting++
		}
	}
	return fitting > 1
}

// drawPuzzles returns a way to draw up to the given numbers of moves and pieces. Half
// of the boards are planted to hold every move, since a move that does not fit is idle.
func drawPuzzles(mostMoves, mostPieces int) func(*rapid.T, int) puzzle {
	return func(t *rapid.T, maxSide int) puzzle {
		anyMove := rapid.SampledFrom(moves(1, longestDrawnMove))
		p := puzzle{
			rider: rapid.SliceOfNDistinct(anyMove, 1, mostMoves, rapid.ID).Draw(t, "moves"),
			q:     rapid.IntRange(2, mostPieces).Draw(t, "q"),
		}
		least := grid.Square(1)
		if rapid.Bool().Draw(t, "roomy") {
			for _, m := range p.rider {
				least = grid.Board{Rows: max(least.Rows, abs(m.rows)+1), Columns: max(least.Columns, abs(m.columns)+1)}
			}
		}
		p.board.Rows = rapid.IntRange(least.Rows, maxSide).Draw(t, "rows")
		p.board.Columns = rapid.IntRange(least.Columns, maxSide).Draw(t, "columns")
		return p
	}
}

// searchGives refutes the value, which the source gave, unless it solves the puzzle.
func (p puzzle) searchGives(ctx context.Context, value *big.Int, source string) error {
	ways, err := p.search(ctx)
	if err == nil && ways.Cmp(value) != 0 {
		return claim.Refutef("search gives %v for %v, but %s gives %v", ways, p, source, value)
	}
	return err
}

func oneMoveFormulaHolds(ctx context.Context, p puzzle) error {
	return p.searchGives(ctx, oneMoveByLines(p.rider[0], p.q, p.board), "the formula")
}

func twoPieceFormulaHolds(ctx context.Context, p puzzle) error {
	return p.searchGives(ctx, twoPiecesByRuns(p.rider, p.board), "the formula")
}

func symmetriesKeepTheCount(ctx context.Context, p puzzle) error {
	ways, err := p.search(ctx)
	if err != nil {
		return err
	}
	mirrored := puzzle{q: p.q, board: p.board}
	transposed := puzzle{q: p.q, board: grid.Board{Rows: p.board.Columns, Columns: p.board.Rows}}
	for _, m := range p.rider {
		mirrored.rider = append(mirrored.rider, move{m.rows, -m.columns})
		transposed.rider = append(transposed.rider, move{m.columns, m.rows})
	}
	if err := mirrored.searchGives(ctx, ways, "the original"); err != nil {
		return err
	}
	return transposed.searchGives(ctx, ways, "the original")
}

func freedomNeverLowersTheCount(ctx context.Context, p puzzle) error {
	ways, err := p.search(ctx)
	if err != nil {
		return err
	}
	oneMoveFewer, taller, wider := p, p, p
	oneMoveFewer.rider = p.rider[1:]
	taller.board.Rows++
	wider.board.Columns++
	for _, freer := range []puzzle{oneMoveFewer, taller, wider} {
		freerWays, err := freer.search(ctx)
		if err != nil {
			return err
		}
		if freerWays.Cmp(ways) < 0 {
			return claim.Refutef("it has %v placements, but %v have only %v", ways, freer, freerWays)
		}
	}
	return nil
}
