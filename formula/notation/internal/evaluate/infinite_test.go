package evaluate

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/seeded"
)

// Each of these ends by k = 70 for the first terms, and some only after a long quiet stretch.
func TestInfiniteLoopsAgreeWithLongFiniteOnes(t *testing.T) {
	for _, text := range []string{
		"a(n) = Sum_{k=0..oo} (-1)^k*binomial(n,k)*binomial(-k-1,k)",
		"a(n) = Sum_{k=1..oo} floor(40n/k!)",
		"a(n) = Sum_{k=0..oo} Stirling2(n,k)*k!", "a(n) = Product_{k=1..oo} (1 + floor(n/2^k))",
		"a(n) = Sum_{k=0..oo} Pochhammer(-n,k)", "a(n) = Sum_{k=1..oo} k*[k < 5n]",
		"a(n) = Sum_{k=0..oo} mod(floor(n/2^k), 2)", "a(n) = Sum_{k=1..oo} (primepi(n/k) + floor(sqrt(n/k)) + partitions(n-k^2))",
		"G.f.: Sum_{k=0..oo} x^k*hypergeom([-k,1],[],-x)", "G.f.: Sum_{k=0..oo} Sum_{j=-k..k} x^(k + j^2)",
		"G.f.: Sum_{k=0..oo} binomial(k,50)*x^(k-50)", "G.f.: Sum_{k=0..oo} x^(k*(k-20)^2)",
		"G.f.: Sum_{k=0..oo} x^(floor(k/7) + (k mod 7))", "G.f.: Sum_{k=0..oo} x^abs(k-40)",
		"G.f.: Sum_{k=1..oo} mu(k)*x^k/(1-x^k)^2", "G.f.: Sum_{k=1..oo} x^prime(k) + x^Fibonacci(k)",
		"G.f.: Sum_{k=0..oo} x^binomial(k+1,2)/Product_{j=1..k} (1-x^j)", "G.f.: Sum_{k=0..oo} Product_{j=1..k} (1-(1-x)^j)",
		"G.f.: Sum_{k=0..oo} k!*x^k/Product_{j=1..k} (j*x-1)", "G.f.: Sum_{k=1..oo} (1/(1-x^k) - 1)^2",
		"G.f.: Sum_{k=0..oo} ((1+x)^k - 1)^k", "G.f.: Sum_{k=1..oo} x^(k^2)/(1-x^(-k))", "G.f.: Sum_{k=1..oo} x^floor(k*sqrt(2)/2)",
		"G.f.: Product_{k=1..oo} ((1+x^k)/(1-k*x^k))^(k^2)", "G.f.: Product_{k=1..oo} (1 + x^k + x^(2^k))^mu(k)",
		"E.g.f.: Sum_{k=0..oo} (exp(k*x) - 1)^k/k!", "E.g.f.: Product_{k=1..oo} cosh(x^k)", "E.g.f.: Product_{k=1..oo} (1+x^k)^(x^k)",
		"G.f.: A(x) = x*exp(Sum_{k=1..oo} A(x^k)/k)", "G.f.: A(x) = 1 + Sum_{k=1..oo} x^k*A(x)^k",
		"G.f.: Sum_{k=1..oo} B(x^k), where B(x) = x*(1+x)", "G.f.: Sum_{k=1..oo} x^k*Sum_{d|k} x^d",
	} {
		finite := strings.ReplaceAll(text, "..oo", "..70")
		got, want := listed(t, define(t, text), 0, 8), listed(t, define(t, finite), 0, 8)
		if got != want || strings.Contains(got, "a(") {
			t.Errorf("%s\n\tgives %s\n\twant  %s", text, got, want)
		}
	}
}

func TestNothingIsCutOffWithoutADerivation(t *testing.T) {
	for _, text := range []string{
		"G.f.: Sum_{k>=1} x^numdiv(k)", "G.f.: Sum_{k>=0} x^(1000 - k)", "G.f.: Sum_{k>=0} x^(2 + k*(k mod 90))",
		"G.f.: Sum_{k>=1} [k > 500]*x", "G.f.: Product_{k>=1} (1 + x/k)", "G.f.: Sum_{k>=1} x^k/(x^k + x^(2k))",
		"a(n) = Sum_{k>=0} binomial(-k-1,k)/8^k", "a(n) = Sum_{k>=1} floor(-n/k)", "a(n) = Sum_{k>=0} binomial(1/2, k)",
		"G.f.: 1/Q(0), where Q(k) = 1 + x + 1/Q(k+1)", "G.f.: Q(0), where Q(k) = 1 - x^(300-k)/Q(k+1)",
		"G.f.: Q(0), where Q(k) = x + Q(k+1)",
	} {
		for term, err := range define(t, text).Terms(t.Context(), big.NewInt(3), Plan{Work: MaxWork}) {
			if err == nil {
				t.Errorf("%s gives %v", text, term)
			}
			break
		}
	}
}

func TestContinuedFractionsGoDeepEnough(t *testing.T) {
	for text, same := range map[string]string{
		"1/Q(0), where Q(k) = 1 - x/Q(k+1)":                             "catalan(n)",
		"1/Q(0), where Q(k) = 1 - x*(floor(k/2)+1)/Q(k+1)":              "n!",
		"Q(0)/2, where Q(k) = 1 + 1/(1 - x*(k+1)/(x*(k+1) + 1/Q(k+1)))": "n!",
		"Q(0), where Q(k) = 1 + x*Q(k+1)^2":                             "catalan(n)",
		"Q(0), where Q(k) = [k >= 40] + Q(k+1)*x^[k >= 40]":             "1 + 0n",
	} {
		if got, want := listed(t, define(t, "G.f.: "+text), 0, 25), listed(t, define(t, same), 0, 25); got != want {
			t.Errorf("%s\n\tgives %s\n\twant  %s", text, got, want)
		}
	}
}

func drawNumber(t *rapid.T, depth int) string {
	if depth == 0 {
		return rapid.SampledFrom([]string{"k", "k", "k", "1", "2", "-1", "(k-9)", "(7-k)"}).Draw(t, "leaf")
	}
	form := rapid.SampledFrom([]string{
		"(%s)+(%s)", "(%s)-(%s)", "(%s)*(%s)", "floor((%s)/3)+(%s)", "min(%s, %s)", "max(%s, %s)", "abs(%s)+mod(%s, 4)",
		"binomial(%s, 2)-(%s)", "[(%s) < (%s)]", "(-1)^(%s)*(%s)", "(%s)^2-(%s)",
		"ceiling((%s)/(1+(%s)^2))",
	}).Draw(t, "number")
	return fmt.Sprintf(form, drawNumber(t, depth-1), drawNumber(t, rapid.IntRange(0, depth-1).Draw(t, "depth")))
}

func drawSeries(t *rapid.T, depth int) string {
	if depth == 0 {
		form := rapid.SampledFrom([]string{"x^(%s)", "x^(%s)", "(1-x^(%s))", "(%s)", "(x+(%s))"}).Draw(t, "leaf")
		return fmt.Sprintf(form, drawNumber(t, rapid.IntRange(0, 2).Draw(t, "depth")))
	}
	form := rapid.SampledFrom([]string{
		"(%s+%s)", "(%s-%s)", "(%s*%s)", "(%s*%s)", "(%s/%s)", "(%s/(1+%s)-1)", "(log(1+%s)*%s)",
		"(%s^2*%s)", "(Product_{j=1..2} (%s*x^j+%s))",
		"(Sum_{j=0..2} x^(j*k)*%s*%s)",
	}).Draw(t, "series")
	return fmt.Sprintf(form, drawSeries(t, depth-1), drawSeries(t, rapid.IntRange(0, depth-1).Draw(t, "depth")))
}

// Whatever the summand, each part after the derived limit that has a value is as small as was claimed.
func TestPartsBeyondTheLimitDoNotMatter(t *testing.T) {
	const known = 6
	seeded.Check(t, func(rt *rapid.T) {
		d := define(t, "G.f.: x + Sum_{k>=0} ("+drawSeries(rt, rapid.IntRange(0, 2).Draw(rt, "depth"))+")")
		loop := d.Series.Find(func(n *expr.Node) bool { return n.Kind == expr.Sum })
		_, last, err := d.Limits(t.Context(), loop, known)
		for _, beyond := range []int64{1, 2, 3, 4, 11, 30} {
			e := d.evaluator(NewMeter(t.Context(), MaxWork/1000))
			_ = e.Run("", Value{}, func() { // a part may have no value
				part := e.Expand(loop.Args[0].With("k", last+beyond), "x", known)
				if err == nil && len(part.Truncate(known).Monomials) > 0 {
					rt.Fatalf("%s: the part at k = %d begins at x^%d, but the limit is %d", d.Line.Text, last+beyond, part.Valuation(), last)
				}
			})
		}
	})
}
