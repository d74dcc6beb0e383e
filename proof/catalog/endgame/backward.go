package endgame

import (
	"context"
	"fmt"
	"slices"

	"example.com/openchess.git/internal/parallel"
)

// A backwardSolver starts from the mates and takes moves back, visiting each position
// once. Taking back a move of one side leaves the other side's king where it is; so jobs
// that each have one cell of that king touch different entries, and need no lock.
type backwardSolver struct {
	table

	// escapes counts, by index, Black's moves that are not yet known to lose. A capture
	// is never counted off, and a stalemate has no move to count off: neither is lost.
	escapes []uint8
}

func solveBackwards(ctx context.Context, b board) (table, error) {
	s := backwardSolver{newTable(b), make([]uint8, b.indices())}
	lost, err := parallel.Map(ctx, fmt.Sprintf("%v, mates", b), b.cells(), s.findMates)
	if err != nil {
		return table{}, err
	}
	for depth := uint8(1); ; depth++ {
		label := fmt.Sprintf("%v, mate in %d", b, depth)
		byBlack := b.regroup(lost, func(p position) cell { return p.black })
		won, err := parallel.Map(ctx, label, byBlack, func(part []position) []position { return s.undoWhite(part, depth) })
		if err != nil || len(won) == 0 {
			return s.table, err
		}
		byKing := b.regroup(won, func(p position) cell { return p.king })
		if lost, err = parallel.Map(ctx, label, byKing, s.undoBlack); err != nil {
			return table{}, err
		}
	}
}

// regroup sorts positions into a part for each cell on which the piece stands in any.
func (b board) regroup(parts [][]position, piece func(position) cell) [][]position {
	groups := make([][]position, b.area())
	for _, part := range parts {
		for _, p := range part {
			i := b.number(piece(p))
			groups[i] = append(groups[i], p)
		}
	}
	return slices.DeleteFunc(groups, func(group []position) bool { return len(group) == 0 })
}

// findMates counts Black's moves in each position with the white king on the cell, and
// returns the mates.
func (s backwardSolver) findMates(king cell) (mates []position) {
	for p := range s.board.withKingOn(king) {
		var moves uint8
		for range p.blackMoves {
			moves++
		}
		s.escapes[p.index()] = moves
		if moves == 0 && p.inCheck() {
			mates = append(mates, p)
		}
	}
	return mates
}

// undoWhite gives the depth to each undecided position with a move into a lost one, and
// returns those. White's moves can be reversed, so they also lead to the positions before.
func (s backwardSolver) undoWhite(lost []position, depth uint8) (won []position) {
	for _, p := range lost {
		for before := range p.whiteMoves {
			if i := before.index(); s.depths[i] == 0 && !before.inCheck() {
				s.depths[i] = depth
				won = append(won, before)
			}
		}
	}
	return won
}

// undoBlack counts off each move into a won position, and returns the positions that
// thereby lose their last escape.
func (s backwardSolver) undoBlack(won []position) (lost []position) {
	for _, p := range won {
		for _, step := range &kingSteps {
			before := position{p.board, p.king, p.rook, p.black.plus(step)}
			if !s.board.has(before.black) || !before.legalForBlack() {
				continue
			}
			i := before.index()
			s.escapes[i]--
			if s.escapes[i] == 0 {
				lost = append(lost, before)
			}
		}
	}
	return lost
}
