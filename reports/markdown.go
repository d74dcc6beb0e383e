package reports

import (
	"strings"

	"github.com/olekukonko/tablewriter/renderer"
)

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

func (p *page) fenced(lines string) {
	fence := "```"
	for strings.Contains(lines, fence) {
		fence += "`"
	}
	p.separate()
	p.printf("%stext\n%s%s\n", fence, lines, fence)
}

func (p *page) heading(escaped string) {
	const deepest = 6
	p.separate()
	p.printf("%s %s\n", strings.Repeat("#", min(p.depth+1, deepest)), escaped)
}

func (s Section) markdown(p *page) {
	if s.Title != "" {
		p.heading(escapeMarkdown(s.Title))
	}
	p.nest(s.Blocks)
}

func (s Paragraph) markdown(p *page) {
	p.separate()
	p.printf("%s\n", escapeLine(string(s)))
}

func (l List) markdown(p *page) {
	p.separate()
	for _, item := range l {
		p.printf("- %s\n", escapeLine(item))
	}
}

func (c Code) markdown(p *page) { c.listing().markdown(p) }

func (l Listing) markdown(p *page) { p.fenced(l.lines()) }

func (t Table) markdown(p *page) {
	p.separate()
	p.WriteString(t.render(p, escapeMarkdown, renderer.NewMarkdown()))
}

func (s Summary) markdown(p *page) {
	p.separate()
	p.printf("> **%s %s**\n", s.Status.Symbol(), escapeMarkdown(s.Headline))
	for _, line := range s.Lines {
		p.printf(">\n> %s\n", escapeLine(line))
	}
}

func (f Finding) markdown(p *page) {
	p.heading(f.Status.Symbol() + " " + escapeMarkdown(f.ID+": "+f.Verdict))
	Paragraph(f.Statement).markdown(p)
	p.add(f.Evidence...)
}

func (f Fold) markdown(p *page) {
	p.separate()
	p.printf("<details><summary>%s</summary>\n", escapeHTML(f.Title))
	p.add(f.Blocks...)
	p.separate()
	p.WriteString("</details>\n")
}

func (g Gallery) markdown(p *page) {
	for _, board := range g {
		if board.drawable() {
			p.fenced(board.diagram())
		}
		if board.Caption != "" {
			Paragraph(board.Caption).markdown(p)
		}
	}
}

func (Illustration) markdown(*page) {}
