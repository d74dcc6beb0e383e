package terms

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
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

func isIndexName(cell string) bool {
	return slices.Contains([]string{"n", "index", "size"}, strings.ToLower(cell))
}
