package pawns

import (
	"context"
	"errors"
	"math/big"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func TestOnlyDiagonalNeighboursAttack(t *testing.T) {
	for cell, want := range map[grid.Cell]bool{
		{X: 1, Y: 1}: true, {X: -1, Y: 1}: true, {X: 1, Y: -1}: true, {X: -1, Y: -1}: true,
		{X: 1, Y: 0}: false, {X: 0, Y: 1}: false, {X: 2, Y: 2}: false, {X: 1, Y: 2}: false,
	} {
		if got := attacks(grid.Cell{}, cell); got != want {
			t.Errorf("a step of (%d, %d): got %t", cell.X, cell.Y, got)
		}
	}
}

func TestFormulaAgreesWithMathBig(t *testing.T) {
	sizes := []int{0, 1, 2, 7, 8, 18, 127, 128, 1000}
	for _, m := range sizes {
		for _, n := range sizes {
			want := new(big.Int).Binomial(int64(m+n), int64(n))
			want.Mul(want, want)
			if got, err := byFormula(t.Context(), m, n); err != nil || got.Cmp(want) != 0 {
				t.Errorf("m = %d, n = %d: got %v, %v; want %v", m, n, got, err, want)
			}
		}
	}
}

// At this size the products are long enough to be made by Fourier transform.
func TestFormulaFitsTheRecurrenceAtAMillion(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	if err := formulaFitsTheRecurrence(t.Context(), 1_000_000); err != nil {
		t.Error(err)
	}
}

func TestFormulaStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := byFormula(ctx, 1000, 1000); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
}

func TestWrongExpectationsAreRefuted(t *testing.T) {
	for _, wrong := range []struct{ pawns, ways int }{{4, 8}, {5, 9}} { // 2 x 4 holds 4 pawns in 9 ways
		err := expect(t.Context(), byProfile, 2, 4, wrong.pawns, big.NewInt(int64(wrong.ways)))
		if refutation, _ := errors.AsType[*claim.Refutation](err); refutation == nil {
			t.Errorf("%+v: got %v, want a refutation", wrong, err)
		}
	}
}
