package reports

import (
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
)

type markdownPage struct {
	buffer
	depth int // of sections
}

func (d Document) markdown() *buffer {
	var page markdownPage
	Section(d).markdown(&page)
	return &page.buffer
}

// escapeMarkdown makes s literal inside a line or a table cell.
func escapeMarkdown(s string) string {
	var out strings.Builder
	for _, r := range plain(s) {
		if strings.ContainsRune("\\`*_[]<>|&~#$", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// escapeLine makes s literal at the start of a line too, where it could open a list.
func escapeLine(s string) string {
	s = strings.TrimSpace(escapeMarkdown(s))
	rest := strings.TrimLeft(s, "0123456789")
	if rest != "" && strings.ContainsRune("-+.)", rune(rest[0])) {
		return s[:len(s)-len(rest)] + `\` + rest
	}
	return s
}

func (p *markdownPage) fenced(lines string) {
	fence := "```"
	for strings.Contains(lines, fence) {
		fence += "`"
	}
	p.separate()
	p.printf("%stext\n%s%s\n", fence, lines, fence)
}

func (p *markdownPage) heading(escaped string) {
	const deepest = 6
	p.separate()
	p.printf("%s %s\n", strings.Repeat("#", min(p.depth+1, deepest)), escaped)
}

func (s Section) markdown(p *markdownPage) {
	if s.Title != "" {
		p.heading(escapeMarkdown(s.Title))
	}
	p.depth++
	for _, block := range s.Blocks {
		block.markdown(p)
	}
	p.depth--
}

func (s Paragraph) markdown(p *markdownPage) {
	p.separate()
	p.printf("%s\n", escapeLine(string(s)))
}

func (l List) markdown(p *markdownPage) {
	p.separate()
	for _, item := range l {
		p.printf("- %s\n", escapeLine(item))
	}
}

func (c Code) markdown(p *markdownPage) {
	p.fenced(plain(string(c)) + "\n")
}

func (l Listing) markdown(p *markdownPage) { p.fenced(l.lines()) }

func (t Table) markdown(p *markdownPage) {
	if !p.ok(t.validate()) {
		return
	}
	drawn, err := t.render(escapeMarkdown, tablewriter.WithRenderer(renderer.NewMarkdown()))
	p.ok(err)
	p.separate()
	p.WriteString(drawn)
}

func (s Summary) markdown(p *markdownPage) {
	p.separate()
	p.printf("> **%s %s**\n", s.Status.Symbol(), escapeMarkdown(s.Headline))
	for _, line := range s.Lines {
		p.printf(">\n> %s\n", escapeLine(line))
	}
}

func (f Finding) markdown(p *markdownPage) {
	p.heading(f.Status.Symbol() + " " + escapeMarkdown(f.ID+": "+f.Verdict))
	Paragraph(f.Statement).markdown(p)
	for _, block := range f.Evidence {
		block.markdown(p)
	}
}

func (f Fold) markdown(p *markdownPage) {
	p.separate()
	p.printf("<details><summary>%s</summary>\n", escapeHTML(f.Title))
	for _, block := range f.Blocks {
		block.markdown(p)
	}
	p.separate()
	p.WriteString("</details>\n")
}

func (g Gallery) markdown(p *markdownPage) {
	for _, board := range g {
		if p.ok(board.validate()) && board.drawable() {
			p.fenced(board.diagram())
		}
		if board.Caption != "" {
			Paragraph(board.Caption).markdown(p)
		}
	}
}

func (Illustration) markdown(*markdownPage) {}
