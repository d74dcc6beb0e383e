package notation_test

import (
	"math/big"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
)

// termAt returns the term by the formula's first method, or the error.
func termAt(t *testing.T, text string, n int64) string {
	f, err := notation.Parse(t.Context(), text)
	if err != nil {
		return err.Error()
	}
	for term, err := range f.Methods[0].Counter.From(t.Context(), big.NewInt(n), 0) {
		if err != nil {
			return err.Error()
		}
		return term.String()
	}
	return ""
}

func TestATermIsGivenOnlyIfItFollowsFromTheText(t *testing.T) {
	const disputed = "two ways"
	for _, row := range []struct {
		text string
		n    int64
		want string
	}{
		{`a_n = 2\sum_{k=0}^{n-1} a_k, a_0 = 1`, 5, "162"}, {"10³n + 1", 3, "3001"}, {"-n % 3", 4, "2"}, {`n \ -2`, 5, "-2"},
		{"n // -2", 5, "-3"}, {"(n/2) % 3", 1, "2"}, {"1.5*n", 2, "3"}, {"a(n) = 1 if n is a power of 2, 0 otherwise", 8, "1"},
		{"2^n mod 10^9+7", 100, disputed}, {"2^n mod (10^9+7)", 100, "976371285"}, {"Sum_{k=1..n} k mod 2", 3, disputed},
		{"int((1000-n)/2)", 999, "0"}, {"int((1000-n)/2)", 1001, disputed}, {"floor(2π(n+1))", 5, disputed}, {"π(n)", 10, "4"},
		{"a(n) = a(n-1) + a(n-2) mod 3, a(0) = a(1) = 1", 2, "2"}, {"a(n) = a(n-1) + a(n-2) mod 3, a(0) = a(1) = 1", 3, disputed},
		{"F(n)", 5, "write Fibonacci(n)"}, {"a(n) = n^2 (1987)", 5, "write * before it"}, {"a(n) = Sum_{p|n} p", 6, "p prime"},
	} {
		if got := termAt(t, row.text, row.n); got != row.want && (len(row.want) < 7 || !strings.Contains(got, row.want)) {
			t.Errorf("%s at %d: got %s, want %s", row.text, row.n, got, row.want)
		}
	}
}

func TestEachReadingThatARefusalShowsCanBeUsed(t *testing.T) {
	parts := strings.Split(termAt(t, "2^n mod 10^9+7", 100), "'")
	if got := termAt(t, parts[1], 100) + " " + termAt(t, parts[3], 100); got != "703205383 976371285" {
		t.Errorf("%q give %s", parts, got)
	}
}

func TestANoteShowsTheReadingOnlyWhereAConventionDecided(t *testing.T) {
	for _, row := range []struct {
		text string
		n    int64
		want string
	}{
		{"1/2n", 4, "Read as a(n) = (1/2)*n"}, {"(n-3)*!n + 2", 1e12, "Read as a(n) = ((n - 3)*leftfactorial(n)) + 2"},
		{"Sum_{k=1..n} k + 1", 3, "Read as a(n) = (Sum_{k=1..n} k) + 1"}, {"Sum_{k=1..n} k + 1", 1, ""},
		{"binomial(n-1, n-1)", 0, "Read as a(n) = binomial(n - 1, n - 1)"}, {"binomial(n-1, n-1)", 5, ""},
		{"binomial(2n, n)", 1e12, ""},
	} {
		f, err := notation.Parse(t.Context(), row.text)
		if err != nil {
			t.Fatal(err)
		}
		if got := f.Note(t.Context(), big.NewInt(row.n), 0); got != row.want {
			t.Errorf("%s at %d: got %q, want %q", row.text, row.n, got, row.want)
		}
	}
}
