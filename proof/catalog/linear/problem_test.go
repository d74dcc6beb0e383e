package linear

import (
	"context"
	"errors"
	"math"
	"math/big"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func TestClaims(t *testing.T) { claim.Test(t, Problem().Claims...) }

func TestFirstNonlinearSolutionHasSide13(t *testing.T) {
	result := allLinear().Run(t.Context(), claim.Options{Seed: 1, Depth: claim.Quick})
	if result.Verdict != claim.Refuted || result.Counterexample.Boards[0].Columns != 13 {
		t.Errorf("the verdict is %q, with %v", result.Verdict, result.Counterexample)
	}
}

func TestLinearShareOfSide13(t *testing.T) {
	var all, linear int
	for _, part := range everyToroidalSolution(13) {
		for rows := range part {
			all++
			if isLinear(rows) == nil {
				linear++
			}
		}
	}
	if all != 4524 || linear != 130 {
		t.Errorf("%d of %d solutions are linear, want 130 of 4524", linear, all)
	}
}

func TestOtherStartsFindNothingNew(t *testing.T) {
	for n := range 7 {
		board, solution := newTorus(side(n)), make([]byte, 2*side(n))
		cell := func(i int) grid.Cell { return grid.Cell{X: i % board.side, Y: i / board.side} }
		found := map[string]bool{}
		for start := range board.side * board.side {
			for step := range board.side * board.side {
				if board.solvedBy(cell(start), cell(step), solution) {
					found[string(solution)] = true
				}
			}
		}
		if got, err := countProgressions(t.Context(), n); err != nil || got != uint64(len(found)) {
			t.Errorf("n = %d: %d, %v; all starts give %d", n, got, err, len(found))
		}
	}
}

func TestSlopesAcrossBatches(t *testing.T) {
	const side = 5 * 7 * 7 * 601
	if got, err := countSlopes(t.Context(), side); err != nil || got != slopesOf(side) {
		t.Errorf("%d, %v; want %d", got, err, slopesOf(side))
	}
}

func TestFormulasAtTheLargestPrimeSide(t *testing.T) {
	const prime = math.MaxUint64 - 58
	p := new(big.Int).SetUint64(prime)
	got, err := solutions().Term(t.Context(), "", new(big.Int).Rsh(p, 1), 0)
	if want := times(p, prime-3); err != nil || got.Cmp(want) != 0 {
		t.Errorf("%v, %v; want %v", got, err, want)
	}
}

func TestResiduesMatchExactSquares(t *testing.T) {
	for _, modulus := range []uint64{1, 2, 23, 49, 1 << 20, 1008691207, math.MaxUint64 - 58, math.MaxUint64} {
		for first := range int64(30) {
			n := big.NewInt(first)
			for got, err := range squares().Terms(t.Context(), "formula", big.NewInt(first), big.NewInt(30), modulus) {
				want, _ := exactSquares(t.Context(), n)
				if want.Mod(want, new(big.Int).SetUint64(modulus)); err != nil || got.Cmp(want) != 0 {
					t.Fatalf("n = %v mod %d, from %d: %v, %v; want %v", n, modulus, first, got, err, want)
				}
				n.Add(n, big.NewInt(1))
			}
		}
	}
}

func TestFactorialObeysWilson(t *testing.T) {
	const prime = 3_000_017 // spans three batches
	if got, err := factorialMod(t.Context(), prime-1, prime); err != nil || got != prime-1 {
		t.Errorf("%d, %v; want %d", got, err, prime-1)
	}
}

func TestReachOfTheSquaresFormula(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(1), 100)
	if got, err := squares().Term(t.Context(), "", huge, 1008691207); err != nil || got.Sign() != 0 {
		t.Errorf("a factorial past its modulus gives %v, %v", got, err)
	}
	for _, modulus := range []uint64{0, math.MaxUint64 - 58} {
		if _, err := squares().Term(t.Context(), "", huge, modulus); !errors.Is(err, claim.ErrLimit) {
			t.Errorf("modulus %d: %v, want a refusal", modulus, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := squares().Term(ctx, "", big.NewInt(lastModular), math.MaxUint64-58); !errors.Is(err, context.Canceled) {
		t.Errorf("after the context's end: %v", err)
	}
}
