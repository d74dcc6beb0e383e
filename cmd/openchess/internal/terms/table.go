package terms

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"strconv"
)

// A table is what every format ends as. It takes rows, and hands over their terms.
// It keeps the first error, and after that hands over nothing more.
type table struct {
	Options
	heading
	columns
	visit   func(Term) error
	account Account
	line    int // that is being read
	err     error

	earlier    map[string][]string // the first few rows and the latest, by their index
	latest     string
	next       *big.Int   // the index of a term that has none of its own
	indices    []*big.Int // the unused part of the input's list of indices; nil if it has no such list
	converting []chan Term
}

// stop ends the reading, unless the error is nil.
func (t *table) stop(err error) { t.err = cmp.Or(t.err, err) }

// failf ends the reading for a fault in the line that is being read.
func (t *table) failf(format string, args ...any) {
	t.stop(fmt.Errorf("line %d: %w", t.line, fmt.Errorf(format, args...)))
}

// setLayout records that the input gives its own indices, and the first layout in which it does.
func (t *table) setLayout(layout string) {
	t.account.Indexed, t.account.layout = true, cmp.Or(t.account.layout, layout)
}

// start picks the columns, given the first rows.
func (t *table) start(h heading, sample [][]string) {
	var err error
	t.heading, t.earlier = h, map[string][]string{}
	if t.columns, err = h.pick(sample, t.Options); err != nil {
		t.failf("%w", err)
	} else if t.index >= 0 {
		t.setLayout(h.layout(t.columns))
	}
}

// startAt takes the offset that the input states.
func (t *table) startAt(offset *big.Int, what string) {
	t.next = offset
	t.setLayout(fmt.Sprintf("%s, from its offset, n = %v", what, offset))
}

func (t *table) addRow(cells []string) {
	if t.index < 0 {
		t.addListed(cells[t.term])
		return
	}
	if len(t.others) > 0 {
		t.checkRepeat(cells)
	}
	t.addPair(cells[t.index], cells[t.term])
}

// checkRepeat refuses a table with a second index, such as a triangle.
func (t *table) checkRepeat(cells []string) {
	n := cells[t.index]
	for _, column := range t.others {
		if earlier := t.earlier[n]; earlier != nil && earlier[column] != cells[column] {
			t.failf("n = %s comes again with another value in %s, so this is not one sequence; keep the rows of one, "+
				"or pass over that column with --columns %s,%s", n, t.describe(column), t.flag(t.index), t.flag(t.term))
		}
	}
	if len(t.earlier) > windowLines {
		delete(t.earlier, t.latest)
	}
	t.earlier[n], t.latest = cells, n
}

// addIndex takes one from a list of indices, which a list of terms will follow.
func (t *table) addIndex(written string) {
	t.setLayout("a list of indices, and a list of their terms")
	if n, err := parseIndex(written); err != nil {
		t.failf("%w", err)
	} else {
		t.indices = append(t.indices, n)
	}
}

// addListed takes the next term of a list.
func (t *table) addListed(term string) {
	n := t.next
	if len(t.indices) > 0 {
		n, t.indices = t.indices[0], t.indices[1:]
	} else if t.indices != nil {
		t.failf("there are more terms than indices")
	}
	t.next = new(big.Int).Add(n, big.NewInt(1))
	t.addTerm(n, term)
}

func (t *table) addPair(index, term string) {
	n, err := parseIndex(index)
	if err != nil {
		t.failf("%w; if the line is a remark, start it with #", err)
	}
	t.addTerm(n, term)
}

// longTerm is a number of digits whose conversion takes far longer than starting a goroutine.
const longTerm = 2000

// addTerm hands over a term. Long ones are converted on other cores, a few at a time, and handed over in order.
func (t *table) addTerm(n *big.Int, written string) {
	if t.err != nil {
		return
	}
	t.account.First = cmp.Or(t.account.First, n)
	if line := t.line; len(written) >= longTerm && isInteger(written) {
		result := make(chan Term, 1)
		go func() { result <- Term{line, n, parseInteger(written)} }()
		t.converting = append(t.converting, result)
		t.handOver(runtime.GOMAXPROCS(0))
		return
	}
	t.handOver(0)
	if value, err := parseTerm(written); err != nil {
		t.failf("%w", err)
	} else if t.err == nil {
		t.stop(t.visit(Term{t.line, n, value}))
	}
}

// handOver waits for the terms that are being converted, but for the last few.
func (t *table) handOver(left int) {
	for ; len(t.converting) > left && t.err == nil; t.converting = t.converting[1:] {
		t.stop(t.visit(<-t.converting[0]))
	}
}

func (t *table) finish() {
	switch {
	case t.account.First == nil:
		t.stop(ErrNone)
	case len(t.indices) > 0:
		t.stop(fmt.Errorf("the list of indices is longer than that of the terms: n = %v has no term", t.indices[0]))
	case len(t.Columns) > 0 && t.names == nil:
		t.stop(errors.New("--columns is for a table with rows; leave it out"))
	}
	t.handOver(0)
}

// takeModulus notes the one that a table of ours states.
func (t *table) takeModulus(written string) {
	if modulus, err := strconv.ParseUint(written, 10, 64); err == nil {
		t.account.Modulus = modulus
	}
}
