// Package scan cuts the text of a formula into tokens, with one spelling for each, and steps through them.
package scan

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// A Kind is a class of tokens.
type Kind int

// The scanner makes the first three kinds. Whoever knows the language round a formula may turn a Word into the others.
const (
	Symbol  Kind = iota
	Numeral      // digits, perhaps with a point or a power of ten
	Word         // a name
	Keyword      // an operator that is spelled with letters, such as mod
	Prose        // a word of the sentence round a formula. No expression reaches past one
	End
)

// A Token is a number, a word or a sign.
type Token struct {
	Kind    Kind
	Text    string
	At, End int  // in bytes
	Spaced  bool // whether white space comes before it
	NewLine bool // whether it is the first on its line

	Number *expr.Node // the value of a numeral. Any power of ten is left to the evaluator and its limits

	partner int // of an opening bracket: the position of the token that closes it, or 0
}

// Is compares without regard to case, as "For" and "for" are one word.
func (t Token) Is(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return sameWord(t.Text, text) })
}

func sameWord(a, b string) bool { return len(a) == len(b) && strings.EqualFold(a, b) }

// IsLetter reports whether the token is a name of one letter.
func (t Token) IsLetter() bool { return t.Kind == Word && utf8.RuneCountInString(t.Text) == 1 }

// Opens reports whether the token is an opening bracket.
func (t Token) Opens() bool { return t.Kind == Symbol && t.Is("(", "[", "{", "⌊", "⌈") }

// Closes reports whether the token is a closing bracket.
func (t Token) Closes() bool { return t.Kind == Symbol && t.Is(")", "]", "}", "⌋", "⌉") }

// EndsOperand reports whether an operand may end with the token.
func (t Token) EndsOperand() bool {
	return t.Kind == Word || t.Kind == Numeral || t.Closes() || t.Is("!", "!!")
}
