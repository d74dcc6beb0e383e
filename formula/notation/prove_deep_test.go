//go:build deep

package notation_test

import "testing"

func TestDeepClaimsGetTheirOutcomes(t *testing.T) {
	mustGetTheirOutcomes(t, "testdata/proofs_deep.txt")
}
