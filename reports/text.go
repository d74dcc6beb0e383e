package reports

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"
)

// Text is as wide as the writer's screen, if it has one, but within these bounds.
const narrowestText, textWidth = 40, 100

func widthOf(w io.Writer) int {
	if screen, ok := w.(interface{ Columns() int }); ok {
		return min(max(screen.Columns(), narrowestText), textWidth)
	}
	return textWidth
}

// plain replaces control characters by spaces, so that s stays on one line and cannot send commands to a terminal.
func plain(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}

func (p *page) startBlock() {
	if p.indent == "" {
		p.separate()
	}
}

// wrap writes s after the marker, with later lines hanging under the first.
func (p *page) wrap(marker, s string) {
	hanging := strings.Repeat(" ", utf8.RuneCountInString(marker))
	room := p.width - len(p.indent) - len(hanging)
	for line := range strings.SplitSeq(wordwrap.WrapString(plain(s), uint(room)), "\n") {
		p.printf("%s%s%s\n", p.indent, marker, line)
		marker = hanging
	}
}

// verbatim writes whole lines as they are, but indented.
func (p *page) verbatim(lines string) {
	for line := range strings.Lines(lines) {
		p.printf("%s%s", p.indent, line)
	}
}

func (s Section) text(p *page) {
	if s.Title != "" {
		rules := []string{"=", "-", "."}
		rule := rules[min(p.depth, len(rules)-1)]
		p.separate()
		p.wrap("", s.Title)
		p.verbatim(strings.Repeat(rule, min(p.width, utf8.RuneCountInString(s.Title))) + "\n")
	}
	p.nest(s.Blocks)
}

func (s Paragraph) text(p *page) {
	p.startBlock()
	p.wrap("", string(s))
}

func (l List) text(p *page) {
	p.startBlock()
	for _, item := range l {
		p.wrap("- ", item)
	}
}

func (c Code) text(p *page) { c.listing().text(p) }

func (l Listing) text(p *page) {
	p.startBlock()
	for line := range strings.Lines(l.lines()) {
		p.verbatim("    " + line)
	}
}

func (t Table) text(p *page) {
	room := p.width - len(p.indent) - gap/2 // the line under the header extends over the last column's padding
	for _, part := range t.wrap(room).fold(room) {
		p.separate()
		p.verbatim(part.renderText(p))
	}
}

func (s Summary) text(p *page) {
	p.separate()
	p.wrap(s.Status.Symbol()+" ", s.Headline)
	for _, line := range s.Lines {
		p.wrap("  ", line)
	}
}

func (f Finding) text(p *page) {
	p.separate()
	p.wrap(f.Status.Symbol()+" ", f.ID+": "+f.Verdict)
	outer := p.indent
	p.indent += "  "
	p.wrap("", f.Statement)
	p.add(f.Evidence...)
	p.indent = outer
}

func (g Gallery) text(p *page) {
	for _, board := range g {
		p.separate()
		if board.drawable() {
			p.verbatim(board.diagram())
		}
		if board.Caption != "" {
			p.wrap("", board.Caption)
		}
	}
}

func (Fold) text(*page) {}

func (Illustration) text(*page) {}
