// Package text reads what users have saved or piped in as text: whole, by lines, or as the tokens of JSON.
// It knows no format's meaning. A message about the text names its line, and quotes it by [Quote].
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
		scanner, number := newScanner(r), 1
		for ; scanner.Scan(); number++ {
			line := scanner.Text()
			content := strings.TrimRight(line, "\r\n")
			if !yield(Line{number, content, line[len(content):]}, nil) {
				return
			}
		}
		if err := scanError(scanner, number); err != nil {
			yield(Line{}, err)
		}
	}
}

// newScanner returns one that splits the decoded input after each LF, CRLF or CR.
func newScanner(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(Decode(r))
	scanner.Buffer(make([]byte, 1<<16), maxLineBytes)
	searched := 0 // so that a long line is searched once, not after every read
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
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
	})
	return scanner
}

func scanError(scanner *bufio.Scanner, line int) error {
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return limit.Errorf("line %d is longer than the limit of 200 MB", line)
	}
	return scanner.Err()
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

// Quote returns a user's text in quotes, cut short if it would swamp a message.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text[:min(len(text), 4*longest+1)]); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return fmt.Sprintf("%q", text)
}

// IsDigits reports whether text is one or more ASCII digits.
func IsDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}
