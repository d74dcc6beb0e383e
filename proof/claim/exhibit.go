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

// An exhibit shows a reader what a check saw at its first sizes.
type exhibit []reports.Block

func countsExhibit(counts map[int]uint64) exhibit {
	const most = 16
	sizes := slices.Sorted(maps.Keys(counts))
	if len(sizes) == 0 {
		return nil
	}
	sizes = sizes[:min(len(sizes), most)]
	var numbers []string
	for _, n := range sizes {
		numbers = append(numbers, strconv.FormatUint(counts[n], 10))
	}
	return exhibit{reports.List{fmt.Sprintf("Each has, for %s: %s.", spans(sizes), strings.Join(numbers, ", "))}}
}

func pairsExhibit(c Bijection, n int, pairs []Pair) exhibit {
	table := reports.Table{Header: []string{c.Over.name(), c.Onto.name()}}
	for _, pair := range pairs {
		table.Rows = append(table.Rows, []string{pair.Object, pair.Image})
	}
	return exhibit{reports.Paragraph(fmt.Sprintf("Some objects of size %d, each with its image:", n)), table}
}

// A triangle keeps the first rows of a distribution, as many as a page has room for.
type triangle struct {
	sizes   []int
	rows    []map[string]uint64
	answers []string // of all those rows, in order
	isFull  bool

	isVaried bool // some size, kept or not, had two different answers
}

func (t *triangle) add(n int, tally Tally) {
	const mostRows, mostColumns = 10, 16
	t.isVaried = t.isVaried || len(tally.Answers) > 1
	if t.isFull = t.isFull || len(t.rows) == mostRows || len(tally.Answers) > mostColumns; t.isFull || len(tally.Answers) == 0 {
		return
	}
	answers := slices.AppendSeq(slices.Clone(t.answers), maps.Keys(tally.Answers))
	slices.SortFunc(answers, compareAnswers)
	answers = slices.Compact(answers)
	if t.isFull = len(answers) > mostColumns; !t.isFull {
		t.sizes, t.rows, t.answers = append(t.sizes, n), append(t.rows, tally.Answers), answers
	}
}

func (t *triangle) shortfall(rule string) error {
	if t.isVaried {
		return nil
	}
	return fmt.Errorf("the rule %s only ever gave one answer at each size, so no distribution was tested", rule)
}

// exhibit shows the triangle, and a chart of its last row.
func (t *triangle) exhibit(rule string) exhibit {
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
	return exhibit{
		reports.Paragraph(fmt.Sprintf("How many objects of size n have %s = k:", cmp.Or(rule, "the answer"))), table,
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
