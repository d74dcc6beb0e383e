package terms

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A run is the lines whose gaps repeat.
type run interface {
	heading() heading

	// cut returns the rows of the table that a line completes, or errStray if the line is no part of the run.
	cut(l *line) ([][]string, error)
}

var errStray = errors.New("the line is outside the run")

// The run is chosen from the first windowLines lines with numbers, or from fewer if they take windowBytes.
const (
	windowLines = 40
	windowBytes = 1 << 24
)

// A textReader finds the run in lines of text, and judges the lines outside it.
type textReader struct {
	table *table

	window        []*line // the lines that wait for the run to be chosen
	filled, bytes int     // how many of them have numbers, and their size

	run          run // nil until its first line
	interruption int // the last line of text among the terms, or 0
}

func readText(lines iter.Seq2[text.Line, error], t *table) error {
	r := &textReader{table: t}
	for raw, err := range text.Clean(lines) {
		if err != nil {
			return err
		}
		if strings.ContainsRune(raw.Text, 0) {
			return errorAt(raw.Number, "this is not text; save it as CSV or plain text, in UTF-8 or in UTF-16 with a byte-order mark")
		}
		for rest, goesOn := withoutComment(raw.Text), strings.TrimSpace(raw.Text) != ""; goesOn; goesOn = rest != "" {
			l := split(rest)
			l.number, l.raw, rest = raw.Number, raw.Text, l.rest
			if err := r.add(l); err != nil {
				return err
			}
		}
	}
	err := r.choose()
	if list, ok := r.run.(*list); ok && err == nil {
		return list.finish()
	}
	return err
}

func (r *textReader) add(l *line) error {
	if r.run != nil {
		return r.read(l)
	}
	r.window, r.filled, r.bytes = append(r.window, l), r.filled+min(1, len(l.fields)), r.bytes+len(l.text)+100
	if r.filled < windowLines && r.bytes < windowBytes {
		return nil
	}
	return r.choose()
}

// choose finds the run in the window, and reads the lines there. A header settles it. If the window holds only titles,
// the search goes on in the next.
func (r *textReader) choose() error {
	window := r.window
	r.window, r.filled, r.bytes = nil, 0, 0
	if isOurTitle(window) {
		r.table.skip(window[0])
		window = window[1:]
	}
	find, start := findHeader(window, r.table.Options)
	if find == nil {
		find, start = longestRun(window)
	}
	var found run
	if find != nil {
		found = find(window[start:])
		sample, _ := try(find(window[start:]), window[start:])
		if err := r.table.start(found.heading(), sample); err != nil {
			return atLine(window[start].number, err)
		}
	}
	for i, l := range window {
		if i == start {
			r.run = found
		}
		if s, ok := found.(*sheet); ok && l == s.header {
			r.table.skip(l)
			continue
		}
		if err := r.read(l); err != nil {
			return err
		}
	}
	return nil
}

// isOurTitle reports whether the first line is the title of a table that we printed, which may be a formula with its
// starting values. An empty line, the header and a rule follow it.
func isOurTitle(window []*line) bool {
	return len(window) > 2 && window[1].number == window[0].number+2 && strings.HasPrefix(window[2].text, "──")
}

// A finder returns the run that starts in the first of some lines, or nil.
type finder func(lines []*line) run

// longestRun finds the run that takes the most numbers, and where it starts. In a tie, a list goes before rows, and
// lines without words before the others.
func longestRun(window []*line) (longest finder, start int) {
	most := 0
	for i, l := range window {
		opensList := endsWithAny(shape(l.text), openers)
		if !l.mayHoldTerm() && !opensList || i+1 < len(window) && l.isListOfIndices() {
			continue
		}
		for _, find := range []finder{findList, findRows} {
			_, taken := try(find(window[i:]), window[i:])
			if taken > most || longest != nil && taken == most && hasLetter(window[start].text) && !hasLetter(l.text) {
				longest, start, most = find, i, taken
			}
		}
	}
	return longest, start
}

// try returns the rows that a run, which may be nil, cuts from the lines, and how many numbers it takes. A fault inside
// the run does not make it shorter, so that it is the fault that is reported.
func try(r run, lines []*line) (all [][]string, taken int) {
	for i := 0; r != nil && i < len(lines); i++ {
		if rows, err := r.cut(lines[i]); !errors.Is(err, errStray) {
			all, taken = append(all, rows...), taken+len(lines[i].fields)
		}
	}
	return all, taken
}

func (r *textReader) read(l *line) error {
	if r.run == nil {
		return r.readStray(l)
	}
	rows, err := r.run.cut(l)
	switch {
	case errors.Is(err, errStray):
		return r.readStray(l)
	case err != nil:
		return atLine(l.number, err)
	case r.interruption > 0 && r.table.index < 0:
		return errorAt(l.number, "the text on line %d may stand for terms; if it is a remark, start it with #", r.interruption)
	}
	for _, cells := range rows {
		if err := r.table.addRow(l.number, cells); err != nil {
			return err
		}
	}
	return nil
}

// rowsLike is a run with one row on each line, whose gaps are those of the first.
type rowsLike struct{ *line }

func findRows(lines []*line) run {
	if first := lines[0]; len(first.fields) > 0 && first.rest == "" {
		return rowsLike{first}
	}
	return nil
}

func (first rowsLike) cut(l *line) ([][]string, error) {
	if len(first.fields) == 1 && len(l.fields) > 1 { // in a column of terms, 3,498 is one
		l = &line{fields: l.fields, tail: l.tail}
		l.join(false, ",", noBreakSpace)
	}
	hasSameGap := func(a, b field) bool { return isSame(a.gap, b.gap) }
	if !slices.EqualFunc(l.fields, first.fields, hasSameGap) || !isSame(l.tail, first.tail) {
		return nil, errStray
	}
	if l == first.line && inexact().MatchString(l.text) {
		return nil, fmt.Errorf("%s does not give its term exactly", quote(l.text))
	}
	return [][]string{l.numbers()}, nil
}
