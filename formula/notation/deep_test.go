//go:build deep

package notation_test

import (
	"testing"

	"example.com/openchess.git/formula/notation"
)

// At this index, the exact term is tried for as long as the limit allows.
func TestDeepAFarResidueIsNoFraction(t *testing.T) {
	expectNoFractions(t, 1_000_000)
	if got, err := quickest(t, "G.f.: 1/(1-2x) + x^20001/(11-x)", notation.Options{}, 20_000_000, prime); err == nil {
		t.Errorf("a fraction that begins beyond the exact series gives %s", got)
	}
}
