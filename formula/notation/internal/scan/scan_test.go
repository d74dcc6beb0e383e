package scan

import (
	"strings"
	"testing"
)

func texts(tokens []Token) string {
	var all []string
	for _, t := range tokens {
		all = append(all, t.Text)
	}
	return strings.Join(all, " ")
}

func TestEachSpellingGivesItsTokens(t *testing.T) {
	for _, sign := range &signs {
		if got := texts(Formula(sign.written)); got != sign.meaning {
			t.Errorf("%q gives %q, want %q", sign.written, got, sign.meaning)
		}
	}
	for _, command := range &commands {
		text := `\` + command.written + strings.Repeat("{n}", strings.Count(command.meaning, "#"))
		if got, want := texts(Formula(text)), strings.NewReplacer("#1", "n", "#2", "n").Replace(command.meaning); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestEachRaisedOrLoweredCharacterHasAPlainForm(t *testing.T) {
	for text, want := range map[string]string{
		raised:  "^ { 0123456789 + - ( ) n i j k m x }",
		lowered: "_ { 0123456789 + - = ( ) n i j k m x }",
	} {
		if got := texts(Formula(text)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
