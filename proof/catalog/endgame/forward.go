package endgame

import (
	"context"
	"fmt"

	"example.com/openchess.git/internal/parallel"
)

// A forwardSolver follows the definition: in each round, it looks one move ahead from
// every undecided position. A job has one cell of the white king, and writes only the
// entries with the king there, in an array that no other job is reading.
type forwardSolver struct {
	table
	lost []bool // by index, with Black to move
}

func solveForwards(ctx context.Context, b board) (table, error) {
	s := forwardSolver{newTable(b), make([]bool, b.indices())}
	for depth := uint8(1); ; depth++ {
		label := fmt.Sprintf("%v, mate in %d", b, depth)
		losses, err := parallel.Sum(ctx, label, b.cells(), s.markLosses)
		if err != nil || losses == 0 {
			return s.table, err
		}
		wins, err := parallel.Sum(ctx, label, b.cells(), func(king cell) uint64 { return s.markWins(king, depth) })
		if err != nil || wins == 0 {
			return s.table, err
		}
	}
}

func (s forwardSolver) markLosses(king cell) (marked uint64) {
	for p := range s.board.withKingOn(king) {
		if !s.lost[p.index()] && s.blackLoses(p) {
			s.lost[p.index()] = true
			marked++
		}
	}
	return marked
}

func (s forwardSolver) markWins(king cell, depth uint8) (marked uint64) {
	for p := range s.board.withKingOn(king) {
		if s.depth(p) == 0 && p.legalForWhite() && s.whiteWins(p) {
			s.depths[p.index()] = depth
			marked++
		}
	}
	return marked
}

// blackLoses reports whether Black is mated, or has moves that all lead to known wins.
func (s forwardSolver) blackLoses(p position) bool {
	canMove := false
	for next := range p.blackMoves {
		if s.depth(next) == 0 {
			return false
		}
		canMove = true
	}
	return canMove || p.inCheck()
}

func (s forwardSolver) whiteWins(p position) bool {
	for next := range p.whiteMoves {
		if s.lost[next.index()] {
			return true
		}
	}
	return false
}
