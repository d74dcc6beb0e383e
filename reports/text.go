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

type textPage struct {
	buffer
	width  int
	depth  int    // of sections
	indent string // set inside a finding, where no blank line separates the blocks
}

func (d Document) text(width int) *buffer {
	page := textPage{width: width}
	Section(d).text(&page)
	return &page.buffer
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

func (p *textPage) startBlock() {
	if p.indent == "" {
		p.separate()
	}
}

// wrap writes s after the marker, with later lines hanging under the first.
func (p *textPage) wrap(marker, s string) {
	hanging := strings.Repeat(" ", utf8.RuneCountInString(marker))
	room := p.width - len(p.indent) - len(hanging)
	for line := range strings.SplitSeq(wordwrap.WrapString(plain(s), uint(room)), "\n") {
		p.printf("%s%s%s\n", p.indent, marker, line)
		marker = hanging
	}
}

// verbatim writes whole lines as they are, but indented.
func (p *textPage) verbatim(lines string) {
	for line := range strings.Lines(lines) {
		p.printf("%s%s", p.indent, line)
	}
}

func (s Section) text(p *textPage) {
	if s.Title != "" {
		rules := []string{"=", "-", "."}
		rule := rules[min(p.depth, len(rules)-1)]
		p.separate()
		p.wrap("", s.Title)
		p.verbatim(strings.Repeat(rule, min(p.width, utf8.RuneCountInString(s.Title))) + "\n")
	}
	p.depth++
	for _, block := range s.Blocks {
		block.text(p)
	}
	p.depth--
}

func (s Paragraph) text(p *textPage) {
	p.startBlock()
	p.wrap("", string(s))
}

func (l List) text(p *textPage) {
	p.startBlock()
	for _, item := range l {
		p.wrap("- ", item)
	}
}

func (c Code) text(p *textPage) {
	p.startBlock()
	p.verbatim("    " + plain(string(c)) + "\n")
}

func (l Listing) text(p *textPage) {
	p.startBlock()
	for line := range strings.Lines(l.lines()) {
		p.verbatim("    " + line)
	}
}

func (t Table) text(p *textPage) {
	if !p.ok(t.validate()) {
		return
	}
	room := p.width - len(p.indent) - gap/2 // the line under the header extends over the last column's padding
	for _, part := range t.wrap(room).fold(room) {
		drawn, err := part.renderText()
		p.ok(err)
		p.separate()
		p.verbatim(drawn)
	}
}

func (s Summary) text(p *textPage) {
	p.separate()
	p.wrap(s.Status.Symbol()+" ", s.Headline)
	for _, line := range s.Lines {
		p.wrap("  ", line)
	}
}

func (f Finding) text(p *textPage) {
	p.separate()
	p.wrap(f.Status.Symbol()+" ", f.ID+": "+f.Verdict)
	outer := p.indent
	p.indent += "  "
	p.wrap("", f.Statement)
	for _, block := range f.Evidence {
		block.text(p)
	}
	p.indent = outer
}

func (g Gallery) text(p *textPage) {
	for _, board := range g {
		if !p.ok(board.validate()) {
			return
		}
		p.separate()
		if board.drawable() {
			p.verbatim(board.diagram())
		}
		if board.Caption != "" {
			p.wrap("", board.Caption)
		}
	}
}

func (Fold) text(*textPage) {}

func (Illustration) text(*textPage) {}
