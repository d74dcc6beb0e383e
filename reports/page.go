package reports

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
)

// A page holds what has been written of a document, and the first error met in making it. Pages are made in memory
// and written in one call, because tablewriter hides its writer's errors.
type page struct {
	bytes.Buffer
	err   error
	draw  func(Block, *page) // the method of the format
	depth int                // of sections

	width   int                 // of text
	indent  string              // of text inside a finding, where no blank line separates the blocks
	typeset func(string) string // of HTML
}

func (p *page) add(blocks ...Block) {
	for _, block := range blocks {
		p.draw(block, p)
	}
}

// nest adds the blocks of a section.
func (p *page) nest(blocks []Block) {
	p.depth++
	p.add(blocks...)
	p.depth--
}

func (p *page) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(p, format, args...) // a bytes.Buffer cannot fail
}

// ok records err, and reports whether it is nil.
func (p *page) ok(err error) bool {
	p.err = cmp.Or(p.err, err)
	return err == nil
}

// separate leaves one blank line before what comes next.
func (p *page) separate() {
	if p.Len() > 0 && !bytes.HasSuffix(p.Bytes(), []byte("\n\n")) {
		p.WriteByte('\n')
	}
}

func (p *page) writeTo(w io.Writer) error {
	if p.err != nil {
		return p.err
	}
	_, err := w.Write(p.Bytes())
	return err
}
