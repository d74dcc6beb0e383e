package selftest

import (
	"testing"

	"example.com/openchess.git/proof/claim"
)

func TestClaims(t *testing.T) { claim.Test(t, Problem().Claims...) }
