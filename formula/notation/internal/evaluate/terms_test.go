package evaluate

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/prose"
)

func read(t *testing.T, text string) *expr.Line {
	t.Helper()
	line, err := prose.Read(text, prose.Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return line
}

func define(t *testing.T, text string) *Definition {
	t.Helper()
	d, err := Define(t.Context(), read(t, text), Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return d
}

// listed returns so many terms from an index on, or those before the first error and then that error.
func listed(t *testing.T, d *Definition, from int64, count int) string {
	var texts []string
	for term, err := range d.Terms(t.Context(), big.NewInt(from), Plan{Work: MaxWork}) {
		if err != nil {
			return strings.Join(append(texts, err.Error()), " ")
		}
		if texts = append(texts, term.String()); len(texts) == count {
			break
		}
	}
	return strings.Join(texts, " ")
}

// The two sides of each row are computed by different parts of the evaluator. Tables grow past 64 entries on the way.
func TestTwoSpellingsOfASequenceAgree(t *testing.T) {
	for _, row := range [][2]string{
		{"Dirichlet g.f.: zeta(s)^2", "a(n) = numdiv(n)"},
		{"Dirichlet g.f.: 1/zeta(s)", "a(n) = moebius(n)"},
		{"Dirichlet g.f.: zeta(s)*64^(-s)", "a(n) = [n mod 64 = 0]"},
		{"Dirichlet g.f.: zeta(s)*(2^(1-s))^2", "a(n) = 4*[n mod 4 = 0]"},
		{"Dirichlet g.f.: zeta(2s-1)", "a(n) = issquare(n)*floor(sqrt(n))"},
		{"G.f.: Product_{k>=1} 1/(1-x^k)", "a(n) = partitions(n)"},
		{"Euler transform of period 3 sequence [1, 2, 0, ...]", "G.f.: Product_{k>=0} 1/((1-x^(3k+1))*(1-x^(3k+2))^2)"},
		{"G.f.: Sum_{k>=1} [k mod 60 = 0]*x^k", "a(n) = [n mod 60 = 0]"},
		{"G.f.: b(x) + b(x^2), b(x) = 1/(1-x)", "a(n) = 2 - (n mod 2)"},
		{"G.f.: 1/(1-x) + LambertW(0*x + 0) + (d/dx 5)", "a(n) = 1"},
		{"a(n) = primepi(prime(n))", "a(n) = n"},
		{"a(n) = Sum_{k=1..2500*[n=1]} b(k), b(k) = 2k - 1", "a(n) = 2500^2*[n=1]"},
		{"a(n) = b(n/2), b(k) = 4k", "a(n) = 2n"},
	} {
		if left, right := listed(t, define(t, row[0]), 1, 70), listed(t, define(t, row[1]), 1, 70); left != right {
			t.Errorf("%s\n\tgives %s\n\tbut %s\n\tgives %s", row[0], left, row[1], right)
		}
	}
}

func TestWhereASequenceStartsAndWhichRuleApplies(t *testing.T) {
	for text, want := range map[string]string{
		"a(n+1) = n for n >= -3":                   "from -2: -3 -2 -1 0",
		"a(n+1) = n for n >= 3":                    "from 4: 3 4 5 6",
		"a(n) = n for n + 1 > 3":                   "from 3: 3 4 5 6",
		"a(n) = n for all n":                       "from 0: 0 1 2 3",
		"a(n) = 2a(n-1) for n >= 3, a(5) = 1":      "from 5: 1 2 4 8",
		"1 = a(0), a(n) = 2a(n-1)":                 "from 0: 1 2 4 8",
		"a(n) = 1; a(n) = 2 for n even":            "from 0: 2 1 2 1",
		"a(n) = 2 for n even; a(n) = 1":            "from 0: 2 1 2 1",
		"a(n) = n for n > 1; a(n) = 7 for n >= 0":  "from 0: 7 7 2 3",
		"a(0) = 0, a(9) = 4, a(n) = a(9) + n":      "from 0: 0 5 6 7",
		"a(n) = a(n^2+1)":                          "from 0: a(0) cannot be computed: it needs the later term a(1)",
		"a(n) = 1 if a(n^2) > 0, a(n) = 0 if n<0":  "from 0: the starting value a(0) is missing",
		"a(n+2) = a(n+1) + a(n) for n >= 3":        "the starting values a(3) and a(4) are missing",
		"a(n+1) = a(n) for n > 1, a(0) = 1":        "the starting values a(1) and a(2) are missing",
		"a(n) = a(n-1) for all n":                  "the starting value a(0) is missing",
		"a(n) = a(n-6)":                            "the starting values a(0), a(1), a(2), a(3), a(4) and a(5) are missing",
		"a(n) = a(n-1) + a(n-2); a(n) = 1, a(0)=1": "the starting value a(1) is missing",

		"G.f.: 1 + x + 3x^2 + ...": "from 0: 1 1 3 a(3) cannot be computed: the generating function does not determine it",
		"a(n) = a(n-9)":            "starting values are missing: a(0), a(1), a(2), a(3), a(4), a(5), and more up to a(8)",
	} {
		d, err := Define(t.Context(), read(t, text), Options{})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("from %d: %s", d.First, listed(t, d, d.First, 4))
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n\tgot  %s\n\twant %s", text, got, want)
		}
	}
}

// Each row gives a term and what is said of the next one.
func TestTheLastTermBeforeARefusal(t *testing.T) {
	for _, row := range []struct {
		text       string
		n          int64
		term, says string
	}{
		{"a(n) = b(1999 + 2001n), b(n) = b(n-1) + 1, b(0) = 0", 0, "1999", "b calls itself more than 2000 deep"},
		{"G.f.: x^20000", 20_000, "1", "it reaches only n = 20000"},
		{"a(n) = [x^n] x^20000", 20_000, "1", "only up to x^20000"},
		{"a(n) = [x^n] (1 + 2x + ...)", 1, "2", "cannot be computed"},
		{"a(n) = Stirling2(0, n)", 1<<40 - 1, "0", "is too large"},
		{"a(n) = isprime(2^64 - 1 + n)", 0, "0", "only below 2^64"},
		{"a(n) = sigma(1 - n)", 0, "1", "it needs the divisors of 0"},
		{"a(n) = Fibonacci(-10^9*n)", 0, "0", "more than 10 million digits"},
		{"a(n) = if(n > 0, LambertW(n), 0)", 0, "0", "only for a power series"},
		{"a(n) = (n/2)!*(n/2)!", 0, "1", "must be an integer"},
		{"a(n) = (n/2)!*n", 0, "0", "must be an integer"},
		{"a(n) = if(n > 0, Sum_{k>=0} binomial(n,k)^0, 0)", 0, "0", "not known to end"},
		{"a(n) = [x^n] (if(n > 0, sqrt(x)*sqrt(x)*reversion(x), 0))", 0, "0", "where there are roots of the variable"},
		{"a(n) = if(n > 0, 2^19486/3, 0)", 0, "0", "a number of thousands of digits"},
	} {
		first, rest, _ := strings.Cut(listed(t, define(t, row.text), row.n, 2), " ")
		if first != row.term || !strings.Contains(rest, row.says) {
			t.Errorf("%s: got %s, and then %s", row.text, first, rest)
		}
	}
	if got := listed(t, define(t, "Dirichlet g.f.: zeta(s)"), 1<<20, 1); !strings.Contains(got, "only below n = 2^20") {
		t.Errorf("a far coefficient of a Dirichlet series: got %s", got)
	}
	constant := define(t, "Dirichlet g.f.: zeta(s-s+2)")
	if got := listed(t, constant, 1, 1); !strings.Contains(got, "not computed in a Dirichlet series") {
		t.Errorf("zeta of a constant: got %s", got)
	}
}

func TestWhichDefinitionsCanBeReducedAtEachStep(t *testing.T) {
	for text, want := range map[string]bool{
		"a(n) = a(n-1)^2 + 1": true, "a(n) = a(n-1)^0": true, "a(n) = if(n > 3, a(n-1), n!)": true,
		"a(2n) = a(n); a(2n+1) = a(2n) + 1": true, "a(n) = Sum_{k=0..n-1} a(k)": true,

		"a(n) = a(n-1)/2": false, "a(n) = n/2": false, "a(n) = 2^a(n-1)": false, "a(n) = a(n-1)!": false,
		"a(n) = if(a(n-1) > 3, 1, 2)": false, "a(n) = 1 if a(n-1) > 0": false, "a(n) = 2a(n) - a(n-1)": false,
		"a(n-1) = a(n)": false, "a(n) = b(n), b(n) = n": false, "G.f.: 1/(1-x)": false,
	} {
		d := define(t, text+". a(0) = 1")
		if got := d.HasResidues(); got != want {
			t.Errorf("%s: got %t", text, got)
		}
		if !want {
			continue
		}
		for residue, err := range d.Terms(t.Context(), big.NewInt(5), Plan{Work: MaxWork, Modulus: 1e9, IsStepwise: true}) {
			if term := listed(t, d, 5, 1); err != nil || !strings.HasSuffix(term, residue.String()) {
				t.Errorf("%s: got the residue %v and %v, of %s", text, residue, err, term)
			}
			break
		}
	}
}

func TestARecurrenceThatDividesItsIndexLeaps(t *testing.T) {
	for text, same := range map[string]string{
		"a(0) = 0, a(2n) = a(n), a(2n+1) = a(2n) + 1":                "hammingweight(n)",
		"a(0) = 0, a(n) = a(floor(n/5)) + floor(n/5)":                "Sum_{k>=1} floor(n/5^k)",
		"a(1) = 1, a(n) = a(n/2) if n is even, a(n) = n otherwise":   "n/2^valuation(n,2)",
		"a(0) = 0, a(1) = 1, a(2n) = 2a(n), a(2n+1) = a(n) + a(n+1)": "n + 0",
	} {
		for _, from := range []int64{990, 1e18} {
			if got, want := listed(t, define(t, text), from, 30), listed(t, define(t, same), from, 30); got != want {
				t.Errorf("%s\n\tgives %s\n\twant  %s", text, got, want)
			}
		}
	}
	long := new(big.Int).Exp(big.NewInt(10), big.NewInt(500), nil)
	identity := define(t, "a(0) = 0, a(1) = 1, a(2n) = 2a(n), a(2n+1) = a(n) + a(n+1)")
	for term, err := range identity.Terms(t.Context(), long, Plan{Work: MaxWork}) {
		if err != nil || term.Cmp(long) != 0 {
			t.Errorf("at n = 10^500: got %v and %v", term, err)
		}
		break
	}
	chain := define(t, "a(0) = 0, a(1) = 1, a(2n) = a(2n-1) + 1 + 0*a(n), a(2n+1) = a(2n) + 1")
	near, far := listed(t, chain, 5000, 2), listed(t, chain, 1e18, 1)
	if near != "5000 5001" || !strings.Contains(far, "every earlier term") {
		t.Errorf("a term that needs all before it: got %s and %s", near, far)
	}
}
