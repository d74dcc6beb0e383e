package prose

import (
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/formula/notation/internal/parse"
	"example.com/openchess.git/formula/notation/internal/scan"
)

// spellings returns each way to write a pattern that has no classes.
func spellings(pattern scan.Pattern) []string {
	texts := []string{""}
	for element := range strings.FieldsSeq(string(pattern)) {
		choices, isOptional := strings.CutSuffix(element, "?")
		var longer []string
		for _, text := range texts {
			if isOptional {
				longer = append(longer, text)
			}
			for choice := range strings.SplitSeq(choices, "|") {
				longer = append(longer, text+" "+choice)
			}
		}
		texts = longer
	}
	return texts
}

func TestNoPhraseIsHiddenByAnother(t *testing.T) {
	for _, p := range &phrases {
		for _, text := range spellings(p.written) {
			var words []string
			r := reader{Parser: parse.New(scan.NewStream(text, scan.Formula(text)))}
			for _, token := range r.joinPhrases(nil) {
				words = append(words, token.Text)
			}
			if got := strings.Join(words, " "); got != p.meaning {
				t.Errorf("%q becomes %q, want %q", text, got, p.meaning)
			}
		}
	}
}

func TestEachConnectiveLeavesAFormulaAsItIs(t *testing.T) {
	words := strings.Fields(connectives)
	for _, p := range &phrases {
		if p.meaning == "thus" {
			words = append(words, spellings(p.written)...)
		}
	}
	for _, word := range words {
		if line, err := Read(word+": a(n) = n", Options{}); err != nil || line.String() != "a(n) = n" || line.Assumptions != nil {
			t.Errorf("%q: got %v and %v", word, line, err)
		}
	}
}

func TestEachGlossAndEachKnownEntryHasAMeaning(t *testing.T) {
	arguments := [...]string{1: "(n)", 2: "(n, 2)"}
	for _, d := range described {
		words := strings.Replace(string(d.written), "count ", "number of ", 1)
		call := arguments[1]
		if function := expr.Lookup(d.meaning); function == 0 {
			continue // the constants and Ramanujan's functions are among the readings
		} else if !function.Takes(1) {
			call = arguments[2]
		}
		got, err := Read("a(n) = G"+call+", where G is the "+words, Options{})
		want, _ := Read("a(n) = "+d.meaning+call, Options{})
		if err != nil || got.String() != want.String() {
			t.Errorf("%q: got %v and %v, want %v", words, got, err, want)
		}
	}
	for _, known := range knownEntries {
		line, err := Read("a(n) = "+strings.NewReplacer("u", "n", "v", "2").Replace(string(known.written)), Options{})
		if err != nil || line.Statements[0].Sides[1].Has(expr.Cited, expr.Apply) {
			t.Errorf("%s: got %v and %v", known.written, line, err)
		}
	}
}
