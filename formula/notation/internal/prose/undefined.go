package prose

import (
	"fmt"
	"strings"

	"github.com/agext/levenshtein"

	"example.com/openchess.git/formula/notation/internal/expr"
)

// undefined is the cause for the call of a function that has no meaning. It names one that the word may be a slip for.
func undefined(name string) error {
	word := expr.Excerpt(name, 20)
	nearest, least := "", min(3, (len(word)+1)/3) // a longer word may be further off
	for function := range expr.Functions() {
		row := function.Row()
		for spelling := range strings.FieldsSeq(row.Name + " " + row.Synonyms) {
			if distance := levenshtein.Distance(strings.ToLower(word), spelling, nil); distance <= least && len(word) > 2 {
				nearest, least = spelling, distance-1
			}
		}
	}
	if nearest == "" {
		return fmt.Errorf("%q is not understood: no such function is built in or defined", word)
	}
	return fmt.Errorf("%q is not understood; did you mean %s?", word, nearest)
}
