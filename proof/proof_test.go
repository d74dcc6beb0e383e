package proof

import (
	"testing"

	"example.com/openchess.git/proof/claim"
)

func TestProof(t *testing.T) { claim.Test(t, Problem().Claims...) }
