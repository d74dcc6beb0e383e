package toroidal

import (
	"context"
	"fmt"

	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

func countBySearch(ctx context.Context, b torus.Board) (uint64, error) {
	return queen.CountBySearch(ctx, label(b), b.Side(), b.Covers)
}

func label(b torus.Board) string { return fmt.Sprintf("torus of side %d", b) }
