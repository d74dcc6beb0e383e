package method

import (
	"errors"
	"math/big"
	"testing"

	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/internal/limit"
)

// PARI gave these: by powers of x modulo a recurrence that it found, by plain loops, and by its own series.
func TestFarTermsAreThoseOfPARI(t *testing.T) {
	const prime = 1e9 + 7
	for _, c := range []struct {
		text    string
		n       int64
		modulus uint64
		want    int64
	}{
		{"Sum_{k=0..n} k*(k+1)/2*Fibonacci(k)^2*Lucas(k+1)", 1e18, 1e9, 767578125},
		{"Sum_{k=0..n} Fibonacci(k)*Pell(n-k)", 1e18, prime, 793757034},
		{"(phi^n - (-phi)^(-n))/sqrt(5)", 1e18, 1e9, 560546875},
		{"a(n) = Sum_{k=0..n} b(2k)^2, where b(n) = b(n-1) + b(n-2) + b(n-3), b(0) = b(1) = 0, b(2) = 1", 1e18, prime, 862143412},
		{"a(n) = a(n-1) + 2b(n-1) + floor(n/2), b(n) = a(n-1) + b(n-1), a(0) = 1, b(0) = 0", 1e18, 1e9, 169731073},
		{"a(n) = 2a(n-1) + (3^n - 1)/2 + Lucas(n), a(0) = 1", 1e18, 1e9, 835937501},
		{"Sum_{k=1..n} catalan(k)*(subfactorial(k)*leftfactorial(k) + k!*harmonic(k))", 200_000, prime, 361178754},
		{
			"a(n) = Sum_{k=3..n} b(k)^2, where (n+2)*b(n) = (2*n+1)*b(n-1) + 3*(n-1)*b(n-2) for n >= 2; b(0) = b(1) = 1",
			200_000, prime, 428266510,
		},
		{"floor(2^n/3)", 1e18, prime, 906492091},
		{"ceiling(Fibonacci(n)/7) + (3^n mod 1000)", 1e18, prime, 744254785},
		{"Sum_{k=0..n} (16k)!/(15k)!", 1e17, 1009, 288},
		{"G.f.: (1 - x - sqrt(1 - 2x - 3x^2))/(2x^2)", 200_000, prime, 902839683},
		{"G.f.: A(x) = 1 + x*A(x)^3", 200_000, 1e9, 263404880},
		{"E.g.f.: exp(1 - sqrt(1 - 2x))*arctan(x) + log(1 - x)^2", 1500, prime, 593432214},
	} {
		_, method := recognised(t, c.text)
		if got, err := first(method.From(t.Context(), big.NewInt(c.n), c.modulus)); err != nil || got.Int64() != c.want {
			t.Errorf("%s at n = %d: got %v, %v; want %d", c.text, c.n, got, err, c.want)
		}
	}
}

func TestFastGivesTheResidueOfAFractionIfAsked(t *testing.T) {
	for _, text := range []string{"Sum_{k=1..n} Fibonacci(k)/k", "G.f.: -log(1 - x)/(1 - x)", "a(n) = a(n-1)/2 + 1, a(0) = 1/3"} {
		d := definition(t, text, evaluate.Options{Fractions: true})
		terms := func(m *Method) string { return listed(m.From(t.Context(), big.NewInt(1), 1009), 40) }
		if got, want := terms(byRecurrences(t.Context(), d)), terms(plain(d, Digits(d))); got != want {
			t.Errorf("%s:\n\tgot  %s\n\twant %s", text, got, want)
		}
	}
}

// These are integers up to a point that no search of exact terms gets to.
func TestALateFractionHasNoResidue(t *testing.T) {
	for _, text := range []string{"2^n*30000!/n!", "1 + (10^6)!/n!", "(10^8)!/n!"} {
		_, method := recognised(t, text)
		if got, err := first(method.From(t.Context(), big.NewInt(1e8+1), 1e9+7)); !errors.Is(err, evaluate.ErrFraction) {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

// Recognising either of these takes a long time, and their first terms do not.
func TestASmallIndexDoesNotWaitForRecognising(t *testing.T) {
	for _, text := range []string{"Sum_{k=0..n} Fibonacci(k)^200", "G.f.: A(x) = 1 + x*A(x)^9 + x^2*A(x)^4 + x^3*A(x)^2"} {
		m := byRecurrences(t.Context(), definition(t, text, evaluate.Options{}))
		if err := m.Refuse(big.NewInt(7), 0); !errors.Is(err, limit.ErrNeedless) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func BenchmarkFarTerm(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"MotzkinRecurrence", "(n+2)*a(n) = (2n+1)*a(n-1) + 3(n-1)*a(n-2), a(0) = a(1) = 1"},
		{"MotzkinSeries", "G.f.: (1 - x - sqrt(1 - 2x - 3x^2))/(2x^2)"},
		{"FibonacciSum", "Sum_{k=1..n} Fibonacci(k)^2"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				m := byRecurrences(b.Context(), definition(b, c.text, evaluate.Options{}))
				if _, err := first(m.From(b.Context(), big.NewInt(1e12), 1<<61-1)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
