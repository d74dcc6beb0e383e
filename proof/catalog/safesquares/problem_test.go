package safesquares

import (
	"math"
	"math/big"
	"strings"
	"testing"
)

// The expected values in this file come from a separate program, not from print.

func TestMeanShares(t *testing.T) {
	for i, want := range []string{"0", "0", "1/21", "9/130", "104/1265", "575/6324", "31620/325381", "25054337/245898076"} {
		if got := meanShare(i + 1).RatString(); got != want {
			t.Errorf("n = %d: %s, want %s", i+1, got, want)
		}
	}
	for n, want := range map[int]string{100: "0.13263086", 1000: "0.13506464", 10000: "0.13530822"} {
		if got := meanShare(n).FloatString(8); got != want {
			t.Errorf("n = %d: %s, want %s", n, got, want)
		}
	}
}

func TestDistributionOfSide4(t *testing.T) {
	d, err := enumerate(t.Context(), 4)
	if err != nil {
		t.Fatal(err)
	}
	want := map[int]int64{0: 488, 1: 720, 2: 576, 4: 36}
	for safe := range d {
		if d[safe].Int64() != want[safe] {
			t.Errorf("%v placements have %d safe squares, want %d", &d[safe], safe, want[safe])
		}
	}
}

func TestInclusionExclusionCountsEveryPlacement(t *testing.T) {
	for n := 1; n <= 20; n++ {
		got, err := moment(includeAndExclude, 0)(t.Context(), n)
		if want := new(big.Int).Binomial(int64(n*n), int64(n)); err != nil || got.Cmp(want) != 0 {
			t.Errorf("n = %d: %v, %v; want %v", n, got, err, want)
		}
	}
}

func TestCeilingIsTight(t *testing.T) {
	below, above := ceiling()
	if below.Cmp(above) >= 0 {
		t.Errorf("%v is not below %v", below, above)
	}
	for _, bound := range []*big.Rat{below, above} {
		if got, _ := bound.Float64(); math.Abs(got-math.Exp(-2)) > 1e-15 {
			t.Errorf("%v is not close to e^-2", got)
		}
	}
}

func TestAnswerGivesTheExactShare(t *testing.T) {
	if got, err := Problem().Answer(t.Context()); err != nil || !strings.Contains(got, "25054337/245898076") {
		t.Errorf("%q, %v", got, err)
	}
}
