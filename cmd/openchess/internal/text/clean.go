package text

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
)

const prompt = `^(?:>>>|\?|sage:|In ?\[\d+\]:=?|\(%i\d+\)|(?:\([\d:]+\) )?(?:gp|gap|julia|ghci) ?>) `

// furniture is what interpreters and typesetters put around a result. Each row is tried in turn, on a line that has
// one of its cues.
var furniture = []struct {
	cues        string
	pattern     func() *regexp.Regexp
	replacement string
}{
	// A command that was typed goes, unless it gives values: "a = [0, 0, 2]" or "a(5) = 70".
	{">?:%", Pattern(prompt + `(.*= *[\[{] *-?\d+ *(?:[,\]}].*)?|.*\d[)\]]? *[=:] *-?\d+)$`), "$1"},
	{">?:%", Pattern(prompt + `\W*\pL.*`), ""},
	{">$", Pattern(`^(?:\$ [\pL./][^$]*$|> [\w.]+\([^)]*[,:(].*|> {2,})`), ""},

	// The labels and the sizes of results.
	{"O%$", Pattern(`^\s*(?:Out ?\[\d+\](?:://\w+|//\w+)? ?[:=]|[%$]\d+ =|\(%o\d+\))`), ""},
	{"-×", Pattern(`^\d+(?:-element|×\d+) [A-Z].*:$`), ""},
	{"[", Pattern(`^\s*(?:(?:\[,\d+\] *)+$|\[\d+,\] )`), ""},
	{"r:CP)", Pattern(`^\s*(?:[(\[]\d+ rows?(?: x \d+ columns)?[)\]]|shape: \(\d+, \d+\)|Columns? \d+(?: through \d+)?:?|` +
		`\([\d.]+ secs, [\d,]+ bytes\)|Process finished with exit code 0)$`), ""},

	// The types of values.
	{"pM", Pattern(`\b(?:np\.u?int\d*|mpz|Mod)\((-?\d+)(?:, ?\d+)?\)|,\s*dtype=[\w.]+`), "$1"},

	// LaTeX.
	{`\`, Pattern(`\\(?:left|right|hline|\\)`), ""},
	{`\`, Pattern(`\\[lc]?dots`), "..."},
	{`\{`, Pattern(`(\d)(?:\\,|\{,\})(\d{3})`), "${1}_$2"},
}

// Clean yields the lines as their program meant them: without colours, prompts and types, with one form of each digit
// and sign, and joined where the program had to wrap them. A joined line has the number of its first part.
func Clean(lines iter.Seq2[Line, error]) iter.Seq2[Line, error] {
	return joinVectors(plainLines(lines))
}

func withoutFurniture(text string) string {
	if strings.TrimLeft(text, "0123456789 \t,-") == "" {
		return text
	}
	text = strings.Map(plainRune, text)
	for _, f := range furniture {
		if strings.ContainsAny(text, f.cues) && f.pattern().MatchString(text) {
			text = f.pattern().ReplaceAllString(text, f.replacement)
		}
	}
	return text
}

func plainRune(r rune) rune {
	switch {
	case r == '−' || r == '–':
		return '-'
	case r == '\u2009' || r == '\u202f':
		return '\u00a0'
	case r == '│' || r == '┃' || r == '║' || r == '┆':
		return '|'
	case '₀' <= r && r <= '₉':
		return '0' + r - '₀'
	case '！' <= r && r <= '～': // the full-width forms of ASCII
		return '!' + r - '！'
	}
	return r
}

// plainLines takes out colours and furniture, and joins a line that ends in a backslash to the next, as bc and GAP need.
func plainLines(lines iter.Seq2[Line, error]) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var joined strings.Builder
		first := 0
		for line, err := range lines {
			line.Text = WithoutColours(line.Text)
			if joined.Len() == 0 {
				first = line.Number
			} else if strings.HasPrefix(line.Text, "  ") { // an indent; a single space may separate two numbers
				line.Text = strings.TrimLeft(line.Text, " ")
			}
			part, goesOn := strings.CutSuffix(line.Text, `\`)
			if goesOn && !strings.ContainsAny(part, `\#`) && strings.TrimRight(part, "0123456789, -") != part {
				joined.WriteString(part)
				continue
			}
			line.Number, line.Text = first, withoutFurniture(joined.String()+line.Text)
			if joined.Reset(); !yield(line, err) {
				return
			}
		}
		if joined.Len() > 0 {
			yield(Line{}, fmt.Errorf("line %d: a backslash continues the line, but nothing follows", first))
		}
	}
}

// joinVectors puts each vector of R on one line, in brackets. R starts a line with the position of its first value:
// "[1] 0 0 2", and then "[4] 12 70". Lines that start with [1] and [2] are left alone, since those may be indices.
func joinVectors(lines iter.Seq2[Line, error]) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var first Line
		var values []string // of the vector under way
		vector := func() Line { return Line{Number: first.Number, Text: "[" + strings.Join(values, " ") + "]"} }
		for line, err := range lines {
			position, rest := cutPosition(line.Text)
			goesOn := true
			switch {
			case values == nil:
			case position == 2:
				goesOn = yield(first, nil)
			case position == len(values)+1:
				values = append(values, strings.Fields(rest)...)
				continue
			case position > 2:
				err = fmt.Errorf("line %d: it starts with [%d], but %d values come before it", line.Number, position, len(values))
			default:
				goesOn = yield(vector(), nil)
			}
			if values = nil; goesOn && position == 1 {
				first, values = line, strings.Fields(rest)
			} else if !goesOn || !yield(line, err) {
				return
			}
		}
		if values != nil {
			yield(vector(), nil)
		}
	}
}

// cutPosition returns 4 and "12 70" for "[4] 12 70". For a line that has no such start, the position is 0.
func cutPosition(text string) (position int, rest string) {
	inside, opens := strings.CutPrefix(strings.TrimLeft(text, " "), "[")
	if !opens {
		return 0, text
	}
	digits, rest, _ := strings.Cut(inside, "] ")
	if position, err := strconv.Atoi(digits); err == nil && strings.TrimSpace(rest) != "" {
		return position, rest
	}
	return 0, text
}
