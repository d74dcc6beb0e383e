package riders

import (
	"context"
	"fmt"
	"math/big"

	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
)

// A move is a step whose two parts have no common factor. It stands for its reverse too.
type move struct{ rows, columns int }

func (m move) String() string { return fmt.Sprintf("(%d, %d)", m.rows, m.columns) }

// length returns the size of the greater part.
func (m move) length() int { return max(abs(m.rows), abs(m.columns)) }

func abs(n int) int { return max(n, -n) }

// moves returns those whose lengths are in the range, shortest first, and of each move and its reverse only one.
func moves(shortest, longest int) (all []move) {
	for length := shortest; length <= longest; length++ {
		for rows := 0; rows <= length; rows++ {
			for columns := length; columns >= -length; columns-- {
				m := move{rows, columns}
				forwards := rows > 0 || columns > 0
				if forwards && m.length() == length && factor.GCD(uint64(rows), uint64(abs(columns))) == 1 {
					all = append(all, m)
				}
			}
		}
	}
	return all
}

// A rider is a set of moves, no two of them parallel.
type rider []move

func rook() rider   { return rider{{1, 0}, {0, 1}} }
func bishop() rider { return rider{{1, 1}, {1, -1}} }
func queen() rider  { return append(rook(), bishop()...) }

// attacks reports whether the line through two distinct cells runs along a move.
func (r rider) attacks(a, b grid.Cell) bool {
	for _, m := range r {
		if (a.Y-b.Y)*m.columns == (a.X-b.X)*m.rows {
			return true
		}
	}
	return false
}

// bySearch counts the placements of q riders straight from the definition.
func bySearch(ctx context.Context, r rider, q int, b grid.Board) (*big.Int, error) {
	ways, err := subsets.Count(ctx, b.Cells(), r.attacks, q)
	return new(big.Int).SetUint64(ways), err
}
