package terms

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/number"
)

var errNoList = errors.New("this is neither a list nor a table of two columns; " +
	"keep only the columns n and a(n), or put a list in brackets")

// A listState is what the earlier lines of a bare list were like. A table of three columns
// must not pass for a list, so a list of several lines has to show that it is one: by a
// bracket, by a comma at the end of each line, or by one term a line.
type listState struct {
	lines     int
	bracketed bool
	closed    bool
	continues bool // whether the last line ended in a comma
	column    bool // whether each line had one term, and nothing else

	lastOpener *big.Int // the first number of the last line
	numbered   int      // how many lines have opened with one more than the line before
}

func (r *Reader) readList(row row) ([]Term, error) {
	state := &r.list
	if state.column && !row.continues && isGrouped(row.text) && !strings.Contains(row.text, " ") {
		row.cells = []string{row.text}
	}
	if err := row.rounded(); err != nil {
		return nil, err
	}
	if err := state.admit(row); err != nil {
		return nil, err
	}
	var terms []Term
	for _, cell := range row.cells {
		words := []string{cell}
		if !row.delimited && len(row.cells) > 1 {
			if isGrouped(cell) && strings.Contains(cell, ",") {
				return nil, fmt.Errorf("%s may be one term or several; leave out the commas within a term, "+
					"or put a space after every comma between terms", number.Quote(cell))
			}
			words = strings.Split(cell, ",")
		}
		for _, word := range words {
			value, err := row.integer(word)
			if err != nil {
				return nil, err
			}
			terms = append(terms, r.term(r.next, value))
		}
	}
	if len(terms) > 2 && state.isNumbered(terms[0].Value) {
		return nil, errNoList
	}
	return terms, nil
}

// isNumbered reports whether the lines so far open with rising indices, as a table's do.
func (s *listState) isNumbered(opener *big.Int) bool {
	if s.lastOpener != nil && new(big.Int).Sub(opener, s.lastOpener).Cmp(big.NewInt(1)) == 0 {
		s.numbered++
	}
	s.lastOpener = opener
	return !s.bracketed && s.numbered >= 2 && s.numbered == s.lines-1
}

func (s *listState) admit(row row) error {
	single := len(row.cells) == 1
	switch {
	case row.hasGap:
		return errors.New("the list has an empty place between two terms")
	case s.lines > 0 && (row.opens || s.closed):
		return errors.New("a second list begins here; give one list, or lines of 'n a(n)'")
	case s.lines > 0 && !s.bracketed && !s.continues && (!s.column || !single):
		return errNoList
	}
	s.column = single && (s.column || s.lines == 0)
	s.bracketed, s.closed, s.continues = s.bracketed || row.opens, row.closes, row.continues
	s.lines++
	return nil
}
