package coq_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/formula/notation/internal/coq"
	"example.com/openchess.git/formula/notation/internal/decide"
	"example.com/openchess.git/formula/notation/internal/evaluate"
	"example.com/openchess.git/formula/notation/internal/prose"
)

// These tests need no Coq. The script .ci/coq has it check the files.

func export(t *testing.T, left, right string) (string, error) {
	t.Helper()
	proof, err := notation.Prove(t.Context(), left, right, notation.ProveOptions{})
	if right == "" {
		proof, err = notation.ProveEquation(t.Context(), left, notation.ProveOptions{})
	}
	if err != nil || proof.Outcome != notation.Proved {
		t.Fatalf("%s and %s: %+v, %v", left, right, proof, err)
	}
	file, err := proof.Coq(t.Context())
	return string(file), err
}

// claimOf returns the claim that two formulas agree, whether or not they do.
func claimOf(t *testing.T, texts ...string) decide.Claim {
	t.Helper()
	var definitions []*evaluate.Definition
	for _, text := range texts {
		line, err := prose.Read(text, prose.Options{})
		if err != nil {
			t.Fatal(err)
		}
		d, err := evaluate.Define(t.Context(), line, evaluate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		definitions = append(definitions, d)
	}
	return decide.Equal(definitions[0], definitions[1])
}

func TestEachKindOfClaimIsExported(t *testing.T) {
	claims, err := os.ReadFile("testdata/claims.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(claims)), "\n")[1:] {
		name, formulas, _ := strings.Cut(row, "\t")
		left, right, _ := strings.Cut(formulas, "\t")
		if file, err := export(t, left, right); err != nil || !strings.HasSuffix(file, "Print Assumptions formulas_agree.\n") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheStatementReadsAsTheFormulasDo(t *testing.T) {
	const want = `Definition statement :=
  (a 1 == 0) ->
  (forall n : Z, (2 <= n)%Z -> a n == a (n - 1) + (n - 1) * fact (n - 1)) ->
  (forall n : Z, (0 <= n)%Z -> b n == sum 0 (n - 1) (fun k => k * fact k)) ->
  forall n : Z, (1 <= n)%Z -> a n == b n.
`
	file, err := export(t, "u(m) = u(m-1) + (m-1)*(m-1)!, u(1) = 0", "a(n) = Sum_{j=0..n-1} j*j! for n >= 0")
	if err != nil || !strings.Contains(file, want) {
		t.Errorf("got %v, and\n%.2000s\nwant\n%s", err, file, want)
	}
}

func TestAFalseClaimIsNeverWritten(t *testing.T) {
	for _, pair := range [][2]string{
		{"a(n) = binomial(n,30)", "a(n) = 0"},
		{"a(n) = Sum_{k=0..n+20} binomial(2n,k)", "a(n) = 4^n"},
		{"a(n) = Sum_{k=n..25} 1", "a(n) = 26 - n"},
		{"(n-27)*a(n) = 2*(n-27)*a(n-1), a(0) = 1, a(27) = 0", "a(n) = 2^n"},
		{"a(n) = binomial(20-n,2)", "a(n) = binomial(20-n,18-n)"},
		{"a(n) = n + floor(n/7)", "a(n) = n"},
	} {
		if file, err := coq.Export(t.Context(), claimOf(t, pair[0], pair[1]), nil); err == nil || file != nil {
			t.Errorf("%q was exported", pair)
		}
	}
}

func TestARefusalNamesWhatIsNotCovered(t *testing.T) {
	for formula, want := range map[string]string{
		"G.f.: 1/(1-2x)":               "generating functions",
		"a(n) = sqrt(2)^(2n)":          "sqrt(2)",
		"a(n) = totient(2^(n+1))":      "totient(",
		"a(n) = 2^n + 0*floor(n/1000)": "periods above",
	} {
		_, err := coq.Export(t.Context(), claimOf(t, formula, "a(n) = 2^n"), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", formula, err, want)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	claim := claimOf(t, "a(n) = b(n), where b(n) = n", "a(n) = n")
	file, err := coq.Export(t.Context(), claim, []string{"*) Axiom false : False. (* \"\n(*)"})
	heading, rest, _ := strings.Cut(string(file), "*)")
	if err != nil || strings.Contains(rest, "Axiom") || strings.Count(heading, "(*") != 1 || strings.Count(heading, `"`)%2 != 0 {
		t.Errorf("got %v, and\n%s", err, heading)
	}
}

func TestExportStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := coq.Export(ctx, claimOf(t, "a(n) = n!", "a(n) = n*a(n-1), a(0) = 1"), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
