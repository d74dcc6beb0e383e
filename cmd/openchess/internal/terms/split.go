package terms

import (
	"slices"
	"strings"
	"unicode"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A field is a number as it is written, and the gap before it. Those of "a(7) = 3,498" are {"a(", "7"} and
// {") = ", "3498"}. The number need not be valid: 7O and 1.5 are fields too, so that neither is passed over.
type field struct{ gap, number string }

// A line is a line of the input, or a piece of a long one.
type line struct {
	number    int
	raw, text string // with its comment, and without
	fields    []field
	tail      string // what follows the last field
	rest      string // the text of the later pieces
}

// maxFields is about how many fields a piece of a line has, so that a long list takes no more memory than its text.
const maxFields = 1000

// split takes the first piece of a text apart.
func split(text string) *line {
	l := &line{text: text, fields: make([]field, 0, 2)}
	for rest := text; ; {
		f, after := nextField(rest)
		if f.number == "" {
			l.tail = f.gap
			break
		}
		if len(l.fields) >= maxFields && len(f.gap) > 1 || len(l.fields) == 2*maxFields { // not amid grouped digits
			l.text, l.rest = text[:len(text)-len(rest)], rest
			break
		}
		l.fields, rest = append(l.fields, f), after
	}
	l.regroup()
	return l
}

var (
	// clinging matches the rest of a number after its first digits, as in 10^8 + 7, 1.5e+9, 1..12, 70L or 7O.
	clinging = text.Pattern(`^(?:[\pL\pN]|\^\{\d+\}|\^\d+ - \d|(?:[._/^*×·+-]|\.\.+|\*[*^]| (?:[*×+]|to) )\d)*`)
	// aside matches a date, a time of day, or a measure with its unit.
	aside = text.Pattern(`^(?:(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-./]\d\d?[-./]\d{4})(?:[T ]\d\d?:\d\d[\d:.,]*)?|\d\d:\d\d:\d\d[\d.]*|` +
		`\d+(?:m\d+)?(?:\.\d+)?(?:e-\d+)? ?(?:[mµμun]?s|secs?|seconds?|min|minutes|bytes|[kKMG]i?B|terms|values)(?:$|[^\pL=(]))`)
	settings = []string{"mod", "modulo", "modulus", "seed", "version", "time", "elapsed"}
)

// passedOver stands in a gap for an aside or a setting.
const passedOver = "\x00"

// nextField returns the first field of a text. If there is none, its gap is the whole text. It passes over digits that
// are never a term or an index: those of a name such as int64 or A000170, a setting such as "mod 101", and an aside.
func nextField(text string) (f field, rest string) {
	for {
		start := strings.IndexFunc(text, unicode.IsDigit)
		if start < 0 {
			return field{gap: f.gap + text}, ""
		}
		f.gap, text = f.gap+text[:start], text[start:]
		digits, word, name := countDigits(text), lastWord(f.gap), strings.TrimRight(f.gap, " =:")
		switch isAside := !endsPlainly(text[digits:]) && aside().MatchString(text); {
		case digits > 0 && (len(word) > 1 || word == "i" || word == "u" || word != "" && digits == 6):
			f.gap, text = f.gap+text[:digits], text[digits:]
		case isAside:
			f.gap, text = f.gap+passedOver, text[len(strings.TrimRight(aside().FindString(text), ",;: \t"+closers)):]
		case slices.Contains(settings, strings.ToLower(lastWord(name))):
			_, text = cutNumber(text, ",")
			f.gap += passedOver
		default:
			f.number, rest = cutNumber(text, "_", "'", "’")
			if quoted, after := cutNumber(text, ",", " ", noBreakSpace); endsWithAny(f.gap, `"`) && startsWithAny(after, `"`) {
				f.number, rest = quoted, after
			}
			return f.withSign(), rest
		}
	}
}

// endsPlainly reports whether the text after some digits is sure to add nothing to them. It only saves time.
func endsPlainly(rest string) bool {
	return rest == "" || startsWithAny(rest, ",;|\t"+closers) || strings.HasPrefix(rest, ": ") ||
		rest[0] == ' ' && startsWithAny(rest[1:], "-0123456789 |=")
}

// cutNumber reads the number that starts a text, whose digits one of the marks may cut into groups of three.
func cutNumber(text string, marks ...string) (number, rest string) {
	number, rest = text[:countDigits(text)], text[countDigits(text):]
	for _, mark := range marks {
		after := rest
		for len(number) <= 3 && !startsWithAny(text, "0") && strings.HasPrefix(after, mark) && countDigits(after[len(mark):]) == 3 {
			after = after[len(mark)+3:]
		}
		if after != rest {
			number, rest = strings.ReplaceAll(text[:len(text)-len(after)], mark, ""), after
		}
	}
	if endsPlainly(rest) {
		return number, rest
	}
	more := clinging().FindString(rest)
	return number + more, rest[len(more):]
}

// withSign moves a sign, or a bare decimal point, from the gap to the number. The dash of "5 - 70" is no sign.
func (f field) withSign() field {
	if before, found := strings.CutSuffix(f.gap, "."); found && (before == "" || endsWithAny(before, spaces+",;=+-")) {
		f.gap, f.number = before, "."+f.number
	}
	gap := strings.TrimRight(f.gap, " ")
	if !endsWithAny(gap, "+-") {
		return f
	}
	before, sign := gap[:len(gap)-1], gap[len(gap)-1:]
	isHyphen := lastWord(before) != "" || endsWithAny(before, "-")
	isDash := gap != f.gap && !endsWithAny(strings.TrimRight(before, " "), "=:,;|"+openers)
	if isHyphen || isDash {
		return f
	}
	return field{before, sign + f.number}
}

// regroup joins the fields that are groups of digits. A comma or a space groups digits only where something stronger
// separates the numbers, as in "7 3,498" and "7;3 498".
func (l *line) regroup() {
	if len(l.fields) < 2 {
		return
	}
	has := func(marks string) bool {
		return slices.ContainsFunc(l.fields[1:], func(f field) bool { return strings.ContainsAny(f.gap, marks) })
	}
	lacksComma := func(f field) bool { return !strings.Contains(f.gap, ",") }
	isOpen := deepen(0, l.text[:len(l.text)-len(l.tail)]) > 0 // at the last number
	switch {
	case has(";") && !isOpen:
		l.join(true, ",", " ", noBreakSpace)
	case len(l.fields) == 2:
	case has("\t|&=:") && !isOpen:
		l.join(false, ",", " ", noBreakSpace)
	case !isOpen && !has(openers+closers) && slices.ContainsFunc(l.fields[1:], lacksComma):
		l.join(false, ",", noBreakSpace)
	}
}

// join adds to a field those after it that have one of the marks for their gap, if the whole is a number.
func (l *line) join(isEuropean bool, marks ...string) {
	var joined []field
	for start, end := 0, 1; start < len(l.fields); start, end = end, end+1 {
		cell := []string{l.fields[start].number}
		for ; end < len(l.fields) && slices.Contains(marks, l.fields[end].gap); end++ {
			cell = append(cell, l.fields[end].gap, l.fields[end].number)
		}
		number := numberIn(strings.Join(cell, ""), isEuropean)
		if !isEuropean && strings.ContainsAny(number, ","+spaces) && end > start+1 {
			return
		}
		joined = append(joined, field{l.fields[start].gap, number})
	}
	l.fields = joined
}

// numberIn returns the content of a cell without markup, and a number without the marks that group its digits. In a
// table with semicolons, which is how European spreadsheets save, a point is such a mark.
func numberIn(cell string, isEuropean bool) string {
	if countDigits(cell) == len(cell) {
		return cell
	}
	cell = strings.Trim(cell, spaces+quotes+markup)
	marks := []string{",", " ", noBreakSpace, "_", "'", "’"}
	if isEuropean {
		marks = append(marks, ".")
	}
	unsigned := strings.TrimLeft(cell, "+-")
	number, rest := cutNumber(unsigned, marks...)
	return cell[:len(cell)-len(unsigned)] + number + strings.TrimSuffix(rest, ".")
}

// sheetError matches what a spreadsheet shows for a value that it lacks.
const sheetError = `#(?:[A-Z/0]+[!?]|N/A)`

// uncommented matches a line up to its first #, but past one in quotes, in "Case #5" or in "#NUM!".
var uncommented = text.Pattern(`^(?:"[^"]*"|\pL *#\d|` + sheetError + `|[^#])*`)

func withoutComment(text string) string {
	if !strings.Contains(text, "#") {
		return text
	}
	return uncommented().FindString(text)
}
