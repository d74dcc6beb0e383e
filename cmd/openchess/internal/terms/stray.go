package terms

import (
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

const (
	month = `(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*\.?`
	// lacking matches what programs print for a value that they lack.
	lacking = `(?:(?i:nan|na|n/a|none|nil|null|nothing|missing|undefined|inf|infinity|overflow|timeout)|` + sheetError + `)`
)

var (
	// date matches a date with the name of its month. One in digits is an aside.
	date = text.Pattern(`\b(?:\d\d?(?:st|nd|rd|th|\.)? ` + month + `,?|` + month + `(?: +\d\d?(?:st|nd|rd|th)?,?)?)` +
		`(?: [\d:]{8}(?: [A-Z]+)?)? \d{4}\b(?:,?(?: at)? \d\d?:\d\d)?`)
	// span matches a range of indices.
	span = text.Pattern(`\d+(?:-|\.\.+|…|,? (?:\.\.+|…|to|through),? (?:\pL ?= ?)?| ?(?:<=|≤) ?\pL ?(?:<=|≤) ?)\d+`)
	// placeholder matches a line whose only words stand for lacking values.
	placeholder = text.Pattern(`^\PL*(?:` + lacking + `\PL*)+$`)
)

// readStray takes a line outside the run. If it could hold a term it is read or refused, and otherwise skipped.
// Once the run has begun, any number could be a term.
func (r *textReader) readStray(l *line) error {
	t, hasBegun := r.table, r.run != nil
	switch {
	case placeholder().MatchString(l.text), hasBegun && l.text == `""`: // that is an empty cell in a column of CSV
		return errorAt(l.number, "%s stands where a term should be; give the term, or take the line out", quote(l.text))
	case !hasBegun && !l.mayHoldTerm(), len(l.fields) == 0, len(split(date().ReplaceAllString(l.text, " ")).fields) == 0:
		if t.skip(l); t.account.First != nil && (hasLetter(l.text) || strings.ContainsAny(l.text, ".…⋮?")) {
			r.interruption = l.number
		}
		return nil
	case !hasBegun && t.index < 0 && l.isListOfIndices():
		return atLine(l.number, t.addIndices(l.numbers()...))
	case t.index >= 0 && t.term == t.index+1 && l.isPair():
		return t.addPair(l.number, l.fields[0].number, l.fields[1].number)
	}
	return errorAt(l.number, "%s may hold terms, but is not like the other lines; if it is a title or a remark, start it with #",
		quote(l.text))
}

// mayHoldTerm tells a line that could hold a term from a title. Besides dates and ranges, a title has at most one
// number, among words, and does not give it as a value: "Problem 628" and "For n = 12", but not "Answer: 70",
// "f(1) = none" or "1 error".
func (l *line) mayHoldTerm() bool {
	if len(l.fields) == 0 || !hasLetter(l.text) {
		return len(l.fields) > 0
	}
	rest := split(span().ReplaceAllString(date().ReplaceAllString(l.text, " "), " "))
	if len(rest.fields) != 1 {
		return len(rest.fields) > 1
	}
	before, after := rest.fields[0].gap, rest.tail
	if isIndexName(rest.heading().names[0]) {
		return strings.ContainsAny(strings.TrimRight(after, ": "), "=:")
	}
	return statesValue(before) && !hasLetter(after) || len(strings.TrimSpace(before)) <= 1 && len(strings.Fields(after)) <= 1
}

// isPair reports whether a line is plainly an index and its term, as "5 70" and "n=5: 70" are.
func (l *line) isPair() bool {
	if len(l.fields) != 2 || inexact().MatchString(l.text) {
		return false
	}
	h := l.heading()
	if isIndexName(h.names[0]) {
		return !isIndexName(h.names[1]) && (h.isInOrder || statesValue(l.fields[1].gap))
	}
	return h.isInOrder && !hasLetter(l.fields[0].gap) && !isIndexName(h.names[1])
}

// isListOfIndices reports whether a line is like "n 1 2 3".
func (l *line) isListOfIndices() bool {
	return len(l.fields) > 2 && isIndexName(strings.Trim(l.fields[0].gap, spaces+quotes+markup+openers+",;|&=:")) &&
		findList([]*line{l}) != nil && separator().MatchString(shape(l.fields[1].gap))
}
