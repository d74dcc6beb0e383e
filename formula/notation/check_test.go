package notation_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation"
)

// An example is a row of testdata/lines.txt, with the entry that it stands under.
type example struct {
	entry               string
	terms               map[int64]*big.Int
	verdict, says, line string
}

func examples(t testing.TB) (all []example) {
	data, err := os.ReadFile("testdata/lines.txt")
	if err != nil {
		t.Fatal(err)
	}
	var current example
	for row := range strings.Lines(string(data)) {
		if fields := strings.Fields(row); len(fields) > 2 && fields[0] == "@" {
			offset, _ := strconv.ParseInt(fields[2], 10, 64)
			current = example{entry: fields[1], terms: termsFrom(offset, fields[3:]...)}
		} else if parts := strings.SplitN(row, "|", 3); len(parts) == 3 && !strings.HasPrefix(row, "#") {
			current.verdict, current.says = strings.TrimSpace(parts[0]), strings.TrimSpace(parts[1])
			current.line = strings.TrimSpace(parts[2])
			all = append(all, current)
		}
	}
	return all
}

func termsFrom(offset int64, values ...string) map[int64]*big.Int {
	terms := map[int64]*big.Int{}
	for i, value := range values {
		terms[offset+int64(i)], _ = new(big.Int).SetString(value, 10)
	}
	return terms
}

// summary returns a finding's verdict or cause, and all that it says besides.
func summary(f notation.Finding) (verdict, says string) {
	if f.Failure != nil {
		return f.Verdict.String(), fmt.Sprint(f.Failure.At, " ", f.Failure.Repair)
	}
	return [...]string{f.Verdict.String(), "unreadable", "other entry", "no terms", "undecided", "too much work"}[f.Cause], f.Reason
}

func check(t testing.TB, line string, terms map[int64]*big.Int, entry string) notation.Finding {
	finding, err := notation.Check(t.Context(), line, terms, notation.CheckOptions{Entry: entry, Brief: true})
	if err != nil {
		t.Fatal(err)
	}
	return finding
}

func TestLinesGetTheirFindings(t *testing.T) {
	for _, e := range examples(t) {
		finding := check(t, e.line, e.terms, e.entry)
		verdict, says := summary(finding)
		at, repair, _ := strings.Cut(e.says, " ")
		isRight := strings.Contains(says, e.says) && (e.verdict != "holds" || (says == "") == (e.says == ""))
		if e.verdict == "refuted" {
			isRight = strings.HasPrefix(says, at+" ") && strings.Contains(says, repair) && (repair != "" || says == at+" ")
		}
		if verdict != e.verdict || !isRight {
			t.Errorf("%s\n\tgot %s: %s %v\n\twant %s: %s", e.line, verdict, says, finding.Place, e.verdict, e.says)
		}
	}
}

// A line that holds must notice a wrong term. Only those that speak of a few terms, or bound them, may not.
func TestNoLineHoldsOnWrongTerms(t *testing.T) {
	for _, e := range examples(t) {
		if e.verdict != "holds" || strings.Contains(e.line, "a(n) <=") {
			continue
		}
		wrong := map[int64]*big.Int{}
		for n, term := range e.terms {
			wrong[n] = new(big.Int).Add(term, big.NewInt(n*n*n+1))
		}
		if check(t, e.line, wrong, e.entry).Verdict == notation.Holds {
			t.Errorf("%s holds on wrong terms", e.line)
		}
	}
}

func TestARecurrenceIsTestedOnlyWhereAllItsTermsAreGiven(t *testing.T) {
	terms := termsFrom(0, "0", "1", "1", "2", "3", "5", "8", "13")
	delete(terms, 3)
	if f := check(t, "a(n) = a(n-1) + a(n-2)", terms, ""); f.Verdict != notation.Holds || f.Tested != 3 {
		t.Errorf("got %+v, want it to hold at n = 2, 6 and 7", f)
	}
	terms[1<<40] = big.NewInt(7)
	if f := check(t, "G.f.: x/(1-x-x^2)", terms, ""); f.Cause != notation.TooMuchWork {
		t.Errorf("got %+v, want no verdict, as the far term was not tested", f)
	}
}

func TestAFailureHasBothValuesAndItsFormula(t *testing.T) {
	f := check(t, "a(0) = 1. a(k+1) = a(k)*3/2. G.f.: 1/(1-x).", termsFrom(0, "1", "1", "1"), "")
	want := &notation.Failure{Formula: "a(k+1) = a(k)*3/2", Index: "k", At: 0, Left: "1", Right: "3/2", GivesTerm: true}
	if !reflect.DeepEqual(f.Failure, want) || f.Tested != 3 {
		t.Errorf("got %+v, %+v", f, f.Failure)
	}
}

func TestCheckStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := notation.Check(ctx, "a(n) = Sum_{k=1..10^7} 0", termsFrom(0, "0"), notation.CheckOptions{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Whatever the text, there is no panic, and a verdict comes with its evidence.
func FuzzLine(f *testing.F) {
	for i, e := range examples(f) {
		if i%8 == 0 || !testing.Short() && e.verdict == "unreadable" {
			f.Add(e.line)
		}
	}
	terms := termsFrom(0, "0", "1", "1", "2", "3", "5", "8", "13")
	f.Fuzz(func(t *testing.T, line string) {
		finding := check(t, line, terms, "A000045")
		if finding.Place != nil && (finding.Place.Column < 1 || strings.Contains(finding.Place.Error(), "\n")) {
			t.Errorf("the place is %+v", finding.Place)
		}
		isRefuted := finding.Verdict == notation.Refuted
		if finding.Verdict == notation.Holds && finding.Tested == 0 || isRefuted != (finding.Failure != nil) {
			t.Errorf("the finding is %+v", finding)
		}
		if formula, err := notation.Parse(t.Context(), line); err == nil {
			formula.Digits(1000)
		}
	})
}
