package notation

import (
	"math/big"
	"testing"
)

func BenchmarkSeries(b *testing.B) {
	for _, text := range []string{
		"a(n) = partitions(n)", "E.g.f.: sec(x) + tan(x)", "E.g.f.: exp(exp(x)-1)", "G.f.: Product_{k>=1} 1/(1-x^k)",
		"G.f.: Product_{k>=1} 1/(1-x^k)^k", "G.f.: A(x) = x*exp(Sum_{k>=1} A(x^k)/k)", "a(n) = [x^(n/2)] Product_{k=1..n} (1+k*x)",
	} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				if _, err := firstOf(seriesOf(b, text).From(b.Context(), big.NewInt(1_000_000), 1_000_000_007)); err != nil {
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
