// Package reports turns plain data into text, Markdown, HTML, SVG, JSON, CSV and
// OEIS b-files.
//
// A [Document] is a page of prose, tables and boards. A [Sheet] is a stream of rows
// of integers. Every string is taken as text, never as markup; no digit is dropped
// to make a table fit; and every write error is returned.
package reports

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A Format names a kind of output.
type Format string

// The formats. Each writer says which of them it takes.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	HTML     Format = "html"
	SVG      Format = "svg"
	JSON     Format = "json"
	CSV      Format = "csv"
	BFile    Format = "bfile"
)

// A Document is a titled page.
type Document struct {
	Title  string
	Blocks []Block
}

// A Block is one of [Section], [Paragraph], [List], [Code], [Listing], [Table],
// [Summary], [Finding], [Fold], [Gallery] and [Illustration], as a value.
type Block interface {
	text(p *page)
	markdown(p *page)
	html(p *page)
}

// A Section is a titled part of a document. Sections nest.
type Section struct {
	Title  string
	Blocks []Block
}

// A Paragraph is running text.
type Paragraph string

// A List has a bullet for each item.
type List []string

// Code is a command to copy. It is never wrapped.
type Code string

func (c Code) listing() Listing { return Listing(plain(string(c)) + "\n") }

// A Listing is lines that a program printed. They keep their breaks, and are never wrapped.
type Listing string

// lines ends each line with a line break, and replaces all other control characters by spaces.
func (l Listing) lines() string {
	var lines strings.Builder
	for line := range strings.Lines(string(l)) {
		lines.WriteString(plain(strings.TrimRight(line, "\r\n")) + "\n")
	}
	return lines.String()
}

// A Status says whether an outcome is the one that was expected.
type Status int

// The statuses, from best to worst.
const (
	Good Status = iota
	Unsure
	Bad
)

// Symbol shows a status without colour.
func (s Status) Symbol() string { return s.pick("✓", "?", "✗") }

func (s Status) pick(good, unsure, bad string) string {
	switch s {
	case Good:
		return good
	case Unsure:
		return unsure
	default:
		return bad
	}
}

// A Summary is an outcome that the reader should see first.
type Summary struct {
	Status   Status
	Headline string
	Lines    []string
}

// A Finding is a statement with its verdict and evidence.
type Finding struct {
	Status    Status
	ID        string
	Verdict   string
	Statement string
	Evidence  []Block
}

// A Fold is detail that a reader opens by clicking on its title. Text leaves it out.
type Fold struct {
	Title  string
	Blocks []Block
}

// A Gallery is a row of boards. One with a side above [MaxSide] shows only its caption.
type Gallery []Board

// An Illustration is a figure that only HTML shows.
type Illustration struct {
	Caption string
	Boards  Gallery
	Chart   Chart // left out if it has no series
}

// Write writes the document as [Text], [Markdown] or [HTML]. Text is wrapped to 100
// columns, or to fewer if w has a method Columns() int that says so. Only a command, a listing,
// a single number or a board can be wider.
func (d Document) Write(w io.Writer, format Format) error {
	if err := validate(d.Blocks...); err != nil {
		return err
	}
	var p page
	switch format {
	case Text:
		p.draw, p.width = Block.text, widthOf(w)
		p.add(Section(d))
	case Markdown:
		p.draw = Block.markdown
		p.add(Section(d))
	case HTML:
		p.draw, p.typeset = Block.html, newTypesetter()
		p.printf(htmlOpening, escapeHTML(d.Title), pageStyle)
		p.add(Section(d))
		p.WriteString("</main>\n</body>\n</html>\n")
	default:
		return fmt.Errorf("a document cannot be written as %q", format)
	}
	return p.writeTo(w)
}

// validate returns an error for the first block that no format could write.
func validate(blocks ...Block) (err error) {
	for _, block := range blocks {
		switch b := block.(type) {
		case nil:
			err = cmp.Or(err, errors.New("the document has a nil block"))
		case Section:
			err = cmp.Or(err, validate(b.Blocks...))
		case Fold:
			err = cmp.Or(err, validate(b.Blocks...))
		case Finding:
			err = cmp.Or(err, validate(b.Evidence...))
		case Table:
			err = cmp.Or(err, b.validate())
		case Gallery:
			for _, board := range b {
				err = cmp.Or(err, board.validate())
			}
		}
	}
	return err
}
