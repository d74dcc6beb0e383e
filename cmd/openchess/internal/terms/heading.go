package terms

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/openchess.git/cmd/openchess/internal/number"
)

// A heading is skipped, so no line that may hold a term is taken for one.
var (
	// holdsTerms matches "f(1) = 7 or so", "n=1: 7" and "Terms: 0, 0, 2".
	holdsTerms = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\pL*[(\[] *\d+ *[)\]] *[=:]|^\pL+ *= *\d+[:,;\t ]+\D*\d|(\b\d+[,; ] *){2}\d+\b *([,; ]|$)`)
	})
	// opensWithYear matches "2026 results by hand" and "2026-12-25".
	opensWithYear = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^"?(19|20)\d\d( \pL+ \pL|-\d\d-\d\d)`)
	})
)

// isHeading reports whether a row above the terms is a title or a header.
func (r row) isHeading() (bool, error) {
	if len(r.cells) == 0 || !isText(r.cells[0]) {
		return opensWithYear().MatchString(r.text), nil
	}
	if holdsTerms().MatchString(r.text) {
		return false, fmt.Errorf("%s may hold terms, but is not 'n a(n)' or a list; if it is a title, start it with #", r.quote())
	}
	return true, nil
}

func (r row) endsInDigit() bool {
	if len(r.cells) == 0 {
		return false
	}
	last := r.cells[len(r.cells)-1]
	return number.IsDigits(last[len(last)-1:])
}

// A header is what the last line of heading says about the columns.
type header struct {
	width       int // 0 unless it names the columns of the index and the term
	index, term int
	damagedLine int // its line, if it ends as a row of terms does
}

func newHeader(r row, line int, termName string) header {
	named := func(names ...string) int {
		return slices.IndexFunc(r.cells, func(cell string) bool { return slices.Contains(names, strings.ToLower(cell)) })
	}
	h := header{width: len(r.cells), index: named("n", "index", "size"), term: named(termName, "a(n)", "f(n)", "f", "term")}
	if h.width == 2 {
		h.term = 1 - h.index
	}
	if h.index < 0 || h.term < 0 || h.width > 2 && !r.delimited && strings.Contains(r.text, ", ") { // the last is prose
		h = header{}
	}
	if len(r.cells) == 2 && number.IsDigits(r.cells[1]) {
		h.damagedLine = line
	}
	return h
}
