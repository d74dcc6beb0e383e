package compare

import (
	"context"
	"math/big"
	"testing"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/proof/claim"
)

func TestTermsThatAMethodCannotAffordAreLeftUnchecked(t *testing.T) {
	method := claim.Method{
		Name:    "count",
		Counter: claim.UpTo(80, func(_ context.Context, n int) (*big.Int, error) { return big.NewInt(int64(n)), nil }),
		Hooks:   &claim.Hooks{Affords: func(_ context.Context, _ claim.Depth, n int) bool { return n <= 3 }},
	}
	c := New(claim.Sequence{First: 1, Methods: []claim.Method{method}}, 0)
	defer c.Close()
	for n := range int64(6) {
		if err := c.Add(t.Context(), terms.Term{N: big.NewInt(n + 1), Value: big.NewInt(min(n+1, 3))}); err != nil {
			t.Fatal(err)
		}
	}
	if err := c.Flush(t.Context()); err != nil || c.Right != 3 || c.Wrong != 0 {
		t.Errorf("got %d right, %d wrong and %v; want only the first 3 judged", c.Right, c.Wrong, err)
	}
}
