package profile

import (
	"context"
	"errors"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/seeded"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/subsets"
)

func touch(a, b grid.Cell) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) == 1 }

// Each pair of touching cells attacks or not, as drawn.
func TestAgreesWithSearchUnderAnyRule(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		columns := rapid.IntRange(0, 9).Draw(t, "columns")
		rows := rapid.IntRange(0, 20/max(columns, 2)).Draw(t, "rows")
		cells := grid.Board{Rows: rows, Columns: columns}.Cells()
		attacking := map[[2]grid.Cell]bool{}
		for i, a := range cells {
			for _, b := range cells[:i] {
				if touch(a, b) && rapid.Bool().Draw(t, "attacks") {
					attacking[[2]grid.Cell{a, b}], attacking[[2]grid.Cell{b, a}] = true, true
				}
			}
		}
		attacks := func(a, b grid.Cell) bool { return attacking[[2]grid.Cell{a, b}] }

		wantPieces, wantWays, err := subsets.Most(t.Context(), cells, attacks)
		if err != nil {
			t.Fatal(err)
		}
		pieces, ways, err := Most(t.Context(), columns, rows, attacks)
		if err != nil || pieces != wantPieces || ways.Uint64() != wantWays {
			t.Fatalf("got %d pieces in %v ways, %v; want %d in %d", pieces, ways, err, wantPieces, wantWays)
		}
	})
}

// If only the two cells of a row attack each other, each row doubles the count.
func TestLargeCountsAreExactOrRefused(t *testing.T) {
	sameRow := func(a, b grid.Cell) bool { return a.Y == b.Y }
	pieces, ways, err := Most(t.Context(), 2, 191, sameRow)
	if want := new(big.Int).Lsh(big.NewInt(1), 191); err != nil || pieces != 191 || ways.Cmp(want) != 0 {
		t.Errorf("191 rows: got %d pieces in %v ways, %v", pieces, ways, err)
	}
	if _, _, err := Most(t.Context(), 2, 192, sameRow); !errors.Is(err, limit.Err) {
		t.Errorf("192 rows: got %v, want a refusal", err)
	}
}

func TestRefusesTooManyColumns(t *testing.T) {
	if _, _, err := Most(t.Context(), maxColumns+1, 1, touch); !errors.Is(err, limit.Err) {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, _, err := Most(ctx, 8, 8, func(a, b grid.Cell) bool {
		if a.Y == 4 {
			cancel()
		}
		return touch(a, b)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
}
