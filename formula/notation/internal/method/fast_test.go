package method

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/prose"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/seeded"
)

// A grammar maps a placeholder to the texts that may replace it.
type grammar map[rune][]string

// In shapes, Z is a whole formula, U a summand, V a factor in k, W a factor in n,
// Y such a factor that a recurrence may add, and D a digit.
var shapes = grammar{
	'Z': {
		"a(n) = W", "a(n) = W*W - D*W", "a(n) = Sum_{k=0..n} (U)", "a(n) = W*Sum_{k=D..n/2+D} (U)", "a(n) = Sum_{k=-D..2n} (U)",
		"a(n) = Product_{k=1..n} (D*k^2 - D*k + D)", "a(n) = Product_{k=D..n} ((k + n)*2^k)",
		"a(n) = Sum_{j=0..n} (D^j*Sum_{k=0..j} k!)",
		"a(n) = D*a(n-1) - D*a(n-2) + Y, a(0) = D, a(1) = D", "a(n+1) = (n-D)*a(n) + Y, a(0) = D",
		"a(n) = D*n*a(n-2) + Y for n > 3, a(1) = a(2) = a(3) = D, a(17) = 0", "a(n) = a(n-1) + Sum_{k=0..n} (D*k!), a(0) = 1",
		"(n+1)*a(n) = (n+1)*(D*a(n-1) + Y), a(0) = D", "G.f.: (D - D*x^D)/((1 - D*x - x^3)*(1 - x)^D)",
		"a(n) = Sum_{k=0..n} (H*H - D*b(k)), where B", "a(n) = Sum_{k=n..2n+D} (H*V + b(k)), where B",
		"a(n) = a(n-1) + b(n+D)*Y, a(0) = 1, where B",
		"a(n) = D*a(n-1) + b(n-1) + Y, b(n) = a(n-1) - D*b(n-1), a(0) = D, b(0) = D",
		"a(n) = b(n) + D*a(n-1), b(n) = n*a(n-1) + Y, a(0) = D",
		"a(2n) = a(2n-1) + Y, a(2n+1) = D*a(2n) - a(2n-1), a(0) = D, a(1) = 1", "a(n) = Y + D*Sum_{k=0..n-1} k*a(k), a(0) = D",
		"a(n) = (2 + (-1)^n)*a(n-1) + Y, a(0) = D", "G.f.: O", "G.f.: O*O - D*O", "E.g.f.: X", "E.g.f.: X*X + X",
	},
	// H is a factor in k that may call the helper B.
	// O is an ordinary generating function, and X an exponential one.
	'H': {
		"b(k)", "b(k + D)", "b(3k + D)", "b(floor(k/2))", "lucas(k - D)", "pell(2k)", "fibonacci(n - k)", "catalan(k)",
		"!k", "k", "2^k",
	},
	'B': {
		"b(n) = D*b(n-1) - b(n-2), b(0) = D, b(1) = D", "b(n) = n*b(n-1) + Y, b(0) = D, b(7) = 1", "b(n) = Y",
		"b(n) = c(n-1) + n, c(n) = b(n) + D*c(n-1), b(0) = 1, c(0) = D", "b(2n) = n, b(2n+1) = b(2n) + b(2n-1), b(1) = D",
	},
	'O': {
		"(1 - sqrt(1 - 4x))/(2x)", "1/sqrt(1 - 6x + x^2)", "2/(1 + 2x + sqrt(1 - 4x))", "(1 - 9x)^(-1/3)", "x^D/(1 - D*x)",
		"(1 - 4x)^(3/2)",
		"reversion(x - x^3)",
	},
	'X': {
		"exp(x + D*x^2/2)", "log(1 - x)", "arctan(x)", "1/(1 - x)", "exp(1 - sqrt(1 - 2x))", "cos(x)", "sinh(D*x)",
		"arcsin(x)", "x^D/exp(x)",
	},
	'U': {"V", "V*V", "V*V*W", "V*V - D*V"},
	'V': {
		"k", "(k - D)^2", "(-1)^k", "D^abs(k)", "2^(n*abs(k))", "binomial(n, k)", "binomial(n + k, 2k)", "binomial(n - k, k)",
		"binomial(2n - D, D*k + D)", "binomial(k - D, D)", "binomial(-n, k)", "abs(k)!", "abs(n - 2k)", "floor(k/3)",
		"ceiling((n - k)/2)",
		"(k mod 4)", "min(k, n - k)", "max(k, D)", "catalan(abs(k))", "pochhammer(n, abs(k))", "(-1)^(k*(k+1)/2)", "0^abs(k - D)",
		"fibonacci(abs(k))", "gcd(k, 6)", "abs(k)!!", "[k > D]", "sign(k - D)",
	},
	'W': {
		"Y", "Y", "binomial(n, floor(n/2))", "floor(n^2/(D + 1))", "(n mod 3)", "fibonacci(n + D)", "lucas(2n)", "round(n/3)",
		"2^floor(n/2)", "pochhammer(D, n)",
	},
	'Y': {
		"D", "n^D", "(n - D)", "(-D)^n", "n!", "(2n + D)!!", "!n", "subfactorial(n)", "catalan(n)", "binomial(3n, n + D)",
		"abs(n - 20)",
		"binomial(20 - n, D)", "n!*harmonic(n)", "(2n)!/(n!*2^n)", "(3^n - 1)/2", "if(n < 25, 1, n)", "fibonacci(n)^2", "pell(n + D)",
		"((1 + sqrt(5))^n - (1 - sqrt(5))^n)/(2^n*sqrt(5))", "((1 + sqrt(-1))^(n + 1) + (1 - sqrt(-1))^n*(1 - sqrt(-1)))",
		"2^(n/2)*(1 + (-1)^n)",
	},
	'D': {"0", "1", "2", "3", "5"},
}

func (g grammar) draw(t *rapid.T, text string) string {
	var drawn strings.Builder
	for _, r := range text {
		if choices, ok := g[r]; ok {
			drawn.WriteString(g.draw(t, rapid.SampledFrom(choices).Draw(t, string(r))))
		} else {
			drawn.WriteRune(r)
		}
	}
	return drawn.String()
}

// A tester is a test, a benchmark, or one case of a property.
type tester interface {
	Context() context.Context
	Fatalf(format string, args ...any)
}

func definition(t tester, text string, options evaluate.Options) *evaluate.Definition {
	line, err := prose.Read(text, prose.Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	d, err := evaluate.Define(t.Context(), line, options)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return d
}

// recognised returns the fast method without the comparison of first terms, which would hide its faults.
func recognised(t tester, text string) (*evaluate.Definition, *Method) {
	f := newFast(definition(t, text, evaluate.Options{}))
	f.isTrusted, f.declined, f.hasSeries = new(true), big.NewInt(-1), false
	if err := f.residues.Recognise(t.Context(), evaluate.MaxWork); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return f.definition, f.method()
}

func TestRecognisedTermsAreThePlainOnes(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text, from := shapes.draw(t, "Z"), big.NewInt(rapid.Int64Range(1, 60).Draw(t, "from"))
		d, method := recognised(t, text)
		modulus := rapid.SampledFrom([]uint64{0, 64, 360, 101, 1<<64 - 1}).Draw(t, "modulus")
		want := listed(d.Terms(t.Context(), from, evaluate.Plan{Work: evaluate.MaxWork, Modulus: modulus}), 6)
		if got := listed(method.From(t.Context(), from, modulus), 6); got != want {
			t.Fatalf("%s, from n = %v modulo %d:\n\tgot  %s\n\twant %s", text, from, modulus, got, want)
		}
	})
}

func listed(terms iter.Seq2[*big.Int, error], count int) string {
	var texts []string
	for term, err := range terms {
		if texts = append(texts, fmt.Sprint(term, err)); len(texts) == count {
			break
		}
	}
	return strings.Join(texts, ", ")
}

// A sum that is only added up term by term would agree with the plain evaluator too, but would not reach far.
func TestEachShapeReachesAsFarAsTheManualSays(t *testing.T) {
	const prime = 1<<61 - 1
	for text, reach := range map[string]int64{
		"(3^n - 1)/2 + n^5":                                                              1e18,
		"a(n) = 3*a(n-1) + 4*n^2, a(0) = 1":                                              1e18,
		"G.f.: x/(1-x-x^2)":                                                              1e18,
		"a(n) = n*a(n-1) + (-1)^n, a(0) = 1":                                             1e14,
		"binomial(2n, n)/(n+1)":                                                          1e14,
		"(n-3)*Sum_{k=0..n-1} k! + 2":                                                    1e14,
		"Sum_{k=0..n} binomial(n,k)^2*3^k":                                               1e13,
		"Sum_{k=0..n/2} binomial(n, 2k)*2^(n*k)":                                         1e13,
		"Sum_{k=0..n} (k mod 3)*binomial(n, floor(k/2))":                                 1e12,
		"Product_{k=1..n} (k^2 + 1)":                                                     1e13,
		"Sum_{j=0..n} Sum_{k=0..j} k!":                                                   1e13,
		"Sum_{k=0..n} Fibonacci(k)^3*k":                                                  1e18,
		"Sum_{k=0..n} Fibonacci(k)*Pell(n-k)":                                            1e18,
		"((1+sqrt(5))^n - (1-sqrt(5))^n)/(2^n*sqrt(5))":                                  1e18,
		"a(n) = a(n-1) + a(n-2) + floor(n/2) + Lucas(n), a(0) = a(1) = 1":                1e18,
		"a(n) = a(n-1) + b(n-1), b(n) = 2a(n-1) + b(n-1), a(0) = 1, b(0) = 0":            1e18,
		"Sum_{k=0..n} catalan(k)*harmonic(k)*!k":                                         1e12,
		"a(n) = Sum_{k=3..n} b(k)^2, where b(n) = n*b(n-1) + b(n-2), b(0) = 1, b(1) = 1": 1e12,
		"G.f.: A(x) = 1 + x*A(x) + x^2*A(x)^2":                                           1e14,
		"E.g.f.: exp(1 - sqrt(1 - 2x))*arctan(x)":                                        1e11,
		"Sum_{k=0..n} k^k":                                                               1e5,
	} {
		_, method := recognised(t, text)
		if err := method.Refuse(big.NewInt(reach), prime); err != nil {
			t.Errorf("%s at n = %d: %v", text, reach, err)
		}
		if err := method.Refuse(big.NewInt(1e18), prime); reach < 1e18 && !errors.Is(err, limit.Err) {
			t.Errorf("%s at n = 10^18: got %v, want a refusal", text, err)
		}
	}
}

func TestAWrongRecurrenceIsNotUsed(t *testing.T) {
	d, _ := recognised(t, "a(n) = (2^n + 1)/3")
	for text, want := range map[string]bool{"(2^n + 1)/3": true, "(2^n + 1)/3 + [n = 11]": false} {
		if other, _ := recognised(t, text); startsRight(t.Context(), d, newFast(other).exact) != want {
			t.Errorf("%s: startsRight is not %t", text, want)
		}
	}
}
