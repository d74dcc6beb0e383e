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
	if err != nil {
		return err
	}
	if ways.Cmp(value) != 0 {
		return claim.Refutef("search gives %v for %v, but %s gives %v", ways, p, source, value)
	}
	return nil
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
