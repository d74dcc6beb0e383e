package recurrence_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/openchess.git/formula/recurrence"
)

// drawWalks counts the walks in a random graph. Many of its weights are 0, or share a factor with the moduli below.
func drawWalks(random *rand.Rand, states, count int) []*big.Int {
	weight := func(int) int { return []int{0, 0, 0, 1, 1, -1, 2, 3, 4, 6, 10}[random.IntN(11)] }
	steps, walks, ends := tabulateSmall(states*states, weight), tabulateSmall(states, weight), tabulateSmall(states, weight)
	dot := func(weights []*big.Int) *big.Int {
		return summed(func(_, k int) *big.Int { return productOf(weights[k], walks[k]) })(states - 1)
	}
	return tabulate(count, func(int) *big.Int {
		total := dot(ends)
		walks = tabulate(states, func(to int) *big.Int { return dot(steps[to*states:]) })
		return total
	})
}

func TestTwiceAsManyCountsAsStatesSettleAllLaterOnes(t *testing.T) { mustSettleWalks(t, 40) }

func mustSettleWalks(t *testing.T, graphs int) {
	t.Helper()
	const far = 40
	random := rand.New(rand.NewPCG(1, 2))
	for range graphs {
		states := 1 + random.IntN(8)
		counts := drawWalks(random, states, far+1)
		for _, modulus := range []uint64{0, 1, 2, 8, 27, 360, 1e9, 1_000_000_007, 1 << 63, 1<<64 - 1} {
			want := counts[far]
			if modulus != 0 {
				want = residuesOf(counts, modulus)[far]
			}
			r, err := recurrence.Shortest(t.Context(), 0, counts[:2*states], modulus)
			if err != nil {
				t.Fatalf("%v modulo %d: %v", counts[:2*states], modulus, err)
			}
			if got, err := r.Term(t.Context(), integer(far), modulus); err != nil || got.Cmp(want) != 0 {
				t.Fatalf("%v modulo %d: %v gives %v, %v, want %v", counts[:2*states], modulus, r, got, err, want)
			}
		}
	}
}

func TestACertainFormulaReadsBackAsTheCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		states := 1 + random.IntN(4)
		counts := drawWalks(random, states, 2*states+20)
		found, err := recurrence.Certain(t.Context(), 0, counts[:2*states], 0)
		if err != nil || !found.WellSupported || fmt.Sprint(found.Next) != fmt.Sprint(counts[2*states:]) {
			t.Fatalf("%v: got %+v, %v", counts, found, err)
		}
		mustGive(t, found.Formula, 0, counts)
		if !strings.HasPrefix(found.Evidence[1], "G.f.: 0.") {
			mustGive(t, found.Evidence[1], 0, counts)
		}
	}
}

func TestTermsWithNoShortRecurrenceAreRefused(t *testing.T) {
	for _, c := range []struct {
		terms   []*big.Int
		modulus uint64
	}{{listOf(0, 0, 0, 1), 0}, {listOf(0, 0, 0, 1), 10}, {listOf(2, 1), 0}, {listOf(2, 1), 4}} {
		if r, err := recurrence.Shortest(t.Context(), 0, c.terms, c.modulus); err == nil {
			t.Errorf("%v modulo %d: got %v", c.terms, c.modulus, r)
		}
	}
}
