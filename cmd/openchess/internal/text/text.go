// Package text reads what users have saved or piped in as text.
package text

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/openchess.git/internal/limit"
)

const maxWholeBytes = 50_000_000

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

// ScanLines is a [bufio.SplitFunc] for lines that end in LF, CRLF or CR. It keeps the ending.
func ScanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	if end == 0 || end == len(data) && data[end-1] == '\r' {
		if !atEOF || len(data) == 0 {
			return 0, nil, nil
		}
		return len(data), data, nil
	}
	if data[end-1] == '\r' && data[end] == '\n' {
		end++
	}
	return end, data[:end], nil
}

var _ bufio.SplitFunc = ScanLines
