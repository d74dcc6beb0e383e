package terms

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// AdvisedDigits is the longest term that the OEIS recommends in a b-file. A longer one is still in the strict form.
const AdvisedDigits = 1000

// A Form finds the ways in which a file is not a strict b-file. A nil Form finds nothing.
type Form struct {
	Offset     *big.Int    // the index that must come first, or nil for any
	Departures []Departure // in the order of their first lines
	FirstLong  int         // the first line whose term has more than [AdvisedDigits] digits, or 0

	rows int
	next *big.Int // the index that should come next, or nil if the last line had none
}

// A Departure is one way in which some lines are not those of a strict b-file.
type Departure struct {
	Cause string
	Lines Lines
}

// Check reads a file for its form alone. It fails only if the file cannot be read.
func (f *Form) Check(input io.Reader) error {
	for _, err := range f.lines(text.NewReader(input)) {
		if err != nil {
			return err
		}
	}
	if f.rows == 0 {
		f.add(1, "the file has no terms")
	}
	return nil
}

// lines yields the lines of a file, and checks them on the way.
func (f *Form) lines(raw *bufio.Reader) iter.Seq2[text.Line, error] {
	if f == nil {
		return text.Lines(raw)
	}
	return func(yield func(text.Line, error) bool) {
		f.checkStart(raw)
		for l, err := range text.Lines(raw) {
			if err == nil {
				f.checkLine(l.Number, l.Text, l.Ending)
			}
			if !yield(l, err) {
				return
			}
		}
	}
}

func (f *Form) add(line int, cause string) {
	i := slices.IndexFunc(f.Departures, func(other Departure) bool { return other.Cause == cause })
	if i < 0 {
		i, f.Departures = len(f.Departures), append(f.Departures, Departure{Cause: cause})
	}
	f.Departures[i].Lines.Add(line)
}

// isAnother records that the file has another format altogether.
func (f *Form) isAnother(format string) {
	if f != nil {
		f.add(1, "the file is "+format)
	}
}

func (f *Form) checkStart(raw *bufio.Reader) {
	start, _ := raw.Peek(3) // any error shows up again when the lines are read
	if bytes.HasPrefix(start, []byte("\xEF\xBB\xBF")) {
		f.add(1, "the file starts with a byte-order mark (BOM)")
	}
	if bytes.HasPrefix(start, []byte("\xFF\xFE")) || bytes.HasPrefix(start, []byte("\xFE\xFF")) {
		f.add(1, "the file is UTF-16, with a byte-order mark (BOM)")
	}
}

// checkLine records the departures in one line. Like the OEIS, it allows empty lines and whole-line comments.
func (f *Form) checkLine(line int, content, ending string) {
	switch ending {
	case "":
		f.add(line, "there is no final newline (LF)")
	case "\r", "\r\n":
		f.add(line, "the ending is CR or CRLF, not LF")
	}
	if content == "" || content[0] == '#' {
		return
	}
	index, term, _ := strings.Cut(content, " ")
	if f.FirstLong == 0 && len(strings.TrimPrefix(term, "-")) > AdvisedDigits {
		f.FirstLong = line
	}
	if !isPlain(index) || !isPlain(term) {
		f.add(line, "the line is not 'n a(n)': two plain integers with one space between")
	}
	f.checkIndex(line, split(withoutComment(content)))
}

// isPlain reports whether an integer has no plus sign, leading zero or separator.
func isPlain(integer string) bool {
	digits := strings.TrimPrefix(integer, "-")
	return integer == "0" || text.IsDigits(digits) && digits[0] != '0'
}

// checkIndex checks that the indices are consecutive. It also looks at lines that are not in the strict form, so that
// one run reports all faults.
func (f *Form) checkIndex(line int, l *line) {
	if len(l.fields) == 0 || hasLetter(l.fields[0].gap) && !isIndexName(l.heading().names[0]) {
		return
	}
	f.rows++
	if !isInteger(l.fields[0].number) || len(l.fields) != 2 {
		f.next = nil
		return
	}
	n := parseInteger(l.fields[0].number)
	switch {
	case f.rows == 1 && f.Offset != nil && n.Cmp(f.Offset) != 0:
		f.add(line, fmt.Sprintf("the first index is not the offset, %v", f.Offset))
	case f.next != nil && n.Cmp(f.next) != 0:
		f.add(line, "the index is not one more than the one before")
	}
	f.next = n.Add(n, big.NewInt(1))
}
