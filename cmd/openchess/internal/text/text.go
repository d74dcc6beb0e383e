// Package text reads what users have saved or piped in as text.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"
	"sync"

	"github.com/mattn/go-colorable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/openchess.git/internal/limit"
)

const (
	maxWholeBytes = 50_000_000
	maxLineBytes  = 200_000_000
)

// Decode returns the input as UTF-8. A byte-order mark selects UTF-8 or UTF-16, and is dropped.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// ReadAll returns an input of at most 50 MB, decoded.
func ReadAll(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(Decode(r), maxWholeBytes+1))
	if len(data) > maxWholeBytes {
		return "", limit.Errorf("the input is longer than the limit of 50 MB")
	}
	return string(data), err
}

// A Line is one line of an input.
type Line struct {
	Number int    // from 1
	Text   string // decoded
	Ending string // LF, CRLF or CR; empty if the input ends without one
}

// Lines yields the lines of the input, each of at most 200 MB. It ends after an error.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		scanner := bufio.NewScanner(Decode(r))
		scanner.Buffer(make([]byte, 1<<16), maxLineBytes)
		scanner.Split(splitLines())
		number := 1
		for ; scanner.Scan(); number++ {
			line := scanner.Text()
			content := strings.TrimRight(line, "\r\n")
			if !yield(Line{number, content, line[len(content):]}, nil) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Line{}, limit.Errorf("line %d is longer than the limit of 200 MB", number))
		} else if err != nil {
			yield(Line{}, err)
		}
	}
}

// splitLines returns a function that splits after each LF, CRLF or CR.
func splitLines() bufio.SplitFunc {
	searched := 0 // so that a long line is searched once, not after every read
	return func(data []byte, atEOF bool) (int, []byte, error) {
		end := len(data)
		if i := bytes.IndexAny(data[searched:], "\r\n"); i >= 0 {
			end = searched + i + 1
		}
		if end == 0 || end == len(data) && data[end-1] != '\n' && !atEOF {
			searched = max(0, end-1) // a CR may yet be followed by an LF
			return 0, nil, nil
		}
		if bytes.HasPrefix(data[end-1:], []byte("\r\n")) {
			end++
		}
		searched = 0
		return end, data[:end], nil
	}
}

// WithoutColours takes out the codes by which a terminal colours text.
func WithoutColours(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	text = strings.ReplaceAll(text, "\x1b(B", "") // tput ends a colour with this too, which the library does not know
	var plain strings.Builder
	_, _ = colorable.NewNonColorable(&plain).Write([]byte(text)) // writing to a Builder cannot fail
	return plain.String()
}

// headBytes is how much of an input is looked at to tell its format.
const headBytes = 1 << 16

// NewReader returns a reader that [Head] can look into.
func NewReader(r io.Reader) *bufio.Reader { return bufio.NewReaderSize(r, headBytes) }

// Head returns the start of the input, decoded, and leaves it unread.
func Head(r *bufio.Reader) string {
	start, _ := r.Peek(headBytes)                         // a failed read fails again when the input is read
	head, _ := io.ReadAll(Decode(bytes.NewReader(start))) // decoding replaces what is invalid, and never fails
	return WithoutColours(string(head))
}

// Pattern returns a regular expression that is compiled when it is first used, and not at start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Count returns, say, "1 term" or "2 terms".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
