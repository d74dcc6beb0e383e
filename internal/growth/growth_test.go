package growth

import "testing"

func TestListingStopsNearTheBudget(t *testing.T) {
	const budget = 100_000
	for name, counts := range map[string][]uint64{ // only the last size of each passes the budget
		"permutations":  {1, 2, 6, 24, 120, 720, 5040, 40320, 362880},
		"graphs":        {1, 2, 8, 64, 1024, 32768, 2097152},
		"Latin squares": {1, 2, 12, 576, 161280},
		"matchings":     {0, 1, 0, 3, 0, 15, 0, 105, 0, 945, 0, 10395, 135135},
	} {
		var r Record
		for i, count := range counts {
			if got, want := r.Affords(budget), i < len(counts)-1; got != want && count != 0 {
				t.Errorf("%s: before %d objects, got %v", name, count, got)
			}
			r.Add(count)
		}
		if !r.Affords(0) {
			t.Errorf("%s: no budget affords too little", name)
		}
	}
}
