package reports

import (
	"cmp"
	_ "embed"
	"html"

	"github.com/olekukonko/tablewriter/renderer"
)

//go:embed page.css
var pageStyle string

const htmlOpening = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<main>
`

// escapeHTML makes s literal in HTML and SVG, as content or as an attribute.
func escapeHTML(s string) string { return html.EscapeString(plain(s)) }

func (p *page) element(tag, text string) {
	p.printf("<%s>%s</%[1]s>\n", tag, escapeHTML(text))
}

// prose writes an element whose text may hold mathematics in ASCII.
func (p *page) prose(tag, text string) {
	p.printf("<%s>%s</%[1]s>\n", tag, p.typeset(escapeHTML(text)))
}

func (s Status) class() string { return s.pick("good", "unsure", "bad") }

func (s Section) html(p *page) {
	headings := []string{"h1", "h2", "h3", "h4"}
	p.WriteString("<section>\n")
	if s.Title != "" {
		p.element(headings[min(p.depth, len(headings)-1)], s.Title)
	}
	p.nest(s.Blocks)
	p.WriteString("</section>\n")
}

func (s Paragraph) html(p *page) { p.prose("p", string(s)) }

func (l List) html(p *page) {
	p.WriteString("<ul>\n")
	for _, item := range l {
		p.prose("li", item)
	}
	p.WriteString("</ul>\n")
}

func (c Code) html(p *page) { p.element("pre", string(c)) }

func (l Listing) html(p *page) { p.printf("<pre>%s</pre>\n", html.EscapeString(l.lines())) }

func (t Table) html(p *page) {
	drawn := t.render(p, plain, renderer.NewHTML(renderer.HTMLConfig{EscapeContent: true}))
	p.printf("<div class=\"table\" tabindex=\"0\">\n%s</div>\n", drawn)
}

func (s Summary) html(p *page) {
	p.printf("<div class=\"summary %s\">\n", s.Status.class())
	p.element("strong", s.Status.Symbol()+" "+s.Headline)
	for _, line := range s.Lines {
		p.prose("p", line)
	}
	p.WriteString("</div>\n")
}

func (f Finding) html(p *page) {
	p.printf("<article class=\"%s\" id=\"%s\">\n<header>\n", f.Status.class(), escapeHTML(f.ID))
	p.element("strong", f.Status.Symbol()+" "+f.Verdict)
	p.element("code", f.ID)
	p.WriteString("</header>\n")
	p.prose("p", f.Statement)
	p.WriteString("<div class=\"evidence\">\n")
	p.add(f.Evidence...)
	p.WriteString("</div>\n</article>\n")
}

func (f Fold) html(p *page) {
	p.WriteString("<details>\n")
	p.element("summary", f.Title)
	p.add(f.Blocks...)
	p.WriteString("</details>\n")
}

func (g Gallery) html(p *page) {
	if len(g) == 0 {
		return
	}
	p.WriteString("<div class=\"gallery\">\n")
	for _, board := range g {
		p.WriteString("<figure>\n")
		if board.drawable() {
			board.svg(p)
		}
		if board.Caption != "" {
			p.prose("figcaption", board.Caption)
		}
		p.WriteString("</figure>\n")
	}
	p.WriteString("</div>\n")
}

func (i Illustration) html(p *page) {
	if !p.ok(cmp.Or(validate(i.Boards), i.Chart.validate())) {
		return
	}
	p.WriteString("<figure class=\"illustration\">\n")
	p.prose("figcaption", i.Caption)
	i.Boards.html(p)
	if len(i.Chart.Series) > 0 {
		i.Chart.svg(p)
	}
	p.WriteString("</figure>\n")
}
