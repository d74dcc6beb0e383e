package recurrence_test

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/formula/recurrence"
)

func polynomial(constant, slope int64) recurrence.Polynomial {
	return recurrence.Polynomial{big.NewInt(constant), big.NewInt(slope)}
}

// motzkin is (n+2)*a(n) - (2n+1)*a(n-1) - 3(n-1)*a(n-2) = 0.
func motzkin() recurrence.Recurrence {
	return recurrence.Recurrence{
		Coefficients: []recurrence.Polynomial{polynomial(2, 1), polynomial(-1, -2), polynomial(3, -3)},
		Start:        []*big.Int{big.NewInt(1), big.NewInt(1)},
	}
}

func ExampleRecurrence() {
	fmt.Println(motzkin().Term(context.Background(), big.NewInt(10), 0))
	fmt.Println(motzkin().Term(context.Background(), big.NewInt(200), 1_000_000))
	// Output:
	// 2188 <nil>
	// 352807 <nil>
}

func TestRangesAreThePlainSteps(t *testing.T) { mustBeThePlainSteps(t, 1200, 1009) }

// mustBeThePlainSteps compares the terms up to the last, which lies past the prime.
func mustBeThePlainSteps(t *testing.T, last int, prime uint64) {
	t.Helper()
	var want []*big.Int
	for n, term := range motzkin().Steps() {
		if want = append(want, term.Num()); n == last {
			break
		}
	}
	for _, modulus := range []uint64{1, 64, prime, 1<<61 - 1} {
		n := 0
		for got, err := range motzkin().From(t.Context(), new(big.Int), modulus) {
			if err != nil || got.Cmp(new(big.Int).Mod(want[n], new(big.Int).SetUint64(modulus))) != 0 {
				t.Fatalf("a(%d) modulo %d: got %v, %v", n, modulus, got, err)
			}
			if n++; n > last {
				break
			}
		}
	}
}

func TestTermsThatAreNotDefinedAreRefused(t *testing.T) {
	short, singular := motzkin(), motzkin()
	short.Start, singular.Coefficients[0] = short.Start[:1], polynomial(-1000, 1)
	for _, r := range []recurrence.Recurrence{{}, short, singular} {
		if err := r.Refuse(big.NewInt(5000), 7); err == nil {
			t.Errorf("%v was not refused", r)
		}
	}
}

func TestTheMissingStartingValueIsNamed(t *testing.T) {
	r := motzkin()
	r.First, r.Start = 5, r.Start[:1]
	const want = "the starting value at n = 6 is missing"
	if err := r.Refuse(big.NewInt(10), 0); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// The recurrence is (n-7)*a(n) = a(n-2), which gives no term at n = 7.
func TestStepsGoFromTheFirstIndexUntilTheLeadingCoefficientVanishes(t *testing.T) {
	r := recurrence.Recurrence{
		Coefficients: []recurrence.Polynomial{polynomial(-7, 1), nil, polynomial(-1, 0)},
		First:        2,
		Start:        listOf(6, 5),
	}
	var got []string
	for n, term := range r.Steps() {
		got = append(got, fmt.Sprintf("%d: %s", n, term.RatString()))
	}
	if want := []string{"2: 6", "3: 5", "4: -2", "5: -5/2", "6: 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The recurrence is a(n) = n*a(n-1) + 0*a(n-2), and a far factorial is a multiple of the modulus.
func TestAZeroCoefficientDoesNotShortenTheReach(t *testing.T) {
	r := recurrence.Recurrence{
		Coefficients: []recurrence.Polynomial{polynomial(1, 0), polynomial(0, -1), nil},
		Start:        listOf(1, 1),
	}
	if got, err := r.Term(t.Context(), powerOf(10, 30), 1<<61-1); err != nil || got.Sign() != 0 {
		t.Errorf("got %v, %v, want 0", got, err)
	}
}
