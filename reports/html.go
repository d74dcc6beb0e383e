package reports

import (
	_ "embed"
	"html"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
)

//go:embed page.css
var pageStyle string

type htmlPage struct {
	buffer
	typesetter typesetter
	depth      int // of sections
}

func (d Document) html() *buffer {
	page := htmlPage{typesetter: newTypesetter()}
	page.WriteString(`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
`)
	page.element("title", d.Title)
	page.printf("<style>\n%s</style>\n</head>\n<body>\n<main>\n", pageStyle)
	Section(d).html(&page)
	page.WriteString("</main>\n</body>\n</html>\n")
	return &page.buffer
}

// escapeHTML makes s literal in HTML and SVG, as content or as an attribute.
func escapeHTML(s string) string { return html.EscapeString(plain(s)) }

func (p *htmlPage) element(tag, text string) {
	p.printf("<%s>%s</%[1]s>\n", tag, escapeHTML(text))
}

// prose writes an element whose text may hold mathematics in ASCII.
func (p *htmlPage) prose(tag, text string) {
	p.printf("<%s>%s</%[1]s>\n", tag, p.typesetter.set(escapeHTML(text)))
}

func (s Status) class() string {
	switch s {
	case Good:
		return "good"
	case Unsure:
		return "unsure"
	default:
		return "bad"
	}
}

func (s Section) html(p *htmlPage) {
	headings := []string{"h1", "h2", "h3", "h4"}
	p.WriteString("<section>\n")
	if s.Title != "" {
		p.element(headings[min(p.depth, len(headings)-1)], s.Title)
	}
	p.depth++
	for _, block := range s.Blocks {
		block.html(p)
	}
	p.depth--
	p.WriteString("</section>\n")
}

func (s Paragraph) html(p *htmlPage) { p.prose("p", string(s)) }

func (l List) html(p *htmlPage) {
	p.WriteString("<ul>\n")
	for _, item := range l {
		p.prose("li", item)
	}
	p.WriteString("</ul>\n")
}

func (c Code) html(p *htmlPage) { p.element("pre", string(c)) }

func (l Listing) html(p *htmlPage) { p.printf("<pre>%s</pre>\n", html.EscapeString(l.lines())) }

func (t Table) html(p *htmlPage) {
	if !p.ok(t.validate()) {
		return
	}
	escaping := renderer.NewHTML(renderer.HTMLConfig{EscapeContent: true})
	drawn, err := t.render(plain, tablewriter.WithRenderer(escaping))
	p.ok(err)
	p.printf("<div class=\"table\" tabindex=\"0\">\n%s</div>\n", drawn)
}

func (s Summary) html(p *htmlPage) {
	p.printf("<div class=\"summary %s\">\n", s.Status.class())
	p.element("strong", s.Status.Symbol()+" "+s.Headline)
	for _, line := range s.Lines {
		p.prose("p", line)
	}
	p.WriteString("</div>\n")
}

func (f Finding) html(p *htmlPage) {
	p.printf("<article class=\"%s\" id=\"%s\">\n<header>\n", f.Status.class(), escapeHTML(f.ID))
	p.element("strong", f.Status.Symbol()+" "+f.Verdict)
	p.element("code", f.ID)
	p.WriteString("</header>\n")
	p.prose("p", f.Statement)
	p.WriteString("<div class=\"evidence\">\n")
	for _, block := range f.Evidence {
		block.html(p)
	}
	p.WriteString("</div>\n</article>\n")
}

func (f Fold) html(p *htmlPage) {
	p.WriteString("<details>\n")
	p.element("summary", f.Title)
	for _, block := range f.Blocks {
		block.html(p)
	}
	p.WriteString("</details>\n")
}

func (g Gallery) html(p *htmlPage) {
	if len(g) == 0 {
		return
	}
	p.WriteString("<div class=\"gallery\">\n")
	for _, board := range g {
		p.WriteString("<figure>\n")
		if p.ok(board.validate()) && board.drawable() {
			board.svg(&p.buffer)
		}
		if board.Caption != "" {
			p.prose("figcaption", board.Caption)
		}
		p.WriteString("</figure>\n")
	}
	p.WriteString("</div>\n")
}

func (i Illustration) html(p *htmlPage) {
	p.WriteString("<figure class=\"illustration\">\n")
	p.prose("figcaption", i.Caption)
	i.Boards.html(p)
	if len(i.Chart.Series) > 0 && p.ok(i.Chart.validate()) {
		i.Chart.svg(&p.buffer)
	}
	p.WriteString("</figure>\n")
}
