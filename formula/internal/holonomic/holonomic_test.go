package holonomic

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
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

func holdsAt(l Operator, n int, terms []*big.Rat) bool {
	sum := new(big.Rat)
	for i, c := range l {
		sum.Add(sum, new(big.Rat).Mul(c.Ratio().At(big.NewInt(int64(n))), terms[n+i]))
	}
	return sum.Sign() == 0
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
			if !holdsAt(l, j, terms) {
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

func TestTheRecurrenceOfASeriesHoldsOnItsTerms(t *testing.T) {
	ratio := func(above, below poly.Poly) Polynomial { return Rational(poly.NewRatio(above, below)) }
	geometric, exp, log := ratio(poly.Of(1), poly.Of(1, -1)), Only(0), Only(1)
	e := Extension{{Derivative: exp, IsUnit: true}, {Derivative: geometric}} // e^x and log(1/(1-x))
	inverse, err := e.Inverse(t.Context(), exp)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name        string
		value       Polynomial
		exponential bool
		terms       []int64
	}{
		{"derangements", e.Mul(inverse, geometric), true, []int64{1, 0, 1, 2, 9, 44, 265, 1854}},
		{"n!*harmonic(n)", e.Mul(log, geometric), true, []int64{0, 1, 3, 11, 50, 274, 1764, 13068}},
		{"n(n-1)", e.Mul(exp, ratio(poly.Of(0, 0, 1), poly.Of(1))), true, []int64{0, 0, 2, 6, 12, 20, 30, 42}},
		{"n!*Fibonacci(n)", ratio(poly.Of(0, 1), poly.Of(1, -1, -1)), true, []int64{0, 1, 2, 12, 72, 600, 5760, 65520}},
		{"a late start", ratio(poly.Of(0, 0, 0, 1), poly.Of(1, -2)), false, []int64{0, 0, 0, 1, 2, 4, 8, 16}},
	} {
		series, err := e.Equation(t.Context(), c.value, c.exponential)
		if err != nil {
			t.Fatal(err)
		}
		fact, terms := series.Fact(), make([]*big.Rat, len(c.terms))
		for n, term := range c.terms {
			terms[n] = big.NewRat(term, 1)
		}
		last := len(terms) - len(fact.Operator)
		if int(fact.From) >= last || len(fact.Operator.Lead()) == 0 {
			t.Errorf("%s: %v from n = %d says too little", c.name, fact.Operator, fact.From)
		}
		for n := int(fact.From); n <= last; n++ {
			if !holdsAt(fact.Operator, n, terms) {
				t.Errorf("%s: %v fails at n = %d", c.name, fact.Operator, n)
			}
		}
	}
}

func TestAPolynomialIsTheSumOfItsPowersOfASymbol(t *testing.T) {
	u, v, w := Only(0), Only(1), Only(2)
	p := u.Mul(v).Mul(v).Add(v.Mul(w)).Add(u.Mul(w)).Add(v)
	for symbol := range 3 {
		var sum Polynomial
		for _, c := range slices.Backward(p.ByPowersOf(symbol)) {
			if sum = sum.Mul(Only(symbol)).Add(c); slices.Contains(c.Symbols(), symbol) {
				t.Errorf("the coefficient %v has symbol %d", c, symbol)
			}
		}
		if !sum.Equal(p) {
			t.Errorf("by symbol %d: got %v", symbol, sum)
		}
	}
	if m := p[0].Monomial; len(m.Times(m.Reciprocal())) > 0 {
		t.Errorf("%v times its reciprocal is not 1", m)
	}
}

func TestComponentsAreTheNodesThatNeedEachOther(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		const size = 7
		needs := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, size-1), 0, 2), size, size).Draw(t, "needs")
		s := make(System, size)
		for i, others := range needs {
			for _, other := range others {
				s[i] = s[i].Add(Only(other))
			}
		}
		sets, setOf := Components(needs)
		for i := range size {
			for j := range size {
				down, up := slices.Contains(s.Needed(Only(i)), j), slices.Contains(s.Needed(Only(j)), i)
				if (down && up) != slices.Contains(sets[setOf[i]], j) || down && setOf[j] > setOf[i] {
					t.Fatalf("%v: the sets %v misplace %d and %d", needs, sets, i, j)
				}
			}
		}
	})
}

func TestASystemIsLinearUnlessASymbolMultipliesOneThatNeedsIt(t *testing.T) {
	u, v := Only(0), Only(1)
	for _, c := range []struct {
		s    System
		want bool
	}{
		{System{v, u.Add(v)}, true}, {System{u, v.Add(u.Mul(u))}, true},
		{System{u.Mul(u)}, false}, {System{u, u.Mul(v)}, false}, {System{v, u.Mul(u)}, false},
	} {
		if c.s.IsLinear() != c.want {
			t.Errorf("%v: IsLinear is not %t", c.s, c.want)
		}
	}
}

func TestASearchEndsOnlyWhenItsBudgetDoes(t *testing.T) {
	for budget, want := range map[int64]error{1: limit.Err, 1e9: nil} {
		_, err := System{Only(1), Only(0).Add(Only(1))}.Annihilator(WithBudget(t.Context(), &budget), Only(0))
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
