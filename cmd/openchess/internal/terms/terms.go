// Package terms reads the terms of a sequence from a b-file, a two-column table or a bare list.
// It streams, so memory depends on the longest line alone.
package terms

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/limit"
)

const maxLineBytes = 200_000_000

// A Term is a value with its index, and the line that it stands on.
type Term struct {
	Line     int
	N, Value *big.Int
}

// A Form is a layout of terms. The first line of numbers decides it.
type Form int

// The forms.
const (
	unknown Form = iota
	Pairs        // an index and a term on each line
	List         // terms alone
)

// A Reader reads one input.
type Reader struct {
	// First is the index of a bare list's first term, and of a strict b-file's.
	First *big.Int

	// Column is the name of the terms in a table of more than two columns.
	Column string

	// These are known after Read.
	Form       Form
	Headings   Lines // the lines of text above the terms, which were skipped
	Departures Departures

	line   int
	next   *big.Int // the index that should come next
	header header
	list   listState
}

// Read calls visit for each term, and stops at the first error.
func (r *Reader) Read(input io.Reader, visit func(Term) error) error {
	raw := bufio.NewReader(input)
	r.Departures.checkStart(raw)
	scanner := text.Lines(raw, maxLineBytes)

	r.next = r.First
	for scanner.Scan() {
		r.line++
		line := scanner.Text()
		r.Departures.checkLine(r.line, line)
		terms, err := r.readLine(line)
		if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
		for _, term := range terms {
			if err := visit(term); err != nil {
				return err
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return limit.Errorf("line %d is longer than the limit of 200 MB", r.line+1)
	}
	if scanner.Err() == nil && r.next == r.First {
		return errors.New("there are no terms; give lines of 'n a(n)', or a list such as 0, 0, 2, 12")
	}
	return scanner.Err()
}

func (r *Reader) readLine(line string) ([]Term, error) {
	if strings.ContainsRune(line, 0) {
		return nil, errors.New("this is not text; save it as CSV or plain text, in UTF-8 or in UTF-16 with a byte-order mark")
	}
	row := splitRow(withoutComment(line))
	if row.isBlank() {
		return nil, nil
	}
	if r.Form == unknown {
		// Under a header, a row that ends in a number is a row of terms, however it starts.
		underHeader := r.header.width > 0 && row.endsInDigit()
		if heading, err := row.isHeading(); heading && !underHeader || err != nil {
			r.Headings.Add(r.line)
			r.header = newHeader(row, r.line, r.Column)
			return nil, err
		}
		// A spreadsheet may end a row with a comma too, but puts no space after one.
		wrapped := row.continues && strings.Contains(row.text, ", ")
		r.Form = List
		if (len(row.cells) == 2 || r.header.width > 0) && !row.opens && !wrapped {
			r.Form = Pairs
		}
	}
	if r.Form == Pairs {
		return r.readPair(row)
	}
	return r.readList(row)
}

// withoutComment keeps a # that starts a spreadsheet's error, such as #NUM!.
func withoutComment(line string) string {
	before, after, _ := strings.Cut(line, "#")
	isFault := func(fault string) bool { return strings.HasPrefix(after, fault) }
	tooWide := isFault("##") && strings.TrimSpace(before) != ""
	if tooWide || slices.ContainsFunc([]string{"NUM!", "VALUE!", "REF!", "DIV/0!", "N/A", "NAME?"}, isFault) {
		return line
	}
	return before
}

func (r *Reader) readPair(row row) ([]Term, error) {
	if len(row.cells) != max(2, r.header.width) {
		if err := row.rounded(); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("expected an index and a term, in %d columns, but found %s", max(2, r.header.width), row.quote())
	}
	if r.header.width > 0 {
		row.cells = []string{row.cells[r.header.index], row.cells[r.header.term]}
	}
	n, err := row.integer(row.cells[0])
	if err != nil {
		return nil, err
	}
	value, err := row.integer(row.cells[1])
	if err != nil {
		return nil, err
	}
	if r.next == r.First && r.header.damagedLine > 0 && n.Cmp(r.First) > 0 {
		return nil, fmt.Errorf("line %d, before it, may be a term with a damaged index; if it is a title, start it with #",
			r.header.damagedLine)
	}
	r.Departures.checkIndex(r.line, n, r.next, r.next == r.First)
	return []Term{r.term(n, value)}, nil
}

func (r *Reader) term(n, value *big.Int) Term {
	r.next = new(big.Int).Add(n, big.NewInt(1))
	return Term{Line: r.line, N: n, Value: value}
}
