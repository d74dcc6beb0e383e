package far

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

// twoByTwoStep returns the step (x, y) -> ((k+1)x + 2y, 3x + y)/(k+5) modulo 101, which takes 8 products.
func twoByTwoStep() wordMatrix {
	rows := [][]cell{{{0, poly.Of(1, 1)}, {1, poly.Of(2)}}, {{0, poly.Of(3)}, {1, poly.Of(1)}}}
	return newMatrix(rows, poly.Of(5, 1)).mod(101)
}

// checkRoute compares a route with so many steps of a walker, and sees that it can be interrupted.
func checkRoute(t *testing.T, r route, w wordMatrix, start scaled, from uint64, steps int64) {
	t.Helper()
	plain := w.walk(start, from)
	for range steps {
		plain.step()
	}
	got, err := r.take(t.Context(), start)
	if err != nil || !slices.Equal(got.entries, plain.state.entries) || got.divisor != plain.state.divisor {
		t.Errorf("%d steps: got %v, %v; want %v", steps, got, err, plain.state)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.take(ctx, start); !errors.Is(err, context.Canceled) {
		t.Errorf("%d steps, interrupted: got %v", steps, err)
	}
}

func TestLapsEndWhereSingleStepsDo(t *testing.T) {
	const m = 101
	w := twoByTwoStep()
	w.divisor = poly.Word{2, 0, 1} // k^2 + 2 is never 0 modulo 101
	w.rows[0][0].value = poly.Word{4, 0, 1}
	for _, steps := range []int64{m - 1, m, m + 1, 2 * m, 5*m + 17, 12*m + 3} {
		checkRoute(t, w.byLaps(9, big.NewInt(steps)), w, scaled{[]uint64{4, 7}, 3}, 9, steps)
	}
}
