package identity_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/identity"
	"example.com/openchess.git/reports"
)

var options = claim.Options{Seed: 1, Depth: claim.Quick}

func ExampleEqual() {
	for _, sum := range []string{"Sum_{k=0..2n} binomial(2n,k)", "Sum_{k=0..n+48} binomial(2n,k)"} {
		result := claim.Claim{Checks: []claim.Check{identity.Equal(0, sum, "4^n")}}.Run(context.Background(), options)
		if fmt.Println(result.Verdict); result.Counterexample != nil {
			fmt.Println(result.Counterexample.Case)
		}
	}
	// Output:
	// holds
	// refuted
	// n = 49
}

func TestOnlyAProofSaysEveryN(t *testing.T) {
	const hard, easy = "gcd(2n, 3n)", "Sum_{k=1..n} 1"
	optional := identity.Equal(1, "n", hard)
	optional.Optional = true
	tried := claim.Range{From: 1, To: claim.Always(9), Holds: func(context.Context, int) error { return nil }}
	for name, c := range map[string]struct {
		checks  []claim.Check
		verdict claim.Verdict
		row     string
	}{
		"proved":                {[]claim.Check{tried, identity.Equal(1, "n", easy)}, claim.Holds, "every n"},
		"one of two proved":     {[]claim.Check{identity.Equal(1, "n", easy, hard)}, claim.Inconclusive, "0 cases"},
		"refuted after a hitch": {[]claim.Check{identity.Equal(1, "n", hard, "n^2")}, claim.Refuted, "at n = 2"},
		"unreadable":            {[]claim.Check{identity.Equal(1, "n", "n +")}, claim.Inconclusive, "0 cases"},
		"optional":              {[]claim.Check{tried, optional}, claim.Holds, "n = 1..9"},
		"optional, and alone":   {[]claim.Check{optional}, claim.Inconclusive, "0 cases"},
	} {
		report, err := claim.Verify(t.Context(), options, claim.Problem{Claims: []claim.Claim{{ID: "c", Checks: c.checks}}})
		if err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		if err := report.Write(&text, reports.Text); err != nil {
			t.Fatal(err)
		}
		if report.Verdict() != c.verdict || !strings.Contains(text.String(), "  "+c.row+"\n") {
			t.Errorf("%s: want %s and %q, got\n%s", name, c.verdict, c.row, &text)
		}
	}
}
