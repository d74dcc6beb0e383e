package domain_test

import (
	"testing"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

func TestKnuth(t *testing.T) {
	claim.Test(t, claim.Claim{
		ID:        "stacks/knuth",
		Statement: "One stack sorts a permutation exactly when it avoids 231.",
		Checks: []claim.Check{domain.Permutations().Same(
			domain.Predicate("avoids", avoids231), domain.Predicate("sortable", stackSorts))},
	})
}

func avoids231(p []int) bool {
	for i := range p {
		for j := i + 1; j < len(p); j++ {
			for k := j + 1; k < len(p); k++ {
				if p[k] < p[i] && p[i] < p[j] {
					return false
				}
			}
		}
	}
	return true
}

func stackSorts(p []int) bool {
	var stack []int
	due := 1
	for _, entry := range p {
		stack = append(stack, entry)
		for len(stack) > 0 && stack[len(stack)-1] == due {
			stack, due = stack[:len(stack)-1], due+1
		}
	}
	return len(stack) == 0
}
