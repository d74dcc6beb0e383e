package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// backslash takes a command of LaTeX, the mark of a line that goes on, or PARI's division. It returns the length.
func (s *scanner) backslash(at int, rest string) int {
	after := rest[1:]
	next, _ := utf8.DecodeRuneInString(after)
	last, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, " \t"))
	switch name := commandName(after); {
	case name != "":
		return s.command(at, rest, name)
	case isLineBreak(last):
		return 1
	case strings.ContainsRune(",;:!", next), s.hasDelimiters && strings.ContainsRune("()[]", next):
		s.spaced = true
		return 2
	case next == ' ' && (len(s.tokens) == 0 || !s.tokens[len(s.tokens)-1].EndsOperand()):
		return 1
	case next == ' ' && s.isLaTeX:
		Failf(at, `this backslash may be a space, or divide; write \, or floor( / )`)
	case next == '{' || next == '}':
		Failf(at, `\{ \} may group, or mean the fractional part; write ( ) or frac( )`)
	}
	s.emit(`\`, at, at+1)
	return 1
}

// commandName returns the letters at the start of the text if there are two or more, for n\k divides.
func commandName(text string) string {
	if name := leading(text, func(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }); len(name) > 1 {
		return name
	}
	return ""
}

func startsCommand(text string) bool { return commandName(text) != "" }

func (s *scanner) command(at int, rest, name string) int {
	i := slices.IndexFunc(commands[:], func(c spelling) bool { return c.written == name })
	if i < 0 {
		Failf(at, `the command \%s is not known; to divide, put a space after the backslash`, expr.Excerpt(name, 20))
	}
	s.commands++
	Limit(at, s.commands, maxNesting, "its commands are nested more than %d deep")
	meaning, end := commands[i].meaning, at+1+len(name)
	var arguments []argument
	if index, _, isClosed := strings.Cut(rest[end-at:], "]"); name == "sqrt" && isClosed && strings.HasPrefix(index, "[") {
		meaning, arguments, end = root, []argument{{end + 1, end + len(index)}}, end+len(index)+1
	}
	for len(arguments) < strings.Count(meaning, "#") {
		a, length := argumentAt(end, rest[end-at:])
		if length == 0 {
			Failf(at, `\%s lacks an argument in braces`, name)
		}
		arguments, end = append(arguments, a), end+length
	}
	s.spaced = s.spaced || strings.HasSuffix(name, "quad") || name == "pmod"
	s.expand(meaning, at, end, arguments...)
	s.commands--
	return end - at
}

// argumentAt returns what stands in braces, or else one command, letter or digit, as in \frac12.
// The length, with the braces and the spaces before, is 0 if there is none.
func argumentAt(at int, text string) (a argument, length int) {
	start := len(leading(text, unicode.IsSpace))
	first, size := utf8.DecodeRuneInString(text[start:])
	switch {
	case first == '\\' && startsCommand(text[start+1:]):
		size += len(commandName(text[start+1:]))
	case first == '{':
		for i, open := start, 0; i < len(text); i++ {
			if open += strings.Count(text[i:i+1], "{") - strings.Count(text[i:i+1], "}"); open == 0 {
				return argument{at + start + 1, at + i}, i + 1
			}
		}
		return a, 0
	case !unicode.IsLetter(first) && !isDigit(first):
		return a, 0
	}
	return argument{at + start, at + start + size}, start + size
}
