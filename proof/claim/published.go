package claim

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A Publication is some terms of a sequence by index, with their source.
type Publication struct {
	Credit string
	Terms  map[int]*big.Int
}

// PublishedTerms returns the sequence's Publication, or else reads its b-file, in which any departure from the strict
// form is an error. The caller must not change the terms.
func (s Sequence) PublishedTerms() (Publication, error) {
	if s.Publication != nil {
		return *s.Publication, nil
	}
	read := Publication{Terms: map[int]*big.Int{}}
	for line := range strings.Lines(s.Published) {
		line = strings.TrimSpace(line)
		if comment, ok := strings.CutPrefix(line, "#"); ok || line == "" {
			read.Credit += comment
			continue
		}
		index, digits, _ := strings.Cut(line, " ")
		n, err := strconv.Atoi(index)
		value, ok := new(big.Int).SetString(digits, 10)
		if err != nil || !ok || n < s.First || read.Terms[n] != nil {
			return Publication{}, fmt.Errorf("the published terms of %s have a bad line, %q", s.Name, line)
		}
		read.Terms[n] = value
	}
	read.Credit = strings.TrimSpace(read.Credit)
	return read, nil
}
