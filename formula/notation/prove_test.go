package notation_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/reports"
)

func prove(ctx context.Context, texts ...string) (*notation.Proof, error) {
	if len(texts) == 1 {
		return notation.ProveEquation(ctx, texts[0], notation.ProveOptions{})
	}
	return notation.Prove(ctx, texts[0], texts[1], notation.ProveOptions{})
}

// outcome returns a proof in the words of testdata/proofs.txt.
func outcome(p *notation.Proof, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	text := map[notation.Outcome]string{
		notation.Proved:    fmt.Sprint("proved from ", p.First),
		notation.Disproved: fmt.Sprint("refuted at ", p.FailsAt),
		notation.Unproved:  "inconclusive: " + p.Reason,
	}[p.Outcome]
	if p.ProvedFrom != nil {
		text += fmt.Sprint(", proved from ", *p.ProvedFrom)
	}
	return text
}

func TestClaimsGetTheirOutcomes(t *testing.T) { mustGetTheirOutcomes(t, "testdata/proofs.txt") }

func mustGetTheirOutcomes(t *testing.T, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		claim, want, isCase := strings.Cut(strings.TrimSpace(line), " => ")
		if !isCase {
			continue
		}
		p, err := prove(t.Context(), strings.Split(claim, " <> ")...)
		start, part, isPart := strings.Cut(want, "...")
		if got := outcome(p, err); got != want && (!isPart || !strings.HasPrefix(got, start) || !strings.Contains(got, part)) {
			t.Errorf("%s:\n got %s\nwant %s", claim, got, want)
		}
		if err == nil {
			if err := p.Document().Write(new(strings.Builder), reports.HTML); err != nil {
				t.Errorf("%s: %v", claim, err)
			}
		}
	}
}

func TestAWrittenProofShowsWhatItRestsOn(t *testing.T) {
	for _, c := range [][3]string{
		{"a(n) = Sum_{k=0..n} binomial(n,k)^2", "n*a(n) - 2*(2n-1)*a(n-1) = 0", "= G(n,k+1) - G(n,k)"},
		{"a(n) = Sum_{k=0..n} binomial(n,k)^2", "k*a(k) - 2*(2k-1)*a(k-1) = 0", "= G(k,j+1) - G(k,j)"},
		{"G.f.: 1/sqrt(1-4x)", "n*a(n) - 2*(2n-1)*a(n-1) = 0", "(1 - 4*x)*A'"},
		{"a(n) = floor(n/2)", "a(n) - a(n-2) - 1 = 0", "a(n - 2) = t-1"},
	} {
		var text strings.Builder
		p, err := prove(t.Context(), c[0], c[1])
		if err != nil || p.Document().Write(&text, reports.Text) != nil || !strings.Contains(text.String(), c[2]) {
			t.Errorf("%q: got %v, and\n%s", c, err, &text)
		}
	}
}

func TestAProofStopsWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if p, err := prove(ctx, "Sum_{k=0..n} binomial(n,k) = 2^n"); !errors.Is(err, context.Canceled) {
		t.Error(outcome(p, err))
	}
}

func TestOneLineOfAnEntryFollowsFromAnother(t *testing.T) {
	terms := map[int64]*big.Int{}
	for n := range int64(20) {
		terms[n] = new(big.Int).Binomial(2*n, n)
	}
	const series, recurrence = "G.f.: 1/sqrt(1-4*x).", "Conjecture: n*a(n) + 2*(1-2*n)*a(n-1) = 0."
	for _, c := range []struct {
		source, target string
		want           notation.Outcome
		failsAt        int64
	}{
		{series, recurrence, notation.Proved, 0},
		{recurrence, series, notation.Proved, 0},
		{recurrence, "a(n) = (2n)!/n!^2 = Sum_{k=0..n} binomial(n,k)^2.", notation.Proved, 0},
		{series, "a(n) = (2n)!/n!^2 = Sum_{k=0..70} binomial(n,k)^2.", notation.Disproved, 71},
		{series, "a(n) = binomial(2n,n)*gcd(n,n+1).", notation.Unproved, 0},
		{series, "a(n) <= 4^n.", notation.Unproved, 0},
		{"a(n) <= 4^n.", series, notation.Unproved, 0},
	} {
		premise := func(line string) *notation.Premise {
			return notation.NewPremise(t.Context(), line, terms, notation.CheckOptions{Brief: true})
		}
		got := premise(c.target).From(t.Context(), premise(c.source))
		if got.Outcome != c.want || got.FailsAt != c.failsAt || got.From != nil {
			t.Errorf("%s from %s: %+v", c.target, c.source, got)
		}
	}
}

func TestALineThatHoldsOnlyUnderAnotherReadingIsNoPremise(t *testing.T) {
	derangements := map[int64]*big.Int{}
	for n, term := range []int64{1, 0, 1, 2, 9, 44, 265, 1854, 14833, 133496} {
		derangements[int64(n)] = big.NewInt(term)
	}
	if notation.NewPremise(t.Context(), "a(n) = !n.", derangements, notation.CheckOptions{Brief: true}) != nil {
		t.Error("the left factorial stands for the derangements")
	}
}

func BenchmarkProve(b *testing.B) {
	for name, texts := range map[string][]string{
		"squares": {"Sum_{k=0..n} binomial(n,k)^2 = binomial(2n,n)"},
		"Franel":  {"Sum_{k=0..n} binomial(n,k)^3 = Sum_{k=0..n} binomial(n,k)^2*binomial(2k,n)"},
		"Motzkin": {"Sum_{k=0..floor(n/2)} binomial(n,2k)*Catalan(k)", "G.f.: A(x) = 1 + x*A(x) + x^2*A(x)^2"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if p, err := prove(b.Context(), texts...); err != nil || p.Outcome != notation.Proved {
					b.Fatal(outcome(p, err))
				}
			}
		})
	}
}
