package far

import (
	"math"
	"testing"

	"example.com/openchess.git/formula/internal/poly"
)

func TestTheAnnihilatorHasTheRootsOfTheRecurrenceAndOfItsForcingTerm(t *testing.T) {
	unit, k, fibonacci := poly.Of(1), poly.Of(0, 1), poly.Of(-1, -1, 1)
	for _, c := range []struct {
		name string
		rows [][]cell
		want poly.Poly
	}{
		{"Fibonacci", [][]cell{{{1, unit}}, {{0, unit}, {1, unit}}}, fibonacci},
		{
			"Fibonacci, forced by k*3^k",
			[][]cell{{{1, unit}}, {{0, unit}, {1, unit}, {2, k}}, {{2, poly.Of(3)}}},
			fibonacci.Mul(poly.Of(-3, 1).Pow(2)),
		},
		{"the sum of 3^k", [][]cell{{{0, unit}, {1, unit}}, {{1, poly.Of(3)}}}, poly.Of(3, -4, 1)},
		{
			"a dense block",
			[][]cell{{{0, poly.Of(2)}, {1, unit}}, {{0, unit}, {1, unit}, {2, unit}}, {{2, unit}}},
			poly.Of(-1, 4, -4, 1),
		},
		{"a coefficient that varies", [][]cell{{{1, unit}}, {{0, k}, {1, unit}}}, nil},
	} {
		if got := (matrix{rows: c.rows, divisor: unit}).annihilated().annihilator; !got.Equal(c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

// Cauchy's bound is exact if no lower coefficient is positive.
func TestGrowthIsThatOfTheLargestRoot(t *testing.T) {
	for _, c := range []struct {
		monic poly.Poly
		root  float64
	}{
		{poly.Of(1), 1},
		{poly.Of(-1, -1, 1), math.Phi},
		{poly.Of(-7, -7, 1), (7 + math.Sqrt(77)) / 2},
		{poly.Of(-125, 0, 0, 1), 5},
		{poly.Of(1, 1, 1), 1},
		{poly.Of(1, 0, 0, 0, 0, 0, 0, 0, 1).Pow(2), 1}, // these roots reach 1 after four squarings
	} {
		if got, want := rootBits(c.monic), math.Log2(c.root); !(math.Abs(got-want) < 1e-6) {
			t.Errorf("%v: got %v bits a step, want %v", c.monic, got, want)
		}
	}
}
