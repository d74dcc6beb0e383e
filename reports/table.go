package reports

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// A Table has a header and rows of the same length. Columns of numbers are
// aligned right, the others left.
type Table struct {
	Header []string
	Rows   [][]string
}

// gap is the space between two columns of a text table. It is tablewriter's default padding, because with wider
// padding tablewriter silently cuts cells short.
const gap = 2

func (t Table) validate() error {
	if len(t.Header) == 0 {
		return fmt.Errorf("a table of %d rows has no header", len(t.Rows))
	}
	for i, row := range t.Rows {
		if len(row) != len(t.Header) {
			return fmt.Errorf("table row %d has %d cells for %d columns", i+1, len(row), len(t.Header))
		}
	}
	return nil
}

func (t Table) alignment() tw.Alignment {
	alignment := make(tw.Alignment, len(t.Header))
	for column := range alignment {
		isProse := func(row []string) bool { return strings.Trim(row[column], "-0123456789,") != "" }
		alignment[column] = tw.AlignRight
		if slices.ContainsFunc(t.Rows, isProse) {
			alignment[column] = tw.AlignLeft
		}
	}
	return alignment
}

// render draws a valid table whose cells have gone through escape. The page gets any error.
func (t Table) render(p *page, escape func(string) string, style tw.Renderer) string {
	var out strings.Builder
	table := tablewriter.NewTable(&out,
		tablewriter.WithHeaderAutoFormat(tw.Off), // or "f(n)" becomes "F ( N )"
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithAlignment(t.alignment()),
		tablewriter.WithRenderer(style))
	escaped := t.remade(func(row []string) (cells []string) {
		for _, cell := range row {
			cells = append(cells, escape(cell))
		}
		return cells
	})
	table.Header(escaped.Header)
	for _, row := range escaped.Rows {
		p.ok(table.Append(row))
	}
	p.ok(table.Render())
	return out.String()
}

// remade returns the table of what the function makes of the header and of each row.
func (t Table) remade(remake func(row []string) []string) Table {
	made := Table{Header: remake(t.Header)}
	for _, row := range t.Rows {
		made.Rows = append(made.Rows, remake(row))
	}
	return made
}

func (t Table) renderText(p *page) string {
	drawn := t.render(p, plain, renderer.NewBlueprint(tw.Rendition{
		Borders: tw.BorderNone,
		Settings: tw.Settings{
			Separators: tw.Separators{BetweenColumns: tw.Off, BetweenRows: tw.Off},
			Lines:      tw.Lines{ShowHeaderLine: tw.On},
		},
	}))
	var out strings.Builder
	for line := range strings.Lines(drawn) {
		withoutMargin := string([]rune(line)[gap/2:])
		out.WriteString(strings.TrimRight(withoutMargin, " \n") + "\n")
	}
	return out.String()
}

// wrap fits a valid table into the width, if it can, by breaking the longest cells of prose
// between their words. The rest of a cell goes into rows of its own below it.
func (t Table) wrap(width int) Table {
	const narrowest = 20
	widths, excess := make([]int, len(t.Header)), -gap-width
	var prose []int
	for column := range widths {
		widths[column] = t.width(column)
		excess += gap + widths[column]
		if column > 0 && slices.ContainsFunc(t.Rows, func(row []string) bool { return strings.Contains(row[column], " ") }) {
			prose = append(prose, column)
		}
	}
	if excess <= 0 || len(prose) == 0 {
		return t
	}
	for range excess {
		widest := slices.MaxFunc(prose, func(a, b int) int { return widths[a] - widths[b] })
		if widths[widest] > narrowest {
			widths[widest]--
		}
	}
	wrapped := Table{Header: t.Header}
	for _, row := range t.Rows {
		wrapped.Rows = append(wrapped.Rows, wrapRow(row, widths)...)
	}
	return wrapped
}

func wrapRow(row []string, widths []int) (rows [][]string) {
	for column, cell := range row {
		for i, line := range strings.Split(wordwrap.WrapString(plain(cell), uint(widths[column])), "\n") {
			if i == len(rows) {
				rows = append(rows, make([]string, len(row)))
			}
			rows[i][column] = line
		}
	}
	return rows
}

// fold splits a valid table into tables of at most the given width, where its
// cells allow. Each repeats the first column.
func (t Table) fold(width int) (parts []Table) {
	part := func(from, to int) Table {
		return t.remade(func(row []string) []string { return slices.Concat(row[:1], row[from:to]) })
	}
	from, used := 1, t.width(0)
	for column := 1; column < len(t.Header); column++ {
		if used += gap + t.width(column); used > width && column > from {
			parts = append(parts, part(from, column))
			from, used = column, t.width(0)+gap+t.width(column)
		}
	}
	return append(parts, part(from, len(t.Header)))
}

func (t Table) width(column int) int {
	width := utf8.RuneCountInString(t.Header[column])
	for _, row := range t.Rows {
		width = max(width, utf8.RuneCountInString(row[column]))
	}
	return width
}
