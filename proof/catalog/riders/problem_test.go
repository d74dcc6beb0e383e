package riders

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"
	"time"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func TestMovesAreInLowestTermsAndNeverParallel(t *testing.T) {
	want := []move{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {1, 2}, {1, -2}, {2, 1}, {2, -1}}
	if got := moves(1, 2); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	all := moves(1, 12)
	for i, a := range all {
		for _, b := range all[:i] {
			if a.rows*b.columns == a.columns*b.rows {
				t.Errorf("%v is parallel to %v", a, b)
			}
		}
	}
}

func TestFormulasAreRefutedForWhatIsNoRider(t *testing.T) {
	for name, err := range map[string]error{
		"a common factor":        oneMoveFormulaHolds(t.Context(), puzzle{rider{{2, 2}}, 2, grid.Square(4)}),
		"a move and its reverse": twoPieceFormulaHolds(t.Context(), puzzle{rider{{1, 2}, {-1, -2}}, 2, grid.Square(4)}),
	} {
		if !isRefutation(err) {
			t.Errorf("%s: got %v, want a refutation", name, err)
		}
	}
}

func TestOneMoveCheckValues(t *testing.T) {
	for _, test := range []struct {
		move  move
		board grid.Board
		ways  []int64 // of 2, 3 and 4 pieces
	}{
		{move{1, 2}, grid.Board{Rows: 4, Columns: 6}, []int64{260, 1680, 7206}},
		{move{1, 2}, grid.Board{Rows: 6, Columns: 4}, []int64{266, 1804, 8361}},
		{move{1, 1}, grid.Square(8), []int64{1876, 33376, 402598}},
	} {
		for i, want := range test.ways {
			if got := oneMoveByLines(test.move, i+2, test.board); got.Int64() != want {
				t.Errorf("%d riders with the move %v on %v: got %v, want %d", i+2, test.move, test.board, got, want)
			}
		}
	}
}

func TestFormulasAtMinusOne(t *testing.T) {
	for want, f := range map[int64]quasipolynomial{
		4: queenFormulas[2], 36: queenFormulas[3], 574: queenFormulas[4],
		2: bishopFormulas[2], 6: bishopFormulas[3], 24: bishopFormulas[4],
	} {
		if got, err := f.at(big.NewInt(-1)); err != nil || got.Int64() != want {
			t.Errorf("got %v, %v; want %d", got, err, want)
		}
	}
}

// On a huge board almost every placement is peaceful, so a count is just under side^(2q)/q!.
func TestFormulasReachAnyIndex(t *testing.T) {
	n := new(big.Int).Exp(big.NewInt(10), big.NewInt(30), nil)
	for i, sequence := range Problem().Sequences {
		q := int64(2 + i%3)
		term, err := sequence.Term(t.Context(), "", n, 0)
		if err != nil {
			t.Fatal(err)
		}
		labelled := term.Mul(term, new(big.Int).MulRange(1, q))
		share, _ := new(big.Rat).SetFrac(labelled, new(big.Int).Exp(n, big.NewInt(2*q), nil)).Float64()
		if share != 1 {
			t.Errorf("%s: a share of %v is peaceful", sequence.Name, share)
		}
	}
}

func TestAFractionIsAnError(t *testing.T) {
	half := quasipolynomial{denominator: 2, fixed: []int64{1, 0}}
	if got, err := half.at(big.NewInt(3)); err == nil {
		t.Errorf("got %v for 3/2", got)
	}
}

func TestWrongDegreesAndPeriodsAreRefuted(t *testing.T) {
	count := func(n int) (*big.Int, error) { return queenFormulas[3].at(big.NewInt(int64(n))) }
	for _, wrong := range []struct{ q, period int }{{3, 1}, {3, 3}, {3, 4}, {2, 2}, {4, 2}} {
		if err := hasLeastPeriod("queens", wrong.q, wrong.period, count); !isRefutation(err) {
			t.Errorf("%+v: got %v, want a refutation", wrong, err)
		}
	}
}

func TestDiagonalsAgreeWithSearchForManyBishops(t *testing.T) {
	for n := range 6 {
		for q := range 10 {
			ways, err := bishopsByDiagonals(t.Context(), q, n)
			if err == nil {
				err = puzzle{bishop(), q, grid.Square(n)}.searchGives(t.Context(), ways, "the diagonal method")
			}
			if err != nil {
				t.Error(err)
			}
		}
	}
}

func TestDiagonalsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := bishopsByDiagonals(ctx, 4, 100_000_000); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
}

func isRefutation(err error) bool {
	refutation, _ := errors.AsType[*claim.Refutation](err)
	return refutation != nil
}
