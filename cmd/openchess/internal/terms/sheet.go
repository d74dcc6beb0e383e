package terms

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A sheet is a run under a header. Its lines are cut into cells, not numbers, so a cell may be empty or hold a note.
type sheet struct {
	header    *line
	separator rune
	names     []string // "" for a column that has none
}

// findHeader finds a sheet whose header stands above all terms. Of several headers it takes the last that is sure,
// or else the last.
func findHeader(window []*line, options Options) (found run, start int) {
	foundSure := false
	for i, l := range window {
		s, mayHoldTerm := newSheet(window[i:]), l.mayHoldTerm()
		if s != nil && (s.isSure(options) || !foundSure && !mayHoldTerm && s.separator != ' ') {
			found, start, foundSure = s, i, s.isSure(options)
		} else if mayHoldTerm {
			break
		}
	}
	return found, start
}

// isSure reports whether the names are plainly a header. Where only spaces separate them they may be a sentence that
// has the word "n", so the index must come first, or the term be named too.
func (s *sheet) isSure(options Options) bool {
	index := slices.IndexFunc(s.names, isIndexName)
	namesTerm := slices.ContainsFunc(s.names, func(name string) bool { return termRank(name, options.Names) >= 0 })
	isChosen := slices.ContainsFunc(options.Columns, func(column string) bool { return indexOfName(s.names, column) >= 0 })
	isColumnOfTerms := len(s.names) == 1 && sureTerm().MatchString(plainName(s.names[0]))
	return isChosen || isColumnOfTerms || index == 0 || index > 0 && (namesTerm || s.separator != ' ' || s.names[0] == "")
}

// newSheet returns the sheet under the first line, or nil if that has a number for a name, or no row fits it.
func newSheet(lines []*line) *sheet {
	s := &sheet{header: lines[0], separator: separatorOf(lines[0].text)}
	names := s.split(s.header.text)
	if len(names) == 0 || len(compact(names)) < min(2, len(names)) || count(names, isNumber) > 0 {
		return nil
	}
	wide := compact(strings.Split(s.header.text, "  ")) // then a name may have a space, as "open positions" has
	for _, l := range lines[1:] {
		cells := s.split(l.text)
		isKeyed := len(cells) > 0 && isWhole(cells[0]) && (len(names) == 1 || isIndexName(names[0]))
		if count(cells, isNumber) < 2 && !isKeyed {
			continue
		}
		switch s.names = names; {
		case s.separator == ' ' && len(cells) == len(wide) && len(wide) > 1:
			s.names = wide
		case len(names) > 1 && len(cells) == len(names)+1 && (startsWithAny(s.header.text, " ") || strings.HasPrefix(l.text, `"1"`)):
			s.names = slices.Concat([]string{""}, names) // pandas and R have no name for the labels of their rows
		}
		if s.fits(cells) {
			return s
		}
	}
	return nil
}

// isNumber reports whether a cell is one, whole or not.
func isNumber(cell string) bool {
	return countDigits(strings.TrimLeft(cell, "+-")) > 0 && !hasLetter(cell) || isWhole(cell)
}

// separatorOf returns the character that separates the cells of a line.
func separatorOf(text string) rune {
	text = strings.ReplaceAll(text, ",\t", ", ")
	for _, separator := range "\t;|&,:" {
		if before, _, found := strings.Cut(text, string(separator)); found && strings.Count(before, `"`)%2 == 0 {
			return separator
		}
	}
	return ' '
}

func (s *sheet) split(text string) []string {
	var cells []string
	switch {
	case s.separator == ' ':
		cells = strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\t' })
	case strings.Contains(text, `"`):
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.separator, true, s.separator != '\t'
		cells, _ = reader.Read() // with lazy quotes, every line is a record
	default:
		cells = strings.Split(text, string(s.separator))
	}
	for i, cell := range cells {
		cells[i] = numberIn(strings.TrimSuffix(cell, ","), s.separator == ';')
	}
	return cells
}

// fits reports whether each cell has its column. Where spaces separate them, none can be left out.
func (s *sheet) fits(cells []string) bool {
	if s.separator == ' ' {
		return len(cells) == len(s.names)
	}
	return len(cells) > 1 && len(compact(cells[min(len(cells), len(s.names)):])) == 0
}

func (s *sheet) heading() heading {
	return heading{names: s.names, hasHeader: true, isInOrder: true, pairs: "an index and a term on each line"}
}

func (s *sheet) cut(l *line) ([][]string, error) {
	cells := s.split(l.text)
	if l.text != l.raw && !strings.HasPrefix(l.raw, "# ") { // a # may start a note, if the index and the term follow it
		if whole := s.split(l.raw); len(whole) == len(s.names) && count(whole[min(len(cells), len(whole)):], isNumber) >= 2 {
			cells = whole
		}
	}
	if l == s.header || !s.fits(cells) || len(l.fields) == 0 && count(cells, isNumber) == 0 {
		return nil, errStray
	}
	aligned := make([]string, len(s.names))
	copy(aligned, cells)
	return [][]string{aligned}, nil
}

// compact returns the cells that are not blank, without the space around them.
func compact(cells []string) (kept []string) {
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			kept = append(kept, cell)
		}
	}
	return kept
}
