package oeis

import (
	"fmt"
	"strings"
	"testing"
)

// describe gives each entry of the input on a line, without line numbers.
func describe(t *testing.T, input string) string {
	t.Helper()
	var lines []string
	for e, err := range Read(strings.NewReader(input)) {
		if err != nil {
			t.Fatal(err)
		}
		line := fmt.Sprintf("%s %q", e.ID, e.Name.Text)
		if e.Offset != nil {
			line += fmt.Sprintf(" from %d:", *e.Offset)
		}
		for _, term := range e.Terms {
			line += " " + term.Value.String()
		}
		for _, formula := range e.Formulas {
			line += " | " + strings.TrimSpace(formula.Context+" "+formula.Text)
		}
		if e.Fault != nil {
			line += " broken: " + e.Fault.Error()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

const (
	internal = "%I A999001 M1 #2 Jan 01 2026 10:00:00\n%S A999001 1,-2,\n%T A999001 4,\n%U A999001 -8\n%N A999001 Powers of -2.\n" +
		"%C A999001 a(n) = 0.\n%F A999001 a(n) = (-2)^(n-1).\n%F A999001 G.f.: x/(1+2x).\n%K A999001 sign\n%O A999001 1,2\n"
	page = "Hints\n(Greetings!)\nA999001\t\tPowers of -2.\n(Formerly M1)\t\t52\n" +
		"1, -2, 4, -8 (list; graph; refs; internal format)\n" +
		"OFFSET\t\n1,2\n\nCOMMENTS\t\na(n) = 0.\nFORMULA\t\na(n) = (-2)^(n-1).\n\nG.f.: x/(1+2x).\nEXAMPLE\n" +
		"a(1) = 7.\nSTATUS\napproved\n"
	inJSON = `{"number": 999001, "id": "M1", "data": "1,-2,4,-8", "name": "Powers of -2.", "comment": ["a(n) = 0."],
		"formula": ["a(n) = (-2)^(n-1).", "G.f.: x/(1+2x)."], "keyword": "sign", "offset": "1,2", "references": 3}`
	want = `A999001 "Powers of -2." from 1: 1 -2 4 -8 | a(n) = (-2)^(n-1). | G.f.: x/(1+2x).`
)

func TestEveryCopyOfAnEntryReadsTheSame(t *testing.T) {
	for _, input := range []string{
		internal, "\uFEFF" + strings.ReplaceAll(internal, "\n", "\r\n"), strings.ReplaceAll(internal, "\n", "\n\n"),
		"# Greetings\n\nSearch: id:a999001\nShowing 1-1 of 1\n\n" + internal + "\n# Content is available under a licence\n",
		strings.Replace(internal, "G.f.: ", "G.f.:\n    ", 1), strings.Replace(internal, "%U A999001 ", "", 1),
		strings.Replace(internal, "%S A999001 1,-2,\n%T A999001 4,\n%U A999001 -8",
			"%S A999001 1,2,4,8\n%V A999001 1,-2,\n%W A999001 4,-8", 1),

		"// saved\n```json\n" + inJSON + "\n```", strings.Replace(inJSON, "999001", `"999001"`, 1),
		inJSON, "[" + inJSON + "]\n", `{"greeting": "Hello", "count": 1, "results": [` + inJSON + "]}",

		page, strings.ReplaceAll(page, "\n", "\r"), strings.ReplaceAll(page, "-8", "−8"),
		"A999001 - OEIS\nA999001\nPowers of -2.\n3\n1, -2,\n4, -8\n(list; graph)\nOFFSET 1,2\n" +
			"FORMULA a(n) = (-2)^(n-1).\nG.f.: x/(1+2x).",
		"A999001\tPowers of -2.\t+30\n36\n1, -2, 4, -8\n\tOFFSET\t1,2\n\tFORMULA\t\n a(n)\u00a0= (-2)^(n-1).\n" +
			" G.f.: x/(1+2x).\nPROG\nx",
	} {
		if got := describe(t, input); got != want || !Opens(input) {
			t.Errorf("%q: got %s; Opens is %v", input, got, Opens(input))
		}
	}
}

func TestManyEntries(t *testing.T) {
	bare := strings.ReplaceAll(internal, " A999001", "")
	cutShort, _, _ := strings.Cut(page[strings.Index(page, "A999001"):], "EXAMPLE")
	for input, want := range map[string]string{
		internal + internal:               want,
		"[" + inJSON + "," + inJSON + "]": want,
		inJSON + "\n" + inJSON:            want,
		page + page:                       want,
		cutShort + cutShort:               want,
		bare + bare:                       strings.TrimPrefix(want, "A999001"),
	} {
		if got := describe(t, input); got != want+"\n"+want {
			t.Errorf("%q: got %s", input, got)
		}
	}
}

func TestABrokenEntryDoesNotStopTheNext(t *testing.T) {
	for broken, fault := range map[string]string{
		"%N A999002 No terms.\n":               "no terms",
		"%S A999002 1,x,3\n":                   `line 1: the term "x" is not`,
		"%S A999002 1,2\n%T A999002 3\n":       "line 1: more terms follow",
		"%S A999002 1,2,\n%U A999002 4\n":      "line 2: the terms of %U have no %T",
		"%S A999002 1,2\n%O A999002 one\n":     `line 2: "one" is not an offset`,
		"%S A999002 1,2\n\n3, 4\n":             "line 3",
		"%S A999002 1\n%O A999002 0\n%O 1,1\n": "is not an offset",
	} {
		first, second, _ := strings.Cut(describe(t, broken+internal), "\n")
		if !strings.Contains(first, "broken: ") || !strings.Contains(first, fault) || second != want {
			t.Errorf("%q: got %s and %s, want %s", broken, first, second, fault)
		}
	}
}

func TestBlocksAndFormulasOfSeveralLines(t *testing.T) {
	for lines, want := range map[string]string{
		"From _A_, Jan 01 2020: (Start)\nX.\nY. (End)\nZ.":   "X. | Y. | Z.",
		"From _A. Name_ (Start):\nX.\n(End)":                 "X.",
		"Conjectures from A. Name: (Start) X.\nY (End)\n+ Z": "X. | Y | + Z",
		"X +\nY\n- Z\nfor n > 2.\nfor ever":                  "X + Y - Z for n > 2. | for ever",
		"X = (1\n2).":                                        "X = (1 2).",
		"For even n:\nX.\nY.":                                "For even n: X. | Y.",
		"G.f. satisfies:\n(1) X.\n(2.a) Y.\nZ.":              "G.f. satisfies: (1) X. | G.f. satisfies: (2.a) Y. | Z.",
		"E.g.f. satisfies the following.\nX,\nY.\nZ.":        "E.g.f. satisfies: X, | E.g.f. satisfies: Y. | Z.",
		"G.f. satisfies: (1) X.\n(2) Y.":                     "G.f. satisfies: (1) X. | G.f. satisfies: (2) Y.",
		"For n > 1: (Start)\nX.\nY. (End)\nZ.":               "For n > 1: X. | For n > 1: Y. | Z.",
		"(Start)\nNow we count from 1.\nX. (End)\nY.":        "Now we count from 1. | Now we count from 1. X. | Y.",
		"Conjectures:\nX.":                                   "X.",
		"Let b = 2. - _A_, Jan 01 2020\nX.":                  "Let b = 2. - _A_, Jan 01 2020 | X.",
	} {
		input := "%S 1,2\n%F " + strings.ReplaceAll(lines, "\n", "\n%F ")
		if _, got, _ := strings.Cut(describe(t, input), " | "); got != want {
			t.Errorf("%q: got %s, want %s", lines, got, want)
		}
	}
}

func TestKeywordsMarkATriangleOrAConstant(t *testing.T) {
	for _, input := range []string{internal, page + "KEYWORD\nsign\n", inJSON} {
		for keywords, want := range map[string]bool{"sign": false, "sign,tabl,easy": true, "tabf": true, "nonn,cons": true} {
			for e, err := range Read(strings.NewReader(strings.Replace(input, "sign", keywords, 1))) {
				if e.IsFlattened != want || err != nil {
					t.Errorf("%q with %s: got %v, %v", input, keywords, e.IsFlattened, err)
				}
			}
		}
	}
}

func TestTermsAreNoEntry(t *testing.T) {
	for _, input := range []string{
		"A999001 ,1,2,3,", "% Some terms\n1 2", "%1 = [1, 2]", "# A999001, OFFSET 0,3\n0 1", "OFFSET 3\n1, 2, 3",
		`{"data": [1, 2], "number": 2}`,
	} {
		if Opens(input) {
			t.Errorf("%q is taken for an entry", input)
		}
	}
}

// An entry that is not broken must read the same when it is written in the internal format.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		internal, page, inJSON, "%S 1,\n2\n%F (Start)\n%F a +\n%F b (End)\n%O -1", "1, 2\nOFFSET\nOFFSET 0,1",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for e, err := range Read(strings.NewReader(input)) {
			if err != nil || e.Fault != nil {
				continue
			}
			var values []string
			for _, term := range e.Terms {
				values = append(values, term.Value.String())
			}
			written, want := "%S A000001 "+strings.Join(values, ","), `A000001 ""`
			if e.Offset != nil {
				written, want = written+fmt.Sprintf("\n%%O A000001 %d,1", *e.Offset), want+fmt.Sprintf(" from %d:", *e.Offset)
			}
			if got := describe(t, written); len(values) == 0 || got != want+" "+strings.Join(values, " ") {
				t.Errorf("%q has the terms %v, which read back as %s", input, values, got)
			}
		}
	})
}
