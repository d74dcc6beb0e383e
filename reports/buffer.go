package reports

import (
	"bytes"
	"fmt"
	"io"
)

// A buffer holds a page and the first error met in making it. Pages are made in
// memory and written in one call, because tablewriter hides its writer's errors.
type buffer struct {
	bytes.Buffer
	err error
}

func (b *buffer) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(b, format, args...) // a bytes.Buffer cannot fail
}

// ok records err, and reports whether it is nil.
func (b *buffer) ok(err error) bool {
	if b.err == nil {
		b.err = err
	}
	return err == nil
}

// separate leaves one blank line before what comes next.
func (b *buffer) separate() {
	if b.Len() > 0 && !bytes.HasSuffix(b.Bytes(), []byte("\n\n")) {
		b.WriteByte('\n')
	}
}

func (b *buffer) writeTo(w io.Writer) error {
	if b.err != nil {
		return b.err
	}
	_, err := w.Write(b.Bytes())
	return err
}
