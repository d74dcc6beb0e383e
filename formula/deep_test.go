//go:build deep

package formula

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/big"
	"testing"

	"example.com/openchess.git/internal/decimal"
)

func TestDeepReferenceResidues(t *testing.T) { checkReferenceResidues(t, math.MaxUint64) }

func TestDeepExactMillionthTerm(t *testing.T) {
	open, err := Open(t.Context(), big.NewInt(1e6), Exact)
	if err != nil {
		t.Fatal(err)
	}
	digits, err := decimal.Format(t.Context(), open)
	const want = "4a15203bc0a9093a16a6013a54c1a6ac809f1e1c330bf0abb3463f5cd9dffeff"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(digits+"\n"))); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}
