//go:build deep

package catalog

import (
	"testing"

	"example.com/openchess.git/proof/claim"
)

func TestDeepClaims(t *testing.T) {
	for _, problem := range Problems()[1:] {
		claim.Test(t, problem.Claims...)
	}
}
