package certify_test

import (
	"errors"
	"math/big"
	"testing"

	"example.com/openchess.git/formula/internal/certify"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// mustGovern holds an operator against the true terms on a range, which must reach as far as they are compared.
func mustGovern(t *testing.T, what string, l holonomic.Operator, valid certify.Range, term func(int64) *big.Rat) {
	t.Helper()
	const last = 30
	for j := range int64(last + 1) {
		sum := new(big.Rat)
		for i, c := range l {
			sum.Add(sum, new(big.Rat).Mul(c.Ratio().At(big.NewInt(j)), term(j+int64(i))))
		}
		if valid.Has(j) && (sum.Sign() != 0 || l.Lead().At(big.NewInt(j)).Sign() == 0) {
			t.Errorf("%s: the recurrence fails at %d, which is in %+v", what, j, valid)
		}
	}
	if !valid.Has(last) {
		t.Errorf("%s: the range is only %+v", what, valid)
	}
}

func choose(n, k int64) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Binomial(n, k)) }

// runs returns a derivation with two runs of symbols side by side. The first is for f(step*j + shift) and the terms after it.
func runs(fact *holonomic.Fact, step, shift int64) holonomic.Derivation {
	l, d := fact.Operator, holonomic.Derivation{Shifts: int(step) - 1}
	size := max(1, l.Order())
	for first := 0; first < 2*size; first += size {
		var terms []holonomic.Polynomial
		for i := first; i < first+size; i++ {
			terms = append(terms, holonomic.Only(i))
			d.Meanings = append(d.Meanings, holonomic.Meaning{Fact: fact, Step: step, Shift: shift + int64(i)})
		}
		for range step {
			low := len(terms) - l.Order()
			var next holonomic.Polynomial
			n := poly.Of(shift+int64(first+low), step)
			for i, c := range l[:l.Order()] {
				next = next.Add(terms[low+i].Scale(poly.NewRatio(c.Compose(n).Neg(), l.Lead().Compose(n))))
			}
			terms = append(terms, next)
		}
		d.System = append(d.System, terms[step:]...)
	}
	return d
}

func TestTheRangeOfASymbolLeavesOutWhereItsFactFails(t *testing.T) {
	alternating := term([]hyper.Atom{hyper.Pow(-1, k)}, hyper.Binomial(n, k), hyper.Binomial(k, twenty))
	step := term([]hyper.Atom{hyper.Pow(-1, k)}, hyper.Binomial(n, k), hyper.Binomial(k.Plus(-1), twenty.Plus(-1)))
	for name, c := range map[string]struct {
		fact *holonomic.Fact
		term func(n int64) *big.Rat
	}{
		"a spike at 20": {
			factOf(telescoping(t, hyper.Sum{F: alternating, Hi: n})),
			func(n int64) *big.Rat { return choose(0, max(n-20, 20-n)) },
		},
		"a step at 20": {
			factOf(telescoping(t, hyper.Sum{F: step, Lo: hyper.Linear{C: 1}, Hi: n})),
			func(n int64) *big.Rat { return big.NewRat(min(n/20, 1), 1) },
		},
		"a start at 20": {
			&holonomic.Fact{Operator: []poly.Poly{poly.Of(-1, -1), poly.Of(-19, 1)}, Origin: term(hyper.Binomial(n, twenty))},
			func(n int64) *big.Rat { return choose(n, 20) },
		},
		"an end at 20": {
			&holonomic.Fact{Operator: []poly.Poly{poly.Of(1)}, Origin: term(hyper.Binomial(twenty, n))},
			func(n int64) *big.Rat { return choose(20, n) },
		},
		"order 2": {
			factOf(telescoping(t, hyper.Sum{F: term(hyper.Binomial(n, k), hyper.Binomial(n.Add(k), k)), Hi: n})),
			func(n int64) *big.Rat {
				sum := new(big.Rat)
				for k := range n + 1 {
					sum.Add(sum, new(big.Rat).Mul(choose(n, k), choose(n+k, k)))
				}
				return sum
			},
		},
	} {
		for _, index := range []hyper.Linear{{N: 1}, {N: 1, C: 19}, {N: 3, C: 4}, {N: 3, C: 5}, {N: 3, C: 6}} {
			d, p := runs(c.fact, index.N, index.C), holonomic.Only(0)
			l, err := d.System.Annihilator(t.Context(), p)
			if err != nil {
				t.Fatal(name, err)
			}
			system, err := certify.NewSystem(t.Context(), d)
			if err != nil {
				t.Fatal(name, err)
			}
			valid, err := system.Governs(t.Context(), l, p)
			if err != nil {
				t.Fatal(name, err)
			}
			mustGovern(t, name, l, valid, func(j int64) *big.Rat { return c.term(index.Next(j).C) })
		}
	}
}

func TestTheRangeOfASeriesBeginsPastItsPolynomialPart(t *testing.T) {
	late := poly.Of(0, 1).Pow(9)
	spike := func(n int64) *big.Rat { return choose(0, max(n-9, 9-n)) }
	for name, c := range map[string]struct {
		value holonomic.Polynomial
		term  func(n int64) *big.Rat
	}{
		"1/(1-x) + x^9": {
			holonomic.Rational(poly.NewRatio(poly.Of(1), poly.Of(1, -1)).Add(late.Ratio())),
			func(n int64) *big.Rat { return new(big.Rat).Add(big.NewRat(1, 1), spike(n)) },
		},
		"the integral of 9 x^8": {holonomic.Only(0), spike},
	} {
		s, err := holonomic.Extension{{Derivative: holonomic.Rational(late.Derivative().Ratio())}}.Equation(t.Context(), c.value, false)
		if err != nil {
			t.Fatal(name, err)
		}
		valid, err := certify.Fact(t.Context(), s.Fact())
		if err != nil {
			t.Fatal(name, err)
		}
		mustGovern(t, name, s.Fact().Operator, valid, c.term)
	}
}

func TestAnExponentialSatisfiesOnlyItsOwnEquation(t *testing.T) {
	root, exp := holonomic.Only(0), holonomic.Only(1) // sqrt(2), and exp(sqrt(2) x)
	e := holonomic.Extension{{Degree: 2, Power: holonomic.Rational(poly.Of(2).Ratio())}, {Derivative: root.Mul(exp), IsUnit: true}}
	for square, want := range map[int64]error{2: nil, 3: certify.ErrRejected} {
		s := holonomic.Series{Extension: e, Value: exp, Equation: []poly.Poly{poly.Of(-square), nil, poly.Of(1)}}
		if _, err := certify.Fact(t.Context(), s.Fact()); !errors.Is(err, want) {
			t.Errorf("A'' = %d A: got %v", square, err)
		}
	}
}

func TestARootMustHaveTheDerivativeOfItsEquation(t *testing.T) {
	y, square := holonomic.Only(0), poly.Of(1, 2)
	for factor, want := range map[int64]error{2: nil, 3: certify.ErrRejected} {
		derivative := y.Scale(poly.NewRatio(square.Derivative(), square.Mul(poly.Of(factor))))
		e := holonomic.Extension{{Degree: 2, Power: holonomic.Rational(square.Ratio()), Derivative: derivative}}
		s, err := e.Equation(t.Context(), y, false)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := certify.Fact(t.Context(), s.Fact()); !errors.Is(err, want) {
			t.Errorf("y' = y s'/(%d s) for s = %v: got %v", factor, square, err)
		}
	}
}
