package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
)

type library struct{}

func (library) Cite(id string) (notation.Citation, bool) {
	citation := notation.Citation{Offset: 1, Terms: termsFromFields("1 3 5 7 9 11"), IsFlattened: id == "A999002"}
	return citation, id == "A999001" || id == "A999002"
}

func TestALineMayCiteOtherEntries(t *testing.T) {
	squares := termsFrom(0, "0", "1", "4", "9", "16", "25", "36", "49", "64", "81")
	for line, want := range map[string]string{
		"a(n) = Sum_{k=1..n} A999001(k)":             "holds, 7 tested:",
		"G.f.: Sum_{k>=1} A999001(k)*x^k/(1-x)":      "holds, 7 tested:",
		"a(n) = A999001(n+20)":                       "no terms, 0 tested",
		"a(n) = a(n-1) + A999001(n+1)":               "refuted, 5 tested: 1 holds with the index shifted by 1",
		"a(n) = a(n-1) + A999002(n)":                 "holds, 6 tested:",
		"a(n) = a(n-1) + A999002(n+1)":               "undecided, 5 tested: it would fail at n = 1",
		"a(n) = A999003(n) = n^2":                    "other entry, 10 tested: it leans on A999003",
		"a(n) = A999003(n) = n^2 + [n = 8]":          "refuted, 10 tested: 8",
		"a(n) = n^2 + (A999001(n) + 1 - 2n)*[n < 3]": "holds, 6 tested:",
	} {
		finding, err := notation.Check(t.Context(), line, squares, notation.CheckOptions{Library: library{}})
		if got := inFull(finding); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%s\n\tgot  %s %v\n\twant %s", line, got, err, want)
		}
	}
	finding, _ := notation.Check(t.Context(), "a(n) = A999001(n)*A999001(n+1)", squares, notation.CheckOptions{Library: library{}})
	if got := fmt.Sprint(finding.Failure.Cited()); got != "[{A999001 1 1} {A999001 2 3}]" {
		t.Errorf("the failure cites %s", got)
	}
}

func TestAFormulaGoesAsFarAsTheTermsThatItCites(t *testing.T) {
	options := notation.Options{Library: library{}}
	if got, err := quickest(t, "a(n) = 2*A999001(n)", options, 6, 0); got != "22" {
		t.Errorf("got %s and %v", got, err)
	}
	for text, cause := range map[string]string{"a(n) = A999001(n)": "needs A999001(7)", "a(n) = A999003(n)": "leans on A999003"} {
		if _, err := quickest(t, text, options, 7, prime); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
