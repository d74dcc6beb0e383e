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
	*table

	window        []*line // the lines that wait for the run to be chosen
	filled, bytes int     // how many of them have numbers, and their size

	run          run // nil until its first line
	interruption int // the last line of text that may stand for terms of a list, or 0
}

func readText(lines iter.Seq2[text.Line, error], t *table) {
	r := &textReader{table: t}
	for raw, err := range text.Clean(lines) {
		if r.line = raw.Number; strings.ContainsRune(raw.Text, 0) && err == nil {
			r.failf("this is not text; save it as CSV or plain text, in UTF-8 or in UTF-16 with a byte-order mark")
		}
		r.stop(err)
		for rest, goesOn := withoutComment(raw.Text), strings.TrimSpace(raw.Text) != ""; goesOn; goesOn = rest != "" && r.err == nil {
			l := split(rest)
			l.number, l.raw, rest = raw.Number, raw.Text, l.rest
			r.add(l)
		}
		if r.err != nil {
			return
		}
	}
	r.choose()
	if list, ok := r.run.(*list); ok && r.err == nil {
		list.finish(t)
	}
}

func (r *textReader) add(l *line) {
	if r.run != nil {
		r.read(l)
		return
	}
	r.window, r.filled, r.bytes = append(r.window, l), r.filled+min(1, len(l.fields)), r.bytes+len(l.text)+100
	if r.filled == windowLines || r.bytes >= windowBytes {
		r.choose()
	}
}

// choose finds the run in the window, and reads the lines there. A header settles it. If the window holds only titles,
// the search goes on in the next.
func (r *textReader) choose() {
	window := r.window
	r.window, r.filled, r.bytes = nil, 0, 0
	if isOurTitle(window) {
		r.skip(window[0])
		window = window[1:]
	}
	found, start := findHeader(window, r.Options)
	hasHeader := found != nil
	if !hasHeader {
		found, start = longestRun(window)
	}
	if found != nil {
		sample, _ := try(found, window[start:])
		r.line = window[start].number
		r.start(found.heading(), sample)
	}
	for i, l := range window {
		if i == start && found != nil {
			r.run = found
			if hasHeader || strings.ContainsAny(l.text, openers) { // what stands above these is not the list's first term
				r.interruption = 0
			}
		}
		if i == start && hasHeader {
			r.skip(l)
		} else if r.err == nil {
			r.read(l)
		}
	}
}

// isOurTitle reports whether the first line is the title of a table that we printed, which may be a formula with its
// starting values. An empty line, the header and a rule follow it.
func isOurTitle(window []*line) bool {
	return len(window) > 2 && window[1].number == window[0].number+2 && strings.HasPrefix(window[2].text, "──")
}

// longestRun finds the run that takes the most numbers, and where it starts. In a tie, a list goes before rows, and
// lines without words before the others.
func longestRun(window []*line) (longest run, start int) {
	most := 0
	for i, l := range window {
		opensList := endsWithAny(shape(l.text), openers)
		if !l.mayHoldTerm() && !opensList || i+1 < len(window) && l.isListOfIndices() {
			continue
		}
		for _, found := range []run{findList(window[i:]), findRows(l)} {
			_, taken := try(found, window[i:])
			if taken > most || longest != nil && taken == most && hasLetter(window[start].text) && !hasLetter(l.text) {
				longest, start, most = found, i, taken
			}
		}
	}
	return longest, start
}

// try returns the rows that a run, which may be nil, cuts from the lines, and how many numbers it takes. A fault inside
// the run does not make it shorter, so that it is the fault that is reported.
func try(r run, lines []*line) (all [][]string, taken int) {
	if s, ok := r.(*list); ok {
		r = new(*s) // a list remembers where it is
	}
	for i := 0; r != nil && i < len(lines); i++ {
		if rows, err := r.cut(lines[i]); !errors.Is(err, errStray) {
			all, taken = append(all, rows...), taken+len(lines[i].fields)
		}
	}
	return all, taken
}

func (r *textReader) read(l *line) {
	rows, err := [][]string(nil), errStray
	if r.line = l.number; r.run != nil {
		rows, err = r.run.cut(l)
	}
	switch {
	case errors.Is(err, errStray):
		r.readStray(l)
	case err != nil:
		r.failf("%w", err)
	case r.interruption > 0 && r.index < 0:
		r.failf("the text on line %d may stand for terms; if it is a title or a remark, start it with #", r.interruption)
	}
	for _, cells := range rows {
		r.addRow(cells)
	}
}

// rowsLike is a run with one row on each line, whose gaps are those of the first.
type rowsLike struct{ *line }

func findRows(first *line) run {
	if len(first.fields) > 0 && first.rest == "" {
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
