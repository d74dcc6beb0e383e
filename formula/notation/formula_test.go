package notation_test

import (
	"errors"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/limit"
)

// termsOf returns so many terms by one method, from an index on, with spaces between them.
func termsOf(t *testing.T, method notation.Method, from, count int, modulus uint64) (string, error) {
	var terms []string
	for term, err := range method.Counter.From(t.Context(), big.NewInt(int64(from)), modulus) {
		if err != nil {
			return "", err
		}
		if terms = append(terms, term.String()); len(terms) == count {
			break
		}
	}
	return strings.Join(terms, " "), nil
}

// expectTerms compares every method with the first terms of a formula, in full and modulo a composite number.
func expectTerms(t *testing.T, text, want string) {
	t.Helper()
	const modulus = 360
	formula, err := notation.Parse(t.Context(), text)
	if err != nil {
		t.Errorf("%s: %v", text, err)
		return
	}
	var residues []string
	for _, term := range termsFromFields(want) {
		residues = append(residues, term.Mod(term, big.NewInt(modulus)).String())
	}
	for _, method := range formula.Methods {
		for m, want := range map[uint64]string{0: want, modulus: strings.Join(residues, " ")} {
			if method.Counter.Refuse(big.NewInt(int64(formula.First+len(residues)-1)), m) != nil && method.Name != "plain" {
				continue
			}
			if got, err := termsOf(t, method, formula.First, len(residues), m); got != want {
				t.Errorf("%s, by %s modulo %d:\n\tgot %s %v\n\twant %s", text, method.Name, m, got, err, want)
			}
		}
	}
}

func termsFromFields(text string) (terms []*big.Int) {
	for field := range strings.FieldsSeq(text) {
		term, _ := new(big.Int).SetString(field, 10)
		terms = append(terms, term)
	}
	return terms
}

func TestFunctionsAndConventionsArePARIs(t *testing.T) {
	data, err := os.ReadFile("testdata/values.txt")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(data)) {
		if text, want, found := strings.Cut(strings.TrimSpace(row), " => "); found {
			expectTerms(t, text, want)
		}
	}
}

func TestEveryWayToWriteARule(t *testing.T) {
	for want, texts := range map[string][]string{
		"0 1 1 2 3 5 8": {
			"a(n) = a(n-1) + a(n-2), a(0) = 0, a(1) = 1",
			"a(1) = 1; a(0) = 0; a(n+2) = a(n+1) + a(n)",
			"f(k) - f(k-1) - f(k-2) = 0 for k > 1, f(0) = 0, f(1) = 1",
			"x(i-1) = x(i+1) - x(i), x(0) = 0, x(1) = 1",
			"# a comment\r\nF_0 = 0\r\nF_1 = 1\r\nF_n = F_{n−1}\r\n  + F_{n−2}\r\n# another",
			"a(n) = n for n < 2, otherwise a(n) = a(n-1) + a(n-2)",
			"a(0) = 0, a(1) = a(2) = 1, a(2n) = a(n+1)^2 - a(n-1)^2, a(2n+1) = a(n)² + a(n+1)**2",
			"G.f.: x/(1-x-x^2). a(n) = a(n-1) + a(n-2).",
		},
		"1 1 2 5 14 42 132": {
			"(n+1)a(n) = 2(2n-1)a(n-1), a(0) = 1",
			"a(n)/a(n-1) = (4n-2)/(n+1), a(0) = 1",
			"a(0) = 1, a(n+1) = Sum_{k=0..n} a(k)a(n-k)",
			"a(0) = 1, Sum_{k=0..n} (-1)^k*C(n+k,2k)*a(k) = 0",
			"G.f.: A(x) = 1 + x*A(x)^2",
		},
		"1 2 5 26 677 458330":    {"a(n) = a(n-1)^2 + 1, a(0) = 1"},
		"1 2 4 5 8 9 11":         {"a(n) = a(floor(n/2)) + n, a(0) = 1"},
		"1 1 1 1 2 3 7 23 59":    {"a(n)a(n-4) = a(n-1)a(n-3) + a(n-2)^2, a(0) = ... = a(3) = 1"},
		"1 2 4 8 16 7 14":        {"(n-5)*a(n) = 2*(n-5)*a(n-1), a(0) = 1, a(5) = 7"},
		"1 1 2 4 8":              {"a(0) = 1, a(n) = 2^(n-1)", "a(n) = 2^(n-1) + 0^n*2^(-1)"},
		"1 4 17 86":              {"a(n) = n*a(n-1) + 1, a(2) = 1"},
		"4 1 0 1":                {"a(n) = n^2 for n >= -2"},
		"0 1 2 9 64":             {"E.g.f.: A(x) = x*exp(A(x))"},
		"0 2 8 18":               {"a(n) = 2n^2", "a(n) = 4/2n^2", "a(n) = 0.5*4n n", "u(m) = m(m+1) + m(m-1)"},
		"40 80":                  {"a(n) = " + strings.Repeat("Sum_{k=0..n} 1 + ", 40) + "0"},
		"1 4 16":                 {"a(n) = 2^2n"},
		"2 0 0 2 12 70 464 3498": {"a(n) = (n-3)*Sum_{k=0..n-1} k! + 2", "a(n) = (n-3)*!n + 2"},
	} {
		for _, text := range texts {
			expectTerms(t, text, want)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"a(n) = a(n-1) + 1": "a(0) is missing",
		"a(n) = a(n-4) - a(n-5), a(0) = a(1) = a(2) = 1": "a(3) and a(4) are missing",
		"a(n) = 2a(n-1) for n > 2, a(0) = 1, a(2) = 1":   "a(1) is missing",
		"a(n) = a(floor(n/2)) + 1":                       "add its value, as in a(0) = 1",
		"a(2n) = a(n), a(0) = 1":                         "no rule gives a(1)",
		"(n-5)*a(n) = 2*(n-5)*a(n-1), a(0) = 1":          "the coefficient of a(5) is 0",
		"a(n) = a(n-1)/(n-5), a(0) = 24":                 "a(5) cannot be computed: it divides by 0 (at column 14",
		"a(n)^2 = a(n-1), a(0) = 1":                      "not linear in a(1)",
		"a(n) = a(n-1) + 1/3, a(0) = 0":                  "a(20) is 20/3, which is no integer",
		"a(n) = sqrt(n)":                                 "a(20) is 2*sqrt(5), which is no integer",
		"a(n) = log(n)":                                  "cannot be computed exactly",
		"a(n) = (5-n)!":                                  "the factorial has no value at -15",
		"a(n) = n^n^n":                                   "more than 10 million digits",
		"a(n) = Sum_{k=1..n^n} k":                        "out of reach",
		"a(n) = a(n-1)^9 + 1, a(0) = 1":                  "more than 10 million digits",
		"a(0) = 1, a(0) = 2, a(n) = a(n-1)":              "a(0) is given twice",
		"a(0) = 1":                                       "only starting values",
		"a(n) > n":                                       "an inequality",
		"":                                               "there is no formula",
		"a(n) = 2 +":                                     "it ends too soon (at column 11)",
		"a(n) = 2 ) 3":                                   `")" is out of place (at column 10: ") 3")`,
		"a(0) = 1\na(n) = é*binomal(n, 2)":               `did you mean binomial? (at line 2, column 10`,
		"a(n) = binomial(n)":                             "binomial is not understood with 1 arg",
		"a(n) = n + k":                                   "k has no value",
		"a(n) = 2^n - Fibonaci(n, 2).":                   `"Fibonaci" is not understood`,
		"G.f.: A(x) = A(x)":                              "does not give the series",
		"G.f.: 1 + x + ...":                              "does not determine it",
		"a(n) = " + strings.Repeat("(", 50_000) + "n":    "nested more than 200 deep",
		"a(n) = " + strings.Repeat("-", 50_000) + "n":    "nested more than 5000 deep",
		"a(n) = n" + strings.Repeat("^n", 50_000):        "nested more than 5000 deep",
	} {
		formula, err := notation.Parse(t.Context(), text)
		if err == nil {
			_, err = termsOf(t, formula.Methods[0], 20, 1, 0)
		}
		if err == nil || !strings.Contains(err.Error(), cause) || len(err.Error()) > 200 {
			t.Errorf("%.50q: got %.300v, want %s", text, err, cause)
		}
	}
}

func TestAFarTermIsRefusedAtOnce(t *testing.T) {
	for _, text := range []string{"a(n) = n!", "a(n) = a(n-1) + 1, a(0) = 0", "G.f.: 1/(1-x)"} {
		formula, err := notation.Parse(t.Context(), text)
		if err != nil {
			t.Fatal(err)
		}
		if err := formula.Methods[0].Counter.Refuse(big.NewInt(1e9), 0); !errors.Is(err, limit.Err) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestDigitsAreEstimatedWithinATenth(t *testing.T) {
	for _, row := range []struct {
		text    string
		n, want float64
	}{
		{"n^5", 1e6, 30},
		{"n^50", 1e6, 300},
		{"3^n", 200, 96},
		{"3^n", 1e6, 477_122},
		{"n!", 128, 216},
		{"n!", 1e6, 5_565_709},
		{"C(2n,n)*(n mod 2)", 1e6, 602_057},
	} {
		formula, err := notation.Parse(t.Context(), "a(n) = "+row.text)
		if err != nil {
			t.Fatal(err)
		}
		if got := formula.Digits(row.n); math.Abs(got/row.want-1) > 0.1 {
			t.Errorf("%s at n = %.0f: got %.0f digits, want about %.0f", row.text, row.n, got, row.want)
		}
	}
}

func TestWhatEachMethodSaysOfItsReach(t *testing.T) {
	formula, err := notation.Parse(t.Context(), "# A comment\n\na(0) = 0\na(n) = a(n-1) + 2^n\n")
	if err != nil {
		t.Fatal(err)
	}
	if want := "a(0) = 0 a(n) = a(n-1) + 2^n"; formula.Title != want {
		t.Errorf("the title is %q", formula.Title)
	}
	for _, method := range formula.Methods[:2] {
		last, beyond := method.Counter.Refuse(big.NewInt(1e7), 7), method.Counter.Refuse(big.NewInt(1e7+1), 7)
		reach := method.Counter.Reach()
		if !strings.HasSuffix(reach, "for n <= 10000000") || last != nil || !errors.Is(beyond, limit.Err) {
			t.Errorf("%s reaches %s, and gives %v and %v", method.Name, reach, last, beyond)
		}
	}
}

func TestOnlyResiduesReachTermsThatAreTooLong(t *testing.T) {
	formula, err := notation.Parse(t.Context(), "a(n) = 3^n")
	if err != nil {
		t.Fatal(err)
	}
	const far = 1_000_000_000 // 3^far ends in 001
	stepwise := formula.Methods[1]
	if err := stepwise.Counter.Refuse(big.NewInt(far), 0); !errors.Is(err, limit.Err) {
		t.Errorf("the exact term: got %v", err)
	}
	if got, err := termsOf(t, stepwise, far, 2, 1000); got != "1 3" || stepwise.Counter.Refuse(big.NewInt(far), 1000) != nil {
		t.Errorf("the residues: got %s and %v", got, err)
	}
}
