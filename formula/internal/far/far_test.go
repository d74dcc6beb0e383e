package far

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/factor"
	"example.com/openchess.git/internal/seeded"
)

// A specimen is a Number with its value, which was found by plain arithmetic on fractions.
type specimen struct {
	Number
	want *big.Rat
}

func drawPoly(t *rapid.T, mostDegree int) poly.Poly {
	return poly.Of(rapid.SliceOfN(rapid.Int64Range(-9, 9), 1, mostDegree+1).Draw(t, "coefficients")...)
}

// drawFactors draws a polynomial that is not 0 at 0..count, and mostly has only linear factors.
func drawFactors(t *rapid.T, count int64) poly.Poly {
	p := poly.Of(rapid.SampledFrom([]int64{1, 1, -1, 2, 3, 4, 10}).Draw(t, "content"))
	for range rapid.IntRange(0, 3).Draw(t, "factors") {
		linear := poly.Of(rapid.Int64Range(-3*count-9, 3*count+9).Draw(t, "offset"), rapid.Int64Range(1, 3).Draw(t, "slope"))
		if root := linear.FirstRoot(); root == nil || root.Int64() > count {
			p = p.Mul(linear)
		}
	}
	if rapid.IntRange(0, 7).Draw(t, "quadratic") == 7 {
		p = p.Mul(poly.Of(1, 0, 1))
	}
	return p
}

func drawCount(t *rapid.T) int64 {
	return rapid.Int64Range(0, 12).Draw(t, "dozens")*12 + rapid.Int64Range(1, 12).Draw(t, "count")
}

func drawSeries(t *rapid.T) specimen {
	count := drawCount(t)
	weight, ratio := drawPoly(t, 2), poly.NewRatio(drawFactors(t, count), drawFactors(t, count))
	base := big.NewRat(rapid.SampledFrom([]int64{1, -1, 2, 9}).Draw(t, "base"), rapid.Int64Range(1, 4).Draw(t, "over"))
	sum, term := new(big.Rat), big.NewRat(1, 1)
	for k := range count {
		sum.Add(sum, new(big.Rat).Mul(term, weight.Ratio().At(big.NewInt(k))))
		term.Mul(term, base).Mul(term, ratio.At(big.NewInt(k)))
	}
	return specimen{Series(weight, ratio, Constant(base), big.NewInt(count)), sum}
}

func drawCumulative(t *rapid.T) specimen {
	count := 3 * drawCount(t)
	ratio, product := poly.NewRatio(drawFactors(t, count), drawFactors(t, count)), big.NewRat(1, 1)
	for k := range count {
		product.Mul(product, ratio.At(big.NewInt(k)))
	}
	return specimen{Cumulative(ratio)(big.NewInt(count)), product}
}

// drawSystem draws a recurrence, with constant coefficients half the time, and a forcing term.
func drawSystem(t *rapid.T) specimen {
	count, order, degree := drawCount(t), rapid.IntRange(1, 4).Draw(t, "order"), rapid.IntRange(0, 1).Draw(t, "degree")
	lead := poly.Of(rapid.SampledFrom([]int64{1, 1, 3}).Draw(t, "lead"))
	if degree > 0 && rapid.Bool().Draw(t, "dividing") {
		lead = drawFactors(t, count)
	}
	next := row{{order, drawPoly(t, 2).Ratio()}}
	for i := range order {
		next = append(next, entry[poly.Ratio]{i, poly.NewRatio(drawPoly(t, degree), lead)})
	}
	var rows []row
	for i := 1; i < order; i++ {
		rows = append(rows, only(i))
	}
	rows = append(rows, next, row{{order, drawPoly(t, degree).Ratio()}})
	state, start := make([]*big.Rat, len(rows)), make([]Number, len(rows))
	for i := range state {
		state[i] = big.NewRat(rapid.Int64Range(-4, 4).Draw(t, "start"), rapid.Int64Range(1, 2).Draw(t, "over"))
		start[i] = Constant(state[i])
	}
	for k := range count {
		old := slices.Clone(state)
		for i, r := range rows {
			state[i] = new(big.Rat)
			for _, e := range r {
				state[i].Add(state[i], new(big.Rat).Mul(e.value.At(big.NewInt(k)), old[e.column]))
			}
		}
	}
	return specimen{newSystem(rows, start).at(big.NewInt(count), only(0)), state[0]}
}

func drawSpecimen(t *rapid.T) specimen {
	draw := func() specimen {
		return rapid.SampledFrom([]func(*rapid.T) specimen{drawSeries, drawCumulative, drawSystem}).Draw(t, "kind")(t)
	}
	x := draw()
	switch rapid.IntRange(0, 5).Draw(t, "operation") {
	case 4:
		y := draw()
		return specimen{Sum(x.Number, y.Number), new(big.Rat).Add(x.want, y.want)}
	case 5:
		if y := draw(); y.want.Sign() != 0 {
			return specimen{Quotient(x.Number, y.Number), new(big.Rat).Quo(x.want, y.want)}
		}
	}
	return x
}

func TestExactValuesAreThePlainOnes(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		x := drawSpecimen(t)
		got := x.exact(newEvaluator(context.Background(), 0).exact)
		if new(big.Rat).SetFrac(got.above, got.below).Cmp(x.want) != 0 {
			t.Fatalf("got %v, want %v", got, x.want)
		}
	})
}

// Every digit that a local value claims to know must be right, and most values must know some.
func TestKnownDigitsAreRight(t *testing.T) {
	cases, informative := 0, 0
	seeded.Check(t, func(t *rapid.T) {
		x := drawSpecimen(t)
		for _, p := range []uint64{2, 3, 5, 7, 31, 101, 1<<61 - 1} {
			power := factor.Power{Prime: p, Exponent: rapid.IntRange(1, min(8, newField(p).wordDigits)).Draw(t, "exponent")}
			run := newEvaluator(context.Background(), power.Value()).run(power)
			if _, err := run.seconds(x.Number); err != nil && !errors.Is(err, errDivisor) {
				t.Fatal(err)
			}
			got, err := run.try(x.Number)
			if cases++; errors.Is(err, errDigits) || errors.Is(err, errDivisor) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			run.digits = 100
			negated := constant{new(big.Rat).Neg(x.want)}.local(run)
			if miss := run.add(got, negated); miss.digits > 0 {
				t.Fatalf("modulo %v: got %v, which is wrong by %v", power, got, miss)
			}
			informative += min(1, got.digits)
		}
	})
	if 2*informative < cases {
		t.Errorf("only %d of %d values knew a digit", informative, cases)
	}
}
