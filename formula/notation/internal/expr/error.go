package expr

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error is a cause, with its place in the text of a formula.
type Error struct {
	Text  string
	At    int // in bytes
	Cause error
}

// An OtherEntry is the cause for a formula that needs the terms of this OEIS entry.
type OtherEntry string

func (e OtherEntry) Error() string {
	return fmt.Sprintf("it leans on %s, whose terms are not at hand", string(e))
}

// A FreeVariable is the cause for a formula that has a letter without a value.
type FreeVariable string

func (v FreeVariable) Error() string { return string(v) + " has no value here" }

func (e *Error) Unwrap() error { return e.Cause }

// Position returns the line and the column, which count from 1.
func (e *Error) Position() (line, column int) {
	before := e.Text[:e.At]
	return 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
}

// Error gives the cause, and the place with the text that follows it.
func (e *Error) Error() string {
	const quoted = 24 // characters
	line, column := e.Position()
	place := fmt.Sprintf("column %d", column)
	if strings.Contains(strings.TrimSpace(e.Text), "\n") {
		place = fmt.Sprintf("line %d, %s", line, place)
	}
	if rest, _, _ := strings.Cut(e.Text[e.At:], "\n"); strings.TrimSpace(rest) != "" {
		place += fmt.Sprintf(": %q", Excerpt(rest, quoted))
	}
	return fmt.Sprintf("%v (at %s)", e.Cause, place)
}

// Excerpt returns the text on one line, cut short after the given number of characters.
func Excerpt(text string, longest int) string {
	isBlank := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) } // or could disturb a terminal
	runes := []rune(strings.Join(strings.FieldsFunc(text[:min(len(text), 8*longest)], isBlank), " "))
	if len(runes) > longest || len(text) > 8*longest {
		return string(runes[:min(len(runes), longest)]) + "..."
	}
	return string(runes)
}
