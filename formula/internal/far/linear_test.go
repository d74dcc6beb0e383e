package far

import (
	"math/big"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

func TestALinearSequenceHoldsUpToItsEnd(t *testing.T) {
	fibonacci := Coefficients(poly.Of(0, 1), poly.Of(1, -1, -1))
	fibonacci.End = big.NewInt(11)
	x, err := fibonacci.At(t.Context(), big.NewInt(10))
	if err != nil {
		t.Fatal(err)
	}
	if got, ok := Small(x); !ok || got.Cmp(big.NewRat(55, 1)) != 0 {
		t.Errorf("at 10: got %v, want 55", got)
	}
	const want = "the recurrence does not determine the term at n = 11, where its leading coefficient is 0"
	for _, n := range []int64{11, 12} {
		if _, err := fibonacci.At(t.Context(), big.NewInt(n)); err == nil || err.Error() != want {
			t.Errorf("at %d: got %v", n, err)
		}
	}
}
