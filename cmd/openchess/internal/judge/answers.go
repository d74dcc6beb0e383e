package judge

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/cmd/openchess/internal/number"
)

// bytesPerAnswer is far more than an answer needs, with any spaces and blank lines.
const bytesPerAnswer = 256

// An answerReader takes the program's standard output, and stops the program at its first fault.
type answerReader struct {
	batch []brute.Position
	stop  func()
	heard func() // is called for each answer

	open    []bool
	partial []byte // of a line
	total   int
	err     error
}

func (r *answerReader) Write(p []byte) (int, error) {
	for piece := range bytes.Lines(p) {
		r.total += len(piece)
		if r.total > bytesPerAnswer*(len(r.batch)+1) {
			r.fail("the program floods its output: over %d bytes for %d positions", r.total-1, len(r.batch))
		}
		if r.err != nil {
			return 0, r.err
		}
		if r.partial = append(r.partial, piece...); piece[len(piece)-1] == '\n' {
			r.finish()
		}
	}
	return len(p), nil
}

// finish reads the line so far. Blank lines, spaces and letter case do not matter.
func (r *answerReader) finish() {
	word := strings.TrimSpace(strings.TrimPrefix(string(r.partial), "\uFEFF"))
	r.partial = r.partial[:0]
	if word == "" {
		return
	}
	if len(r.open) == len(r.batch) {
		r.fail("the program floods its output: after a line for each of the %d positions, it printed %s",
			len(r.batch), number.Quote(word))
		return
	}
	open := strings.EqualFold(word, "open")
	if !open && !strings.EqualFold(word, "closed") {
		r.fail("the program answered %s to %s; it must print open or closed, a line for each position",
			number.Quote(word), number.Quote(Line(r.batch[len(r.open)])))
		return
	}
	r.open = append(r.open, open)
	r.heard()
}

func (r *answerReader) fail(format string, args ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, args...))
	r.stop()
}

// A tail keeps the end of the program's standard error.
type tail struct{ text []byte }

func (t *tail) Write(p []byte) (int, error) {
	const kept = 1 << 10
	t.text = append(t.text, p...)
	t.text = t.text[max(0, len(t.text)-kept):]
	return len(p), nil
}

// lastLine returns a clause for a message, or nothing.
func (t *tail) lastLine() string {
	text := bytes.TrimSpace(t.text)
	if len(text) == 0 {
		return ""
	}
	return fmt.Sprintf("; its last words: %.200q", text[bytes.LastIndexByte(text, '\n')+1:])
}
