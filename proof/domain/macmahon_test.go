package domain_test

import (
	"testing"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

// docs/library.md links to this file.

func TestMacMahon(t *testing.T) {
	all := domain.Permutations()
	claim.Test(t, claim.Claim{ID: "macmahon", Checks: []claim.Check{claim.Equidistributed{
		all.Census(domain.Statistic("inv", inv)), all.Census(domain.Statistic("maj", maj)),
	}}})
}

func inv(p []int) (count int) {
	for j := range p {
		for _, earlier := range p[:j] {
			if earlier > p[j] {
				count++
			}
		}
	}
	return count
}

func maj(p []int) (sum int) {
	for i := 1; i < len(p); i++ {
		if p[i-1] > p[i] {
			sum += i
		}
	}
	return sum
}
