package terms

import (
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A table is what every format ends as. It takes rows, and hands over their terms.
type table struct {
	Options
	heading
	columns
	visit   func(Term) error
	account Account

	earlier    map[string][]string // the first few rows and the latest, by their index
	latest     string
	next       *big.Int   // the index of a term that has none of its own
	indices    []*big.Int // the unused part of the input's list of indices; nil if it has no such list
	converting []chan Term
}

// start picks the columns, given the first rows.
func (t *table) start(h heading, sample [][]string) (err error) {
	t.heading, t.earlier = h, map[string][]string{}
	if t.columns, err = h.pick(sample, t.Options); err == nil && t.index >= 0 {
		t.account.describe(h.layout(t.columns))
	}
	return err
}

func (t *table) addRow(line int, cells []string) error {
	if t.index < 0 {
		return t.addListed(line, cells[t.term])
	}
	if err := t.checkRepeat(cells); err != nil {
		return atLine(line, err)
	}
	return t.addPair(line, cells[t.index], cells[t.term])
}

// checkRepeat refuses a table with a second index, such as a triangle.
func (t *table) checkRepeat(cells []string) error {
	if len(t.others) == 0 {
		return nil
	}
	n := cells[t.index]
	for _, column := range t.others {
		if earlier := t.earlier[n]; earlier != nil && earlier[column] != cells[column] {
			return fmt.Errorf("n = %s comes again with another value in %s, so this is not one sequence; keep the rows of one, "+
				"or pass over that column with --columns %s,%s", n, t.describe(column), t.flag(t.index), t.flag(t.term))
		}
	}
	if len(t.earlier) > windowLines {
		delete(t.earlier, t.latest)
	}
	t.earlier[n], t.latest = cells, n
	return nil
}

// addIndices takes numbers from a list of indices, which a list of terms will follow.
func (t *table) addIndices(written ...string) error {
	t.account.describe("a list of indices, and a list of their terms")
	for _, index := range written {
		n, err := parseIndex(index)
		if err != nil {
			return err
		}
		t.indices = append(t.indices, n)
	}
	return nil
}

// startAt takes the offset that the input states.
func (t *table) startAt(offset *big.Int, what string) {
	t.next = offset
	t.account.describe(fmt.Sprintf("%s, from its offset, n = %v", what, offset))
}

// addListed takes the next term of a list.
func (t *table) addListed(line int, term string) error {
	n := t.next
	if t.indices != nil {
		if len(t.indices) == 0 {
			return errorAt(line, "there are more terms than indices")
		}
		n, t.indices = t.indices[0], t.indices[1:]
	}
	t.next = new(big.Int).Add(n, big.NewInt(1))
	return t.addTerm(line, n, term)
}

func (t *table) addPair(line int, index, term string) error {
	n, err := parseIndex(index)
	if err != nil {
		return errorAt(line, "%w; if the line is a remark, start it with #", err)
	}
	return t.addTerm(line, n, term)
}

// longTerm is a number of digits whose conversion takes far longer than starting a goroutine.
const longTerm = 2000

// addTerm hands over a term. Long ones are converted on other cores, a few at a time, and handed over in order.
func (t *table) addTerm(line int, n *big.Int, written string) error {
	if t.account.First == nil {
		t.account.First = n
	}
	if len(written) >= longTerm && isInteger(written) {
		result := make(chan Term, 1)
		go func() { result <- Term{line, n, parseInteger(written)} }()
		t.converting = append(t.converting, result)
		return t.handOver(runtime.GOMAXPROCS(0))
	}
	if err := t.handOver(0); err != nil {
		return err
	}
	value, err := parseTerm(written)
	if err != nil {
		return atLine(line, err)
	}
	return t.visit(Term{line, n, value})
}

// handOver waits for the terms that are being converted, but for the last few.
func (t *table) handOver(left int) error {
	for len(t.converting) > left {
		term := <-t.converting[0]
		t.converting = t.converting[1:]
		if err := t.visit(term); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) finish() error {
	switch {
	case t.account.First == nil:
		return ErrNone
	case len(t.indices) > 0:
		return fmt.Errorf("the list of indices is longer than that of the terms: n = %v has no term", t.indices[0])
	case len(t.Columns) > 0 && t.names == nil:
		return errors.New("--columns is for a table with rows; leave it out")
	}
	return t.handOver(0)
}

var statedModulus = text.Pattern(`, modulo (\d+)\.?\s*$`)

// skip passes over a line that holds no term. The title of a table of ours may state its modulus.
func (t *table) skip(l *line) {
	if hasLetter(l.text) || strings.ContainsAny(l.text, "0123456789") {
		t.account.Skipped.Add(l.number)
	}
	if match := statedModulus().FindStringSubmatch(l.raw); match != nil && t.account.First == nil {
		t.account.takeModulus(match[1])
	}
}
