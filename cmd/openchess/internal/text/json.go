package text

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
)

// A JSON is a decoder that keeps numbers as they are written, and knows the line of its latest token.
// It passes over lines that are comments, or Markdown's code fences.
type JSON struct {
	*json.Decoder
	input *lineFeeder
}

// NewJSON returns a decoder of the input.
func NewJSON(r io.Reader) JSON {
	input := &lineFeeder{lines: newScanner(r)}
	decoder := json.NewDecoder(input)
	decoder.UseNumber()
	return JSON{decoder, input}
}

// Line returns the number of the line that the latest token stands on.
func (j JSON) Line() int { return j.input.number }

// A lineFeeder gives at most one line to each Read. A decoder reads no more than it needs, so its latest token is on
// the latest line.
type lineFeeder struct {
	lines  *bufio.Scanner
	number int
	rest   string
}

func (f *lineFeeder) Read(p []byte) (int, error) {
	for f.rest == "" {
		if !f.lines.Scan() {
			return 0, cmp.Or(scanError(f.lines, f.number+1), io.EOF)
		}
		if f.number++; bytes.IndexAny(bytes.TrimSpace(f.lines.Bytes()), "#/`") != 0 {
			f.rest = WithoutColours(f.lines.Text())
		}
	}
	n := copy(p, f.rest)
	f.rest = f.rest[n:]
	return n, nil
}
