package toroidal

import (
	"context"
	"fmt"
	"iter"

	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

func label(b torus.Board) string { return fmt.Sprintf("torus of side %d", b) }

func countBySearch(ctx context.Context, b torus.Board) (uint64, error) {
	return queen.Search{Side: b.Side(), Covers: b.Covers, FixedBy: orbit.Identity}.Count(ctx, label(b))
}

// A placement gives the row of each column's queen.
type placement = []int

// anchored lists, with bit masks, the solutions that have a queen on (0, 0), for N < 32. Of the N upward
// shifts of a solution, exactly one is anchored.
func anchored(b torus.Board) []iter.Seq[placement] { return queen.Torus(b.Side()).Solutions(0) }

// countByMasks counts the anchored solutions, each for its N shifts.
func countByMasks(ctx context.Context, b torus.Board) (uint64, error) {
	return jobs.Sum(ctx, label(b), anchored(b), func(placement) uint64 { return uint64(b) })
}
