package expand

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/seeded"
)

const prime = 1_000_000_007

type failer interface{ Fatalf(string, ...any) }

func define(t failer, text string) *evaluate.Definition {
	line, err := prose.Read(text, prose.Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	d, err := evaluate.Define(context.Background(), line, evaluate.Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return d
}

// residues returns the terms from the first index to the last, or those before an error.
func residues(d *evaluate.Definition, last int64, m uint64) (terms []uint64, err error) {
	for term, err := range Terms(context.Background(), d, d.First, last, m) {
		if err != nil {
			return terms, err
		}
		if terms = append(terms, term); d.First+int64(len(terms)) > last {
			break
		}
	}
	return terms, nil
}

// wantResidue fails unless the residue is that of the exact term, whose denominator must be coprime to m.
func wantResidue(t failer, d *evaluate.Definition, n int, got uint64, term exact.Number, m uint64) {
	modulus := new(big.Int).SetUint64(m)
	want := new(big.Int).ModInverse(term.Denom(), modulus)
	if want == nil || !term.IsRational() || want.Mul(want, term.Num()).Mod(want, modulus).Uint64() != got {
		t.Fatalf("%s: term %d is %v, and is given as %d modulo %d", d.Line.Text, n, term, got, m)
	}
}

// Each of these must be computed, and not only be right if it is. Those marked with a * divide by no number.
func TestShapesAgainstThePlainEvaluator(t *testing.T) {
	const last = 44
	for text := range strings.Lines(`* a(n) = partitions(2n+1) - 3*partitions(n) + n^2
* a(n) = Sum_{k=0..n} (-1)^k*k*(k+1)/2*bell(k), a(3) = 5
* a(n) = Sum_{k=0..n} binomial(n,k)*bell(k)
* a(n+1) = Sum_{d|n+1} partitions(d)
* a(n) = [x^n] Product_{k=1..n} (1 + k*x)/(1 - x^k)
* a(n) = [x^20] (1 + x + x^3)^(n^9)
a(n) = n! * [x^n] exp(x + x^2/2)
a(n) = 2^(n+1)*(2^(n+1) - 1)*bernoulli(n+1)
* G.f.: Product_{k>=1} 1/(1-x^k)
* G.f.: Product_{k>=1} (1-x^(2k))*(1+x^(2k-1))^2
* G.f.: Product_{k>=0} 1/((1-x^(5k+1))*(1-x^(5k+4)))
* G.f.: Product_{k>=1} 1/(1-x^k)^k
* G.f.: Product_{k>=1} (1 + k*x^k)^phi(k)
* G.f.: Product_{k>=1} 1/(1-x^k)^(2^k)
* G.f.: Product_{i>=1} Product_{j>=1} 1/(1 - x^(i*j))
* G.f.: Product_{k>=0} 1/(1 - x^(2^k))
* G.f.: Product_{k>=1} 1/(1 - x^prime(k))
* G.f.: Sum_{k>=1} k^2*x^k/(1+x^k)^2
* G.f.: Sum_{k>=0} x^(k^2)/Product_{j=1..k} (1-x^j)
* G.f.: Sum_{k>=0} x^k*Product_{j=2..k} (1 + j*x^j)/Product_{j=k..2k} (1 - x^(j+1))
* G.f.: Sum_{k>=0} k!*x^k/(1+x)^k
* G.f.: Sum_{k=-oo..oo} (-1)^k*x^(k*(3k-1)/2)
* G.f.: eta(x^2)^2/eta(x)^4
* G.f.: theta_3(x)^4
* G.f.: B(x)*B(x^2)/(1 - x), where B(x) = Product_{k>=1} (1 + x^k)
* G.f.: (1/(1 - x - x^5) - 1 - x)/x^2
* G.f.: A(x) = 1 + x*A(x)^3*A(x^2)
* G.f.: A(x) = 1 + x*A(x)*A(-x) + x^2*A(2x)
* G.f.: A(x) = 1 + x + (A(x) - 1)^2
* G.f.: 1/(1 - x*C), where C = 1 + x*C^2
* G.f.: Series_Reversion(x - x^2 - x^5)
G.f.: (1 - sqrt(1 - 4x))/(2x)
G.f.: 2/sqrt(4 - 16x) + (1 - 9x)^(2/3)
G.f.: exp(Sum_{k>=1} sigma(k)*x^k/k)
G.f.: Sum_{k>=1} phi(k)/k*log(1/(1 - 2x^k))
G.f.: A(x) = x*exp(Sum_{k>=1} A(x^k)/k)
E.g.f.: sec(x) + tan(x)
E.g.f.: e^(e^x - 1)
E.g.f.: sin(sinh(x))*cosh(x + x^2) + tanh(2x) + arctan(x + x^3) + arcsin(x) + arcsinh(x) + arctanh(x)
E.g.f.: (1 + x)^x
E.g.f.: Product_{k>=1} (1 + x^k)^(1/k)
E.g.f.: -LambertW(-x)
E.g.f.: A(x) = 1 + Integral A(x)^2 dx`) {
		text, isForAll := strings.CutPrefix(strings.TrimSpace(text), "* ")
		d := define(t, text)
		var want []exact.Number
		for term, err := range d.Terms(t.Context(), big.NewInt(d.First), evaluate.Plan{Work: evaluate.MaxWork}) {
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if want = append(want, exact.FromInt(term)); d.First+int64(len(want)) > last {
				break
			}
		}
		for _, m := range []uint64{prime, 47, 2, math.MaxUint64 - 5} {
			got, err := residues(d, last, m)
			if !Applies(d) || err != nil && (isForAll || m == prime || !errors.Is(err, limit.Err)) {
				t.Errorf("%s modulo %d: %v", text, m, err)
			}
			for n, residue := range got {
				wantResidue(t, d, n, residue, want[n], m)
			}
		}
	}
}

// drawSeries draws the text of a series. Small numbers and moduli make many of its coefficients 0 by accident.
func drawSeries(t *rapid.T, depth int) string {
	number := func() any { return rapid.IntRange(1, 7).Draw(t, "number") }
	if depth == 0 {
		form := rapid.SampledFrom([]string{
			"%v*x^%v", "%v + x^%v", "1 - %v*x^%v", "%v*x + x^%v", "%v/%v + x",
			"Product_{k>=1} (1 + x^(%v*k))^(%v - 4)", "Product_{k=1..%v} (1 + %v*x^k)/(1 - x^k)",
			"Sum_{k>=1} k*x^(%v*k)/(1 - %v*x^k)",
		}).Draw(t, "leaf")
		return "(" + fmt.Sprintf(form, number(), number()) + ")"
	}
	form := rapid.SampledFrom([]string{
		"S + S", "S - S", "S*S", "S/S", "S/(1 + x*S)", "S^3", "S^(-2)", "S - 1", "(S - 1)/x", "x^2/(S - 1)",
		"exp(x*S)", "exp(S - 1)", "log(1 + x*S)", "log(S)", "sqrt(1 + x*S)", "(S^3)^(2/3)",
		"sin(x*S)", "sech(x^2*S)", "tan(S)", "arcsin(x*S)", "Integral S dx",
	}).Draw(t, "form")
	parts := strings.Split(form, "S")
	for i := range len(parts) - 1 {
		parts[i] += drawSeries(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	}
	return "(" + strings.Join(parts, "") + ")"
}

func TestResiduesAreThoseOfTheExactSeries(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text, last := "G.f.: "+drawSeries(t, 2), rapid.Int64Range(0, 40).Draw(t, "last")
		if rapid.IntRange(0, 5).Draw(t, "kind") == 0 {
			text = "G.f.: A(x) = 1 + x*A(x)^2*A(x^2)*" + drawSeries(t, 1)
		}
		d := define(t, text)
		e := evaluate.New(d.Line, exact.NewMeter(context.Background(), evaluate.MaxWork/1000, evaluate.MaxDigits))
		var want []exact.Number
		if e.Run("", evaluate.Value{}, func() {
			s := d.Beginning(e, last+1)
			for n := range min(s.Known, last+1) {
				want = append(want, s.Coefficient(n))
			}
		}) != nil || int64(len(want)) <= last {
			t.Skip("it has no exact series")
		}
		for _, m := range []uint64{prime, rapid.SampledFrom([]uint64{2, 3, 5, 7, 12, 35, 41, math.MaxUint64 - 58}).Draw(t, "m")} {
			got, err := residues(d, last, m)
			if err != nil && m >= prime && !strings.Contains(err.Error(), "not computed modulo M") {
				t.Fatalf("%s modulo %d: %v", text, m, err)
			}
			for n, residue := range got {
				wantResidue(t, d, n, residue, want[n], m)
			}
		}
	})
}
