package notation

import (
	"errors"
	"math/big"
	"strings"
	"testing"
)

func termBySeries(t testing.TB, text string, n int64, modulus uint64) (*big.Int, error) {
	t.Helper()
	counter := seriesOf(t, text)
	if err := counter.Refuse(big.NewInt(n), modulus); err != nil {
		return nil, err
	}
	for term, err := range counter.From(t.Context(), big.NewInt(n), modulus) {
		return term, err
	}
	return nil, errors.New("there is no term")
}

// The expected values are PARI's.
func TestSeriesGoBeyondTheExactOnes(t *testing.T) {
	for _, c := range []struct {
		text          string
		n             int64
		modulus, want uint64
	}{
		{"a(n) = partitions(n)", 30_000, 1_000_000_000, 636192786},
		{"G.f.: Product_{k>=1} 1/(1-x^k)", 30_000, 1_000_000_000, 636192786},
		{"G.f.: Product_{k>=1} 1/(1-x^k)", 30_000, 1, 0},
		{"E.g.f.: sec(x) + tan(x)", 30_001, 1_000_000_007, 555288559},
		{"E.g.f.: exp(exp(x)-1)", 30_010, 30_011, 2082}, // the last term before the prime
		{"a(n) = bell(n)", 30_011, 30_011, 2},           // by Touchard's congruence
		{"E.g.f.: exp(exp(x)-1)", 10, 1000, 975},        // by the exact series
	} {
		if got, err := termBySeries(t, c.text, c.n, c.modulus); err != nil || got.Uint64() != c.want {
			t.Errorf("%s at %d modulo %d: got %v, %v; want %d", c.text, c.n, c.modulus, got, err, c.want)
		}
	}
}

func TestSeriesAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct {
		text    string
		n       int64
		modulus uint64
		cause   string
	}{
		{"E.g.f.: exp(exp(x)-1)", 30_000, 35, "divides by 5"},
		{"E.g.f.: exp(exp(x)-1)", 10_000_001, 1_000_000_007, "x^(10^7)"},
		{"G.f.: Product_{k>=1} 1/(1-x^k)^k", 100_000, 1000, "divides by 2"},
		{"a(n) = partitions(n^2)", 10_000, 1_000_000_007, "x^(10^7)"},
		{"G.f.: exp(exp(x)-1)", 30_000, 1_000_000_007, "no integer"},
		{"G.f.: 1/eta(x)", 30, 1000, "PARI's eta"},
		{"G.f.: 1/eta(x)", 30_000, 1000, "PARI's eta"},
		{"G.f.: theta_3(x) + x^500/2", 500, 1_000_000_007, "no integer"},
		{"G.f.: theta_3(x) + x^30000/2", 30_000, 1_000_000_007, "fraction"},
		{"G.f.: theta_3(x)*sqrt(1 + x^(10^4))", 30_000, 1_000_000_007, "no integer"},
	} {
		if got, err := termBySeries(t, c.text, c.n, c.modulus); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s at %d modulo %d: got %v, %v", c.text, c.n, c.modulus, got, err)
		}
	}
}

func BenchmarkSeries(b *testing.B) {
	for _, text := range []string{
		"a(n) = partitions(n)", "E.g.f.: sec(x) + tan(x)", "E.g.f.: exp(exp(x)-1)", "G.f.: Product_{k>=1} 1/(1-x^k)",
		"G.f.: Product_{k>=1} 1/(1-x^k)^k", "G.f.: A(x) = x*exp(Sum_{k>=1} A(x^k)/k)", "a(n) = [x^(n/2)] Product_{k=1..n} (1+k*x)",
	} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				if _, err := termBySeries(b, text, 1_000_000, 1_000_000_007); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func seriesOf(t testing.TB, text string) Counter {
	t.Helper()
	f, err := Parse(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	for _, method := range f.Methods {
		if method.Name == "series" {
			return method.Counter
		}
	}
	t.Fatalf("%s has no method by series", text)
	return nil
}
