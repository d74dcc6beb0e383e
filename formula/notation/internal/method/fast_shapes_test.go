package method

import (
	"math/big"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation/internal/evaluate"
)

// expectPlainTerms compares the recognised terms with the plain ones, on both sides of where shapes change.
func expectPlainTerms(t *testing.T, text string) *Method {
	t.Helper()
	d, method := recognised(t, text)
	for _, from := range []*big.Int{big.NewInt(d.First), big.NewInt(22)} {
		want := listed(d.Terms(t.Context(), from, evaluate.Plan{Work: evaluate.MaxWork, Modulus: 1009}), 5)
		if got := listed(method.From(t.Context(), from, 1009), 5); got != want {
			t.Errorf("%s, from n = %v:\n\tgot  %s\n\twant %s", text, from, got, want)
		}
	}
	return method
}

// A sum of 10^7 terms is too long to be listed, so it is accepted only if the shape of its terms is recognised.
func TestTheseSummandsReachFar(t *testing.T) {
	for _, summand := range []string{
		"(2k)!!", "(2k+1)!!", "k!!", "(4n-4k)!!", "(n-k)!", "(2n-2k)!", "(8k)!/(7k)!", "catalan(k)",
		"min(k, n-k)", "max(k, 3, n-2k)", "abs(2k-n)", "if(k > 3, k, 5)", "floor(k/3)", "(k mod 4)", "(k mod 120)",
		"binomial(k, 3)", "binomial(k^2, 32)", "binomial(k+3, k)", "binomial(-n, k)", "binomial(1/2, k)*4^k", "binomial(0, k)",
		"(-1)^(k*(k+1)/2)", "(-1)^k", "0^k", "k^0", "(k+1)!^2*k!^(-1)", "(k-k+2)^k", "n^k", "n!^0*2^(n-k)", "k - k",
		"k! + k!", "k! + k", "k + k!", "(k+1)^64/(k+1)^64", "Sum_{j=0..k} j!", "Sum_{k=0..k} k!", "Sum_{j=0..64k} 1",
		"1 + n!", "n! + 1", "fibonacci(k-k)", "(k! + 1)*(2^k + 1)", "1/(k+1)^64*(k+1)^64",
		"Product_{j=1..k} (j^2+1)", "Product_{j=1..k} j^64",
		"binomial(n - n, n - n)*n!", "Product_{j=1..k} (j^2+1)^32", "(k! + 2^k)^2*(3^k + 1)", "(-1)^(2k/2)*n^0", "0^(n-n)*k",
		"fibonacci(k)", "binomial(n, k)*lucas(k)", "round(k/3)", "sign(k - 5)", "2^(n*k) + fibonacci(k)", "Sum_{j=k..2k} pell(j)",
	} {
		text := "a(n) = Sum_{k=0..n} (" + summand + ")"
		if err := expectPlainTerms(t, text).Refuse(big.NewInt(1e7), 1<<61-1); err != nil {
			t.Errorf("%s at n = 10^7: got %v", text, err)
		}
	}
}

// These lie at or past the edge of what is recognised, where a term is listed or left to the plain evaluator.
func TestOtherSummandsGiveThePlainTerms(t *testing.T) {
	for _, summand := range []string{
		"k^k", "2^(k^2)", "(65k)!", "(k mod 121)", "binomial(k^2, 33)", "(k+1)^65/(k+1)^65", "Sum_{j=0..k} binomial(k, j)",
		"Product_{j=1..k} j^65", "Sum_{j=0..n-k} 1", "floor(2^k/3)", "(k mod 11)*(k mod 12)", "if(2^k > 9, 1, 2)",
	} {
		expectPlainTerms(t, "a(n) = Sum_{k=0..n} ("+summand+")")
	}
}

func TestEachShapeGivesThePlainTerms(t *testing.T) {
	for _, factor := range shapes['Y'] {
		factor = strings.ReplaceAll(factor, "D", "3")
		expectPlainTerms(t, "a(n) = "+factor)
		expectPlainTerms(t, "a(n) = 2a(n-1) + "+factor+", a(0) = 1")
	}
	for _, text := range []string{
		"a(n+2) = n! for n > -1", "a(n) = (2n)!! + (2n+1)!!", "a(n) = 2^(-n)*4^n + 0^n", "a(n) = binomial(0, n) + binomial(-3, n)",
		"a(n) = Sum_{k=0..n} (k mod 2)*k^k", "a(n) = n!*Sum_{k=1..n} 1/k", "a(n) = Product_{k=1..n} (k - 3)",
		"a(n+1) = a(n) + n for n > 2, a(0) = 1, a(1) = 5, a(2) = 7, a(3) = 0, a(24) = 1",
		"a(n) = (-1)^n*a(n-1) + a(n-2), a(0) = 1, a(1) = 2", "a(n) = if(n > 23, a(n-1), 2^n*a(n-1)), a(0) = 1",
		"a(n) = if(n > 23, a(n-1) + 1, a(n-1)^2 mod 1000), a(0) = 2",
		"a(n) = Sum_{k=0..n} (2*k! + 3*k!)", "a(n) = Sum_{k=0..n} (n!*k! + 2^n*k!)", "a(n) = Sum_{k=0..n} (n! + k! + n!*k)",
		"a(n) = Sum_{k=0..n} k^(n-k)", "a(n) = 2^(n/2)*2^(n/2)", "a(n) = Sum_{k=0..n} binomial(k/2, 2)*8",
		"a(n) = Fibonacci(-n) + Lucas(3-n) + Pell(-n)", "a(n) = 0! + (n-n)! + binomial(n, 0)",
		"a(n-2) = a(n-3) + 1 for n > 22, a(20) = 2", "a(n+2) = a(n+1) + 1 for n > 19, a(21) = 2",
	} {
		expectPlainTerms(t, text)
	}
}

// Cancelling a factor must not give a value to a term that has none.
func TestARecognisedRuleFailsWhereThePlainOneDoes(t *testing.T) {
	for text, n := range map[string]int64{
		"a(n) = 0^(-(n mod 2))": 23, "a(n) = Sum_{k=1..n} k/(k-3)*(k-3)": 22, "a(n) = n/(n-23)*(n-23)": 23, "a(n) = n/n": 0,
		"a(n) = a(n-1) + (n-1)/(n-1), a(0) = 1": 22,
	} {
		d, method := recognised(t, text)
		_, errPlain := first(d.Terms(t.Context(), big.NewInt(n), evaluate.Plan{Work: evaluate.MaxWork}))
		if term, err := first(method.From(t.Context(), big.NewInt(n), 1009)); err == nil || errPlain == nil {
			t.Errorf("%s at n = %d: got %v and %v, where the plain evaluator gives %v", text, n, term, err, errPlain)
		}
	}
}

func TestARecurrenceReachesPastAChangeOfItsShape(t *testing.T) {
	for _, text := range []string{
		"a(n) - 2a(n-1) = 0, a(0) = 1", "a(n) = n*a(n-1) + [n = 10^5], a(0) = 1",
		"a(n-2) = 2a(n-3) for n > 22, a(20) = 2", "a(n+2) = 2a(n+1) for n > 19, a(21) = 2",
	} {
		if err := expectPlainTerms(t, text).Refuse(big.NewInt(1e9), 1<<61-1); err != nil {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
