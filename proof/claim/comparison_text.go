package claim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/openchess.git/internal/runs"
	"example.com/openchess.git/reports"
)

// extent says in a few words how far the comparison went, given the sizes at which two sources met.
func (t *comparison) extent(sizes Sizes) string {
	text := sizes.text()
	if compared := t.compared(t.indices()); len(runs.Of(compared...)) > 1 {
		text = fmt.Sprintf("%d of %s", len(compared), text)
	}
	for _, column := range t.computed {
		vouched := t.compared(column.indices())
		if column.IsDefinition && len(vouched) > 0 && slices.Max(vouched) < sizes.To {
			text += fmt.Sprintf(", %s to %d", column.Name, slices.Max(vouched))
		}
	}
	return text
}

// spans writes rising indices as "n = 1..4, 7", or "none".
func spans(indices []int) string {
	if len(indices) == 0 {
		return "none"
	}
	return "n = " + runs.Of(indices...).String()
}

// place returns the index in Sequence.Methods of the method that computed the column.
func (t *comparison) place(c column) int {
	return slices.IndexFunc(t.agreement.Sequence.Methods, func(m Method) bool { return m.Name == c.Name })
}

func (t *comparison) lines() []string {
	var lines []string
	for _, column := range t.computed {
		reached := spans(column.indices())
		if moduli := t.moduli[column.Name]; len(moduli) > 0 {
			reached += fmt.Sprintf(", also in runs and modulo %d numbers", len(moduli))
		}
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("Method %s, %s: %s", column.Name, reached, column.How), ": ")+".")
	}
	if shared := t.agreement.Shared; shared != "" {
		lines = append(lines, "What they share: "+strings.TrimSuffix(shared, ".")+".")
	}
	if len(t.published.values) > 0 {
		reached, unreached := t.recomputed()
		line := "Published terms recomputed: " + spans(reached) + "."
		if len(unreached) > 0 {
			line += " Not recomputed, so not checked: " + spans(unreached) + "."
		}
		lines = append(lines, line)
	}
	return lines
}

// countTables shows, for each sequence, what all its agreements computed.
func countTables(results []Result) []reports.Block {
	var merged []*comparison
	for _, result := range results {
		for _, evidence := range result.Evidence {
			if evidence.comparison != nil {
				merged = merge(merged, *evidence.comparison)
			}
		}
	}
	var blocks []reports.Block
	for _, table := range merged {
		blocks = append(blocks, table.blocks()...)
	}
	return blocks
}

// merge adds the columns of next to the comparison of the same sequence in merged. If there is no such comparison, it
// appends next.
func merge(merged []*comparison, next comparison) []*comparison {
	name := next.agreement.Sequence.Name
	i := slices.IndexFunc(merged, func(t *comparison) bool { return t.agreement.Sequence.Name == name })
	if i < 0 {
		next.computed = slices.Clone(next.computed)
		return append(merged, &next)
	}
	for _, computed := range next.computed {
		if !slices.ContainsFunc(merged[i].computed, func(c column) bool { return c.Name == computed.Name }) {
			merged[i].computed = append(merged[i].computed, computed)
		}
	}
	slices.SortStableFunc(merged[i].computed, func(a, b column) int { return next.place(a) - next.place(b) })
	return merged
}

func (t *comparison) blocks() []reports.Block {
	const mostRows = 24
	sequence, indices := t.agreement.Sequence, t.indices()
	caption := sequence.Name
	if sequence.OEIS != "" {
		caption += " (" + sequence.OEIS + ")"
	}
	caption += ": " + sequence.Title + "."
	if len(indices) > mostRows {
		caption += fmt.Sprintf(" The first %d of %d rows.", mostRows, len(indices))
		indices = indices[:mostRows]
	}
	if t.credit != "" {
		caption += " Published terms: " + t.credit
	}

	columns := slices.DeleteFunc(t.columns(), func(c column) bool { return len(c.values) == 0 })
	table := reports.Table{Header: []string{"n"}}
	for _, column := range columns {
		table.Header = append(table.Header, column.Name)
	}
	for _, n := range indices {
		row := make([]string, 1+len(columns))
		row[0] = strconv.Itoa(n)
		for i, column := range columns {
			if value := column.values[n]; value != nil {
				row[1+i] = value.String()
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return []reports.Block{reports.Paragraph(caption), table}
}

// A jsonComparison is what an agreement adds to its check in the JSON report.
type jsonComparison struct {
	Methods       map[string][2]int   `json:"methods,omitempty"`
	Moduli        map[string][]string `json:"moduli,omitempty"`
	Recomputed    []int               `json:"recomputed,omitempty"`
	NotRecomputed []int               `json:"not_recomputed,omitempty"`
}

func (t *comparison) json() jsonComparison {
	check := jsonComparison{Methods: map[string][2]int{}, Moduli: t.moduli}
	check.Recomputed, check.NotRecomputed = t.recomputed()
	for _, column := range t.computed {
		if indices := column.indices(); len(indices) > 0 {
			check.Methods[column.Name] = [2]int{indices[0], indices[len(indices)-1]}
		}
	}
	return check
}
