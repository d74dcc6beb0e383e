package formula

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"testing"

	"gonum.org/v1/gonum/stat/combin"
)

func TestTermsAgainstTheCensus(t *testing.T) {
	for n := 1; n <= 7; n++ {
		terms, termsErr := InclusionExclusion(n)
		census, censusErr := TakeCensus(t.Context(), n)
		if err := errors.Join(termsErr, censusErr); err != nil {
			t.Fatal(err)
		}
		check := func(name string, got *big.Int, want int) {
			if got.Int64() != int64(want) {
				t.Errorf("n = %d: %s is %v, but the census has %d", n, name, got, want)
			}
		}
		check("n!", terms.Positions(), census.Permutations)
		check("closed", terms.Closed(), census.Union)
		check("open", terms.Open(), census.Permutations-census.Union)
		for k := 1; k <= n; k++ {
			check("A_k", terms.Single(k), census.AA[k][k])
			check("B_k", terms.Single(k), census.BB[k][k])
			for l := 1; l <= n; l++ {
				check(fmt.Sprintf("overlap %d, %d", k, l), terms.Overlap(k, l), census.AB[k][l])
			}
		}
		for _, outside := range []int{0, n + 1} {
			check("a set outside 1..n", terms.Single(outside), 0)
			check("its overlap", terms.Overlap(outside, 1), 0)
			check("its other overlap", terms.Overlap(1, outside), 0)
		}
	}
}

func TestArrangementsStopWhereGonumOverflows(t *testing.T) {
	factorial := func(n int) *big.Int { return new(big.Int).MulRange(1, int64(n)) }
	for n := range MaxArrangements + 1 {
		if got, err := Arrangements(n); err != nil || got.Cmp(factorial(n)) != 0 {
			t.Errorf("n = %d: got %v, %v", n, got, err)
		}
	}
	past := MaxArrangements + 1
	if _, err := Arrangements(past); !errors.Is(err, ErrLimit) {
		t.Errorf("n = %d: got %v", past, err)
	}
	if factorial(past).Cmp(big.NewInt(int64(combin.NumPermutations(past, past)))) == 0 {
		t.Errorf("gonum is right at n = %d, so the guard is too tight", past)
	}
	if _, err := Arrangements(-1); err == nil {
		t.Error("n = -1: no error")
	}
}

func TestTermsAndCensusKnowTheirDomain(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for n, want := range map[int]error{0: errNoBoard, MaxTerms: nil, MaxTerms + 1: ErrLimit} {
		if _, err := InclusionExclusion(n); !errors.Is(err, want) {
			t.Errorf("terms of %d: got %v, want %v", n, err, want)
		}
	}
	for n, want := range map[int]error{0: errNoBoard, maxCensus: context.Canceled, maxCensus + 1: ErrLimit} {
		if _, err := TakeCensus(cancelled, n); !errors.Is(err, want) {
			t.Errorf("census of %d: got %v, want %v", n, err, want)
		}
	}
}
