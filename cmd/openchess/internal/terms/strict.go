package terms

import (
	"bufio"
	"bytes"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/internal/runs"
)

// Lines are rising line numbers.
type Lines struct{ runs.List }

// String returns, say, "line 3" or "lines 1..4, 7".
func (l Lines) String() string {
	if numbers := l.List.String(); !number.IsDigits(numbers) {
		return "lines " + numbers
	}
	return "line " + l.List.String()
}

// A Departure is one way in which some lines are not those of a strict b-file.
type Departure struct {
	Cause string
	Lines Lines
}

// Departures are in the order of their first lines.
type Departures []Departure

func (d *Departures) add(line int, cause string) {
	i := slices.IndexFunc(*d, func(other Departure) bool { return other.Cause == cause })
	if i < 0 {
		i, *d = len(*d), append(*d, Departure{Cause: cause})
	}
	(*d)[i].Lines.Add(line)
}

func (d *Departures) checkStart(raw *bufio.Reader) {
	start, _ := raw.Peek(3) // a short or failed read shows when the lines are read
	if bytes.HasPrefix(start, []byte("\xEF\xBB\xBF")) {
		d.add(1, "the file starts with a byte-order mark (BOM)")
	}
	if bytes.HasPrefix(start, []byte("\xFF\xFE")) || bytes.HasPrefix(start, []byte("\xFE\xFF")) {
		d.add(1, "the file is UTF-16, with a byte-order mark (BOM)")
	}
}

// checkLine allows empty lines and whole lines of comment, as the OEIS does.
func (d *Departures) checkLine(number int, line string) {
	content := strings.TrimRight(line, "\r\n")
	switch line[len(content):] {
	case "":
		d.add(number, "there is no final newline (LF)")
	case "\r", "\r\n":
		d.add(number, "the ending is CR or CRLF, not LF")
	}
	index, term, _ := strings.Cut(content, " ")
	if content != "" && content[0] != '#' && (!isPlain(index) || !isPlain(term)) {
		d.add(number, "the line is not 'n a(n)': two plain integers with one space between")
	}
}

// isPlain reports whether an integer has no plus sign, leading zero or separator.
func isPlain(integer string) bool {
	digits := strings.TrimPrefix(integer, "-")
	return integer == "0" || number.IsDigits(digits) && digits[0] != '0'
}

func (d *Departures) checkIndex(line int, n, expected *big.Int, first bool) {
	if n.Cmp(expected) == 0 {
		return
	}
	if first {
		d.add(line, fmt.Sprintf("the first index is not the offset, %v", expected))
	} else {
		d.add(line, "the index is not one more than the one before")
	}
}
