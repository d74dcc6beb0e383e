package wide

import (
	"errors"
	"math/big"
	"testing"

	"example.com/openchess.git/internal/limit"
)

// The Fibonacci numbers carry into each word in turn, and then outgrow the last.
func TestSumsAreExactOrRefused(t *testing.T) {
	before, count := Count{}, One()
	wantBefore, want := big.NewInt(0), big.NewInt(1)
	for range 400 {
		got, err := count.Big()
		if want.BitLen() > 192 {
			if !errors.Is(err, limit.Err) {
				t.Fatalf("%v: got %v, %v; want a refusal", want, got, err)
			}
		} else if err != nil || got.Cmp(want) != 0 {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
		before, count = count, count.Plus(before)
		wantBefore, want = want, new(big.Int).Add(want, wantBefore)
	}
}
