package linear

import (
	"context"
	"errors"
	"math"
	"math/big"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/claim"
)

func TestFirstNonlinearSolutionHasSide13(t *testing.T) {
	all := claims()
	result := all[len(all)-1].Run(t.Context(), claim.Options{Seed: 1, Depth: claim.Quick})
	if result.Verdict != claim.Refuted || result.Counterexample.Boards[0].Columns != 13 {
		t.Errorf("the verdict is %q, with %v", result.Verdict, result.Counterexample)
	}
}

func TestLinearShareOfSide13(t *testing.T) {
	var all, linear int
	for _, part := range queen.Torus(13).Solutions() {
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
		p := newProgression(side(n))
		cell := func(i int) grid.Cell { return grid.Cell{X: i % p.side, Y: i / p.side} }
		found := map[string]bool{}
		for start := range p.side * p.side {
			for step := range p.side * p.side {
				if p.solves(cell(start), cell(step)) {
					found[string(p.rows)] = true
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
	got, err := Problem().Sequences[0].Term(t.Context(), "", new(big.Int).Rsh(p, 1), 0)
	if want := times(p, prime-3); err != nil || got.Cmp(want) != 0 {
		t.Errorf("%v, %v; want %v", got, err, want)
	}
}

func TestResiduesMatchExactSquares(t *testing.T) {
	for _, modulus := range []uint64{1, 2, 23, 49, 1 << 20, 1008691207, math.MaxUint64 - 58, math.MaxUint64} {
		for _, first := range []int64{0, 1, 2, 6, 7, 10, 11, 12, 29} {
			n := big.NewInt(first)
			for got, err := range Problem().Sequences[2].Terms(t.Context(), "formula", big.NewInt(first), big.NewInt(30), modulus) {
				want, _ := countSquaresByRenaming(t.Context(), int(n.Int64()))
				if want.Mod(want, new(big.Int).SetUint64(modulus)); err != nil || got.Cmp(want) != 0 {
					t.Fatalf("n = %v mod %d, from %d: %v, %v; want %v", n, modulus, first, got, err, want)
				}
				n.Add(n, big.NewInt(1))
			}
		}
	}
}

func TestReachOfTheSquaresFormula(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(1), 100)
	if got, err := Problem().Sequences[2].Term(t.Context(), "", huge, 1008691207); err != nil || got.Sign() != 0 {
		t.Errorf("a factorial past its modulus gives %v, %v", got, err)
	}
	for _, modulus := range []uint64{0, math.MaxUint64 - 58} {
		if _, err := Problem().Sequences[2].Term(t.Context(), "", huge, modulus); !errors.Is(err, claim.ErrLimit) {
			t.Errorf("modulus %d: %v, want a refusal", modulus, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Problem().Sequences[2].Term(ctx, "", big.NewInt(lastModular), math.MaxUint64-58)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("after the context's end: %v", err)
	}
}

// Modulo a prime p, by Wilson's theorem (p-2)! = 1, so the side p - 2 leaves its number of slopes.
func TestFarSquaresObeyWilson(t *testing.T) {
	const prime = 4_294_967_311
	got, err := Problem().Sequences[2].Term(t.Context(), "formula", big.NewInt((prime-3)/2), prime)
	if want := slopesOf(prime - 2); err != nil || want == 0 || got.Uint64() != want {
		t.Errorf("%v, %v; want %d", got, err, want)
	}
}
