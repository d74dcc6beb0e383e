package notation_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
)

const prime = 1_000_000_007

// quickest returns a residue by the last method that takes it on.
func quickest(t *testing.T, text string, options notation.Options, n int, modulus uint64) (string, error) {
	formula, err := notation.ParseWith(t.Context(), text, options)
	if err != nil {
		return "", err
	}
	for i := len(formula.Methods) - 1; i >= 0; i-- {
		if err = formula.Methods[i].Counter.Refuse(big.NewInt(int64(n)), modulus); err == nil {
			return termsOf(t, formula.Methods[i], n, 1, modulus)
		}
	}
	return "", err
}

func expectNoFractions(t *testing.T, indices ...int) {
	for _, text := range []string{
		"(n+3)*a(n) = (2n+1)*a(n-1) + 3(n-1)*a(n-2), a(0) = a(1) = 1", "a(n) = harmonic(n)", "a(n) = (2^n + 1)/3",
		"a(n) = 2^n/(n+1)", "a(n) = a(n-1)/2 + 1, a(0) = 1", "G.f.: 1/(3-x)", "G.f.: exp(x)",
		"a(n) = 2^n*1000!/n!", "G.f.: 1/(1-2x) + x^1000/(3-x)", // these have their first fraction late
	} {
		for _, n := range indices {
			if got, err := quickest(t, text, notation.Options{}, n, prime); err == nil {
				t.Errorf("%s gives %s at n = %d", text, got, n)
			}
		}
	}
}

func TestAFarResidueIsNoFraction(t *testing.T) {
	expectNoFractions(t, 1100, 1_000_000_000)
	for _, text := range []string{
		"harmonic(floor(n/10^5))", "Product_{k=10^6..n} (1 + 1/k^2)", "a(n) = a(n-1) + 1/n^[n > 5*10^3], a(0) = 0",
	} {
		if got, err := quickest(t, text, notation.Options{}, 1_000_000_009, prime); err == nil {
			t.Errorf("%s gives %s", text, got)
		}
	}
	if _, err := quickest(t, "a(n) = harmonic(n)", notation.Options{}, 1_000_000_000, prime); !errors.Is(err, notation.ErrFraction) {
		t.Errorf("got %v", err)
	}
}

func TestAFarTermThatIsKnownToBeAnIntegerIsGiven(t *testing.T) {
	const n = 1_000_003 // a prime
	for text, same := range map[string]string{
		"a(n) = 2^(n-1)":                 "a(n) = 2a(n-1), a(1) = 1",
		"a(n) = (2^n + 1)/3":             "a(n) = (2^n - (-1)^n)/3",
		"a(n) = binomial(2n,n)/2":        "a(n) = binomial(2n-1,n)",
		"a(n) = a(n-1) + 1/7, a(4) = 0":  "a(n) = 142857 + 0n",
		"a(n) = (3^n - 3)*(n-2)/2000002": "a(n) = Sum_{k=1..n-1} 3^k",
	} {
		got, err := quickest(t, text, notation.Options{}, n, prime)
		if want, _ := quickest(t, same, notation.Options{}, n, prime); got != want || err != nil {
			t.Errorf("%s: got %s and %v, want %s", text, got, err, want)
		}
	}
}

func TestEveryMethodGivesTheResiduesOfFractions(t *testing.T) {
	for _, text := range []string{
		"a(n) = harmonic(n)", "a(n) = (a(n-1) + a(n-2))/2, a(0) = 1, a(1) = 1/2", "a(n) = 1 + Sum_{k=0..n-1} a(k)/n, a(0) = 0",
		"(n+3)*a(n) = (2n+1)*a(n-1) + 3(n-1)*a(n-2), a(0) = a(1) = 1", "a(n) = 1/(1 + a(n-1)), a(0) = 1", "G.f.: sqrt(1+x)",
	} {
		formula, err := notation.ParseWith(t.Context(), text, notation.Options{Fractions: true})
		if err != nil {
			t.Fatal(err)
		}
		want, err := termsOf(t, formula.Methods[0], 0, 40, prime)
		for _, method := range formula.Methods {
			got, failure := termsOf(t, method, 0, 40, prime)
			if method.Counter.Refuse(big.NewInt(39), prime) == nil && got != want || err != nil {
				t.Errorf("%s, by %s:\n\tgot  %s %v\n\twant %s %v", text, method.Name, got, failure, want, err)
			}
		}
	}
	if got, err := quickest(t, "harmonic(n)", notation.Options{Fractions: true}, 3, 101); got != "86" { // 11/6
		t.Errorf("got %s and %v", got, err)
	}
	got, err := quickest(t, "harmonic(n)", notation.Options{Fractions: true}, 3, 10)
	if err == nil || !strings.Contains(err.Error(), "denominator") {
		t.Errorf("11/6 modulo 10: got %s and %v", got, err)
	}
}

func TestAFormulaOfResiduesKeepsToItsModulus(t *testing.T) {
	const catalan = "(n+1)*a(n) = 2*(2*n-1)*a(n-1) for n >= 1, with a(0) = 1 (mod 1009)"
	formula, err := notation.Parse(t.Context(), catalan)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := quickest(t, "catalan(n)", notation.Options{}, 1007, 1009)
	for _, method := range formula.Methods {
		if got, err := termsOf(t, method, 1007, 1, 1009); got != want {
			t.Errorf("%s: got %s and %v, want %s", method.Name, got, err, want)
		}
		for _, n := range []int{1007, 1008, 3000} { // a(1008) divides by 1009
			if got, err := termsOf(t, method, n, 2, 1009); err == nil {
				t.Errorf("%s gives %s from n = %d", method.Name, got, n)
			}
		}
		if method.Counter.Refuse(big.NewInt(5), 0) == nil || method.Counter.Refuse(big.NewInt(5), prime) == nil {
			t.Errorf("%s takes another modulus", method.Name)
		}
	}
	terms := termsFrom(0, "1", "1", "2", "5", "14", "42", "132", "429", "421")
	terms[1007], _ = new(big.Int).SetString(want, 10)
	if f := check(t, catalan, terms, ""); f.Verdict != notation.Holds || f.Tested != len(terms) {
		t.Errorf("got %+v", f)
	}
}

func TestATermWithoutAValueIsNamed(t *testing.T) {
	for text, n := range map[string]int{"6/(3-n)": 3, "n/(n-10^9)": 1e9} {
		if _, err := quickest(t, text, notation.Options{}, n, prime); !strings.Contains(fmt.Sprint(err), fmt.Sprintf("a(%d)", n)) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
