package terms

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

const (
	openers      = "([{"
	closers      = ")]}"
	quotes       = `"'`
	markup       = "$*`\\" // of Markdown and LaTeX
	noBreakSpace = "\u00a0"
	spaces       = " \t" + noBreakSpace
)

// shape returns what must be equal for two gaps to count as the same: all but spaces, quotes, markup, a full stop,
// and the s of a plural.
func shape(gap string) string {
	ignored := spaces + quotes + markup + passedOver + "s"
	if !strings.Contains(gap, "..") {
		ignored += "."
	}
	return strings.Join(strings.FieldsFunc(gap, func(r rune) bool { return strings.ContainsRune(ignored, r) }), "")
}

func isSame(a, b string) bool { return a == b || shape(a) == shape(b) }

// statesValue reports whether a gap ends as those of "count = 70" and "5 -> 70" do.
func statesValue(gap string) bool {
	return endsWithAny(strings.TrimRight(gap, spaces+quotes+markup), "=:≡→>")
}

var (
	// label matches a gap that names the number after it: "count = ", "n!=", "f(n): " or "for n ".
	label = text.Pattern(`(?:([\pL_]+(?:!|\(n\))?)["' ]*[=:]|\b(n) )[ "'*]*$`)
	// argument matches the gap before the index in "f(5)", "a[5]", "a_5", "a_{5}", "a5" and "!5".
	argument = text.Pattern(`(?:(\pL\w*)(?:[(\[] *|_?\{)|(\pL+)_?|(!))$`)
	// inexact matches the text of a row that does not give its term as it is: "f(5) > 70" or "f(5) = 70!".
	inexact = text.Pattern(`\d.*(?:[^\pL]!=|[≠≈~≤≥<]=?|[^-=]>=?) *-?\d+[^\d]*$|\d(?:[!%]| (?:thousand|[mb]illion|trillion))[^\d]*$`)
)

// heading returns what the gaps of a row say of its columns. In "f(5) = 70" their names are "n" and "f(n)". The index
// comes first in "5 70" and "5 pawns: 70", but perhaps not in "70 ways for 5 pawns" or "ways: 70, pawns: 5".
func (l *line) heading() heading {
	h := heading{names: make([]string, len(l.fields)), pairs: "an index and a term on each line"}
	function := ""
	for i, f := range l.fields {
		after := l.tail
		if i+1 < len(l.fields) {
			after = l.fields[i+1].gap
		}
		closes := startsWithAny(shape(after), closers)
		h.names[i], function = function, ""
		if match := label().FindStringSubmatch(f.gap); match != nil {
			h.names[i] = match[1] + match[2]
		} else if match := argument().FindStringSubmatch(f.gap); match != nil && (match[1] == "" || closes) {
			h.names[i], function = "n", match[1]+match[2]+match[3]+"(n)"
		}
		if i == 0 {
			h.isInOrder = !hasLetter(after) || statesValue(after) && !statesValue(f.gap)
		}
	}
	return h
}

func (l *line) numbers() []string {
	numbers := make([]string, len(l.fields))
	for i, f := range l.fields {
		numbers[i] = f.number
	}
	return numbers
}

// deepen returns how many brackets are open after text, if depth were open before it.
func deepen(depth int, text string) int {
	for i := range len(text) {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(0, depth-1)
		}
	}
	return depth
}

func countDigits(text string) int {
	i := 0
	for i < len(text) && '0' <= text[i] && text[i] <= '9' {
		i++
	}
	return i
}

func startsWithAny(text, marks string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && strings.ContainsRune(marks, first)
}

func endsWithAny(text, marks string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return text != "" && strings.ContainsRune(marks, last)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// lastWord returns the letters with which text ends.
func lastWord(text string) string { return text[len(strings.TrimRightFunc(text, unicode.IsLetter)):] }
