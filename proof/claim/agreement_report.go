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
	if compared := t.compared(t.computed...); len(runs.Of(compared...)) > 1 {
		text = fmt.Sprintf("%d of %s", len(compared), text)
	}
	for _, column := range t.computed {
		vouched := t.compared(column)
		if column.IsDefinition && len(vouched) > 0 && slices.Max(vouched) < sizes.To {
			text += fmt.Sprintf(", %s to %d", column.Name, slices.Max(vouched))
		}
		if column.modulus != 0 {
			text += ", " + column.Name + modulo(column.modulus)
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

func (t *comparison) lines() (lines []string) {
	for _, column := range t.computed {
		reached := spans(column.indices()) + modulo(column.modulus)
		if len(column.moduli) > 0 {
			reached += fmt.Sprintf(", also in runs and modulo %d numbers", len(column.moduli))
		}
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("Method %s, %s: %s", column.Name, reached, column.How), ": ")+".")
	}
	if t.Shared != "" {
		lines = append(lines, "What they share: "+strings.TrimSuffix(t.Shared, ".")+".")
	}
	if len(t.published.values) == 0 {
		return lines
	}
	line := "Published terms recomputed: " + spans(t.compared(t.published)) + "."
	if rest := t.notRecomputed(); len(rest) > 0 {
		line += " Not recomputed, so not checked: " + spans(rest) + "."
	}
	return append(lines, line)
}

// countTables shows, for each sequence, what all its agreements computed.
func countTables(results []Result) (blocks []reports.Block) {
	var firsts []*comparison // of each sequence
	computed := map[string][]*column{}
	for _, result := range results {
		for _, evidence := range result.Evidence {
			t := evidence.comparison
			if t == nil {
				continue
			}
			if _, isMet := computed[t.Sequence.Name]; !isMet {
				firsts = append(firsts, t)
			}
			computed[t.Sequence.Name] = append(computed[t.Sequence.Name], t.computed...)
		}
	}
	for _, t := range firsts {
		blocks = append(blocks, t.table(computed[t.Sequence.Name])...)
	}
	return blocks
}

// table shows the first of the computed columns for each method, beside the published terms.
func (t *comparison) table(computed []*column) []reports.Block {
	const mostRows = 24
	var columns []*column
	for _, method := range t.Sequence.Methods {
		if i := slices.IndexFunc(computed, func(c *column) bool { return c.Name == method.Name && len(c.values) > 0 }); i >= 0 {
			columns = append(columns, computed[i])
		}
	}
	indices, caption := indicesOf(columns...), t.Sequence.Name
	if t.Sequence.OEIS != "" {
		caption += " (" + t.Sequence.OEIS + ")"
	}
	caption += ": " + t.Sequence.Title + "."
	if len(indices) > mostRows {
		caption += fmt.Sprintf(" The first %d of %d rows.", mostRows, len(indices))
		indices = indices[:mostRows]
	}
	if t.credit != "" {
		caption += " Published terms: " + t.credit
	}
	if len(t.published.values) > 0 {
		columns = append(columns, t.published)
	}

	table := reports.Table{Header: []string{"n"}}
	for _, column := range columns {
		table.Header = append(table.Header, column.Name+modulo(column.modulus))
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
