package holonomic

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/seeded"
)

func drawPoly(t *rapid.T, least, most int64) poly.Poly {
	return poly.Of(rapid.SliceOfN(rapid.Int64Range(least, most), 1, 3).Draw(t, "coefficients")...)
}

func TestKernelFindsAPlantedVector(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 5).Draw(t, "width")
		planted := make([]poly.Poly, width)
		for i := range planted {
			planted[i] = drawPoly(t, -1e15, 1e15)
		}
		scale, column := drawPoly(t, 1, 9), rapid.IntRange(0, width).Draw(t, "column")
		rows := make([][]poly.Poly, rapid.IntRange(1, 6).Draw(t, "height"))
		for i := range rows {
			var sum poly.Poly
			for _, weight := range planted {
				entry := drawPoly(t, -3, 3)
				rows[i], sum = append(rows[i], entry.Mul(scale)), sum.Add(entry.Mul(weight))
			}
			rows[i] = slices.Insert(rows[i], column, sum)
		}
		vector, err := Kernel(t.Context(), rows, column)
		if err != nil || vector == nil || len(vector[column]) == 0 || !mapsToZero(rows, vector) {
			t.Fatalf("%v: got %v, %v", rows, vector, err)
		}
	})
}

func TestKernelOfIndependentColumnsIsNil(t *testing.T) {
	rows := [][]poly.Poly{{poly.Of(0, 1), poly.Of(1)}, {poly.Of(1), poly.Of(0, 1)}}
	if vector, err := Kernel(t.Context(), rows, 1); vector != nil || err != nil {
		t.Errorf("got %v, %v", vector, err)
	}
}

func valueOf(p Polynomial, j int64, symbols []*big.Rat) *big.Rat {
	sum := new(big.Rat)
	for _, t := range p {
		part := t.Coefficient.At(big.NewInt(j))
		for _, power := range t.Monomial {
			for range power.Exponent {
				part.Mul(part, symbols[power.Symbol])
			}
		}
		sum.Add(sum, part)
	}
	return sum
}

func TestAnAnnihilatorHoldsOnTheTerms(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		ratio := func() poly.Ratio { return poly.NewRatio(drawPoly(t, -2, 2), drawPoly(t, 1, 2)) }
		symbol := func(most int) Polynomial { return Only(rapid.IntRange(0, most).Draw(t, "symbol")) }
		s := System{Only(1), Only(0).Add(Only(1).Scale(ratio())), Only(2).Scale(ratio()), Only(3).Add(symbol(2))}
		p := symbol(2).Mul(symbol(2)).Add(symbol(3).Scale(ratio()))
		l, err := s.Annihilator(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		var terms []*big.Rat
		state := []*big.Rat{big.NewRat(2, 1), big.NewRat(-3, 1), big.NewRat(5, 7), big.NewRat(1, 1)}
		for j := range int64(len(l) + 3) {
			terms = append(terms, valueOf(p, j, state))
			before := slices.Clone(state)
			for i := range state {
				state[i] = valueOf(s[i], j, before)
			}
		}
		for j := range 4 {
			if l.Apply(int64(j), terms[j:j+len(l)]).Sign() != 0 {
				t.Fatalf("%v fails at j = %d", l, j)
			}
		}
	})
}

func TestConstantCoefficientsStayConstant(t *testing.T) {
	fibonacci := System{Only(1), Only(0).Add(Only(1))}
	got, err := fibonacci.Annihilator(t.Context(), Only(0).Mul(Only(0)).Mul(Only(0)))
	want := Operator{poly.Of(1), poly.Of(3), poly.Of(-6), poly.Of(-3), poly.Of(1)}
	if err != nil || !slices.EqualFunc(got, want, poly.Poly.Equal) {
		t.Errorf("the cubes have %v, %v", got, err)
	}
}

func TestMotzkinsEquationGivesHisRecurrence(t *testing.T) {
	var e Extension
	of := func(c ...int64) Polynomial { return Rational(poly.Of(c...).Ratio()) }
	root, err := e.Root(t.Context(), "A", []Polynomial{of(1), of(-1, 1), of(0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	series, err := e.Equation(t.Context(), root, false)
	if err != nil {
		t.Fatal(err)
	}
	want := Operator{poly.Of(-3, -3), poly.Of(-5, -2), poly.Of(4, 1)}
	if got := series.Fact(); got.From != 0 || !slices.EqualFunc(got.Operator, want, poly.Poly.Equal) {
		t.Errorf("got %v from n = %d", got.Operator, got.From)
	}
}

// The series x^5 satisfies (n-5) a(n) = 0, and so it is 0 only from n = 6 on.
func TestACancelledFactorMovesTheStartPastItsRoots(t *testing.T) {
	if got := (&Series{Equation: []poly.Poly{poly.Of(-5), poly.Of(0, 1)}}).Fact(); got.From != 6 || got.Operator.Order() != 0 {
		t.Errorf("got %v from n = %d", got.Operator, got.From)
	}
}
