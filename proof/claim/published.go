package claim

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A column holds the values of a sequence by index, as one source gives them.
type column struct {
	source string
	values map[int]*big.Int
}

const publishedSource = "published"

// published reads the sequence's b-file. It is the project's own data, so any
// departure from the strict form is an error.
func (s Sequence) published() (terms column, credit string, err error) {
	terms = column{source: publishedSource, values: map[int]*big.Int{}}
	for line := range strings.Lines(s.Published) {
		line = strings.TrimSpace(line)
		if comment, ok := strings.CutPrefix(line, "#"); ok || line == "" {
			credit += comment
			continue
		}
		index, digits, _ := strings.Cut(line, " ")
		n, err := strconv.Atoi(index)
		value, ok := new(big.Int).SetString(digits, 10)
		if err != nil || !ok || n < s.First || terms.values[n] != nil {
			return column{}, "", fmt.Errorf("the published terms of %s have a bad line, %q", s.Name, line)
		}
		terms.values[n] = value
	}
	return terms, strings.TrimSpace(credit), nil
}
