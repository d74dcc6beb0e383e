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
	// bound matches the gap before a limit of the index, as in "n >= 0".
	bound = text.Pattern(`\b[nk] ?(?:[<>]=?|[≤≥]) ?$`)
	// placeholder matches a line whose only words stand for lacking values.
	placeholder = text.Pattern(`^\PL*(?:` + lacking + `\PL*)+$`)
	// statedModulus matches the end of the title of a table of ours.
	statedModulus = text.Pattern(`, modulo (\d+)\.?\s*$`)

	// estimate matches words that lead up to a value, as "about", "at least" and "the first term is" do.
	estimate = text.Pattern(`(?i)(?:\b(?:about|approx\pL*|around|roughly|circa|ca|nearly|almost|exactly|maybe|perhaps|` +
		`probably|possibly|say|(?:first|term|value|count|answer|result|it)(?: is| was)?|start\pL*(?: with)?)|` +
		`^\W*(?:at least|at most|over|under|only|just|\pL+ than))\W*$|[~≈]\s*$`)
	// A word in small letters heads a title only if it names something that has a number.
	lowerCaseWord = text.Pattern(`^\W*\p{Ll}+\W*$`)
	numbered      = text.Pattern(`problem|euler|exercise|example|task|question|homework|lesson|chapter|week|day|` +
		`table|sheet|page|part|case|test|run|attempt|version|base|size|order|\b(?:pe|n)\b`)
	// remark matches what may follow a value, as in "0 (by convention)" and "70 or so".
	remark = text.Pattern(`^\s*(?:[(\[,;?-]|(?:or|by|I|maybe|perhaps|probably|roughly|approx\pL*)\b)`)
)

// readStray takes a line outside the run. If it could hold a term it is read or refused, and otherwise skipped.
// Once the run has begun, any number could be a term.
func (r *textReader) readStray(l *line) {
	hasBegun := r.run != nil
	switch {
	case placeholder().MatchString(l.text), hasBegun && l.text == `""`: // that is an empty cell in a column of CSV
		r.failf("%s stands where a term should be; give the term, or take the line out", quote(l.text))
	case !hasBegun && !l.mayHoldTerm(), len(l.fields) == 0, len(split(date().ReplaceAllString(l.text, " ")).fields) == 0:
		isAmongTerms := r.account.First != nil && (hasLetter(l.text) || strings.ContainsAny(l.text, ".…⋮?"))
		if r.skip(l); isAmongTerms || !hasBegun && l.mayOpenList() {
			r.interruption = l.number
		}
	case !hasBegun && r.index < 0 && l.isListOfIndices():
		for _, f := range l.fields {
			r.addIndex(f.number)
		}
	case r.index >= 0 && r.term == r.index+1 && l.isPair():
		r.addPair(l.fields[0].number, l.fields[1].number)
	default:
		r.failf("%s may hold terms, but is not like the other lines; if it is a title or a remark, start it with #", quote(l.text))
	}
}

// skip passes over a line that holds no term. The title of a table of ours may state its modulus.
func (r *textReader) skip(l *line) {
	if hasLetter(l.text) || strings.ContainsAny(l.text, "0123456789") {
		r.account.Skipped.Add(l.number)
	}
	if match := statedModulus().FindStringSubmatch(l.raw); match != nil && r.account.First == nil {
		r.takeModulus(match[1])
	}
}

// mayHoldTerm tells a line that could hold a term from a title. Besides dates and ranges, a title has at most one
// number, among words, and does not give it as a value: "Problem 628" and "For n >= 12", but not "Answer: 70",
// "f(1) = none" or "1 error".
func (l *line) mayHoldTerm() bool {
	if len(l.fields) == 0 || !hasLetter(l.text) {
		return len(l.fields) > 0
	}
	rest := l.withoutRanges()
	if len(rest.fields) != 1 {
		return len(rest.fields) > 1
	}
	before, after := rest.fields[0].gap, rest.tail
	if isIndexName(rest.heading().names[0]) || bound().MatchString(before) {
		return strings.ContainsAny(strings.TrimRight(after, ": "), "=:")
	}
	return statesValue(before) && !hasLetter(after) || len(strings.TrimSpace(before)) <= 1 && len(strings.Fields(after)) <= 1
}

// mayOpenList reports whether the number of a title reads like a value. Above a bare list it may then be the first
// term, and passing over it would shift the index of every other.
func (l *line) mayOpenList() bool {
	rest := l.withoutRanges()
	if len(rest.fields) != 1 {
		return false
	}
	before := rest.fields[0].gap
	followsOneWord := lowerCaseWord().MatchString(before) && !hasLetter(rest.tail)
	return estimate().MatchString(before) || followsOneWord && !numbered().MatchString(before) ||
		!hasLetter(before) && remark().MatchString(rest.tail)
}

// withoutRanges returns a line less its dates and its ranges of indices.
func (l *line) withoutRanges() *line {
	return split(span().ReplaceAllString(date().ReplaceAllString(l.text, " "), " "))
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
