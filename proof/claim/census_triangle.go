package claim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/reports"
)

// A triangle keeps the first rows of a distribution, as many as a page has room for.
type triangle struct {
	rule    string
	sizes   []int
	rows    []tally
	answers []string // of all those rows, in order
	isFull  bool

	isVaried bool // some size, kept or not, had two different answers
}

func (t *triangle) add(n int, rule string, row tally) {
	const mostRows, mostColumns = 10, 16
	t.rule, t.isVaried = rule, t.isVaried || len(row) > 1
	t.isFull = t.isFull || len(t.rows) == mostRows || len(row) > mostColumns
	if t.isFull || len(row) == 0 {
		return
	}
	answers := slices.AppendSeq(slices.Clone(t.answers), maps.Keys(row))
	slices.SortFunc(answers, compareAnswers)
	answers = slices.Compact(answers)
	if t.isFull = len(answers) > mostColumns; !t.isFull {
		t.sizes, t.rows, t.answers = append(t.sizes, n), append(t.rows, row), answers
	}
}

func (t *triangle) shortfall() error {
	if t.isVaried {
		return nil
	}
	return fmt.Errorf("the rule %s only ever gave one answer at each size, so no distribution was tested", t.rule)
}

// exhibit shows the triangle, and a chart of its last row.
func (t *triangle) exhibit() []reports.Block {
	if len(t.rows) == 0 {
		return nil
	}
	table := reports.Table{Header: append([]string{"n \\ k"}, t.answers...)}
	for i, counts := range t.rows {
		row := []string{strconv.Itoa(t.sizes[i])}
		for _, answer := range t.answers {
			row = append(row, strings.TrimLeft(strconv.FormatUint(counts[answer], 10), "0"))
		}
		table.Rows = append(table.Rows, row)
	}
	last := len(t.rows) - 1
	bars := reports.Series{Name: "objects"}
	labels := slices.SortedFunc(maps.Keys(t.rows[last]), compareAnswers)
	for _, answer := range labels {
		bars.Counts = append(bars.Counts, int(t.rows[last][answer]))
	}
	return []reports.Block{
		reports.Paragraph(fmt.Sprintf("How many objects of size n have %s = k:", cmp.Or(t.rule, "the answer"))), table,
		reports.Illustration{
			Caption: fmt.Sprintf("The row n = %d.", t.sizes[last]),
			Chart:   reports.Chart{Axis: "k", Labels: labels, Series: []reports.Series{bars}},
		},
	}
}

// compareAnswers puts integers in their order, before other answers, of which the shorter come first.
func compareAnswers(a, b string) int {
	x, errX := strconv.ParseInt(a, 10, 64)
	y, errY := strconv.ParseInt(b, 10, 64)
	switch {
	case errX == nil && errY == nil:
		return cmp.Compare(x, y)
	case errX == nil:
		return -1
	case errY == nil:
		return 1
	default:
		return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	}
}
