// Package terms reads the terms of a sequence as programs, notebooks and spreadsheets print them.
//
// It never skips a line that might hold a term: it either reads the line or returns an error.
//
// JSON, HTML and OEIS entries have grammars, and go to their parsers. All other text is
// numbers with something between them (scanner.go). Each line of it (line.go) is then one of
//
//   - a row, such as "a(3) = 2" or "| 3 | 2 |", which gives an index and a term (row.go),
//     perhaps under a header that names its columns (header.go);
//   - a part of a list, such as "[0, 0, 2]" (list.go);
//   - a title, which is skipped (title.go).
//
// The package streams: it holds a few lines at a time.
package terms

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/entry"
	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/runs"
)

// A Term is a value with its index, and the line that it stands on.
type Term struct {
	Line     int
	N, Value *big.Int
}

// Options say what the caller knows of the sequence.
type Options struct {
	First *big.Int // the index of a bare list's first term, unless the input states one
	Names []string // what a table may call the column of the terms, besides a(n) and the like
	Form  *Form    // if set, it is given each line
}

// An Account says how an input was read.
type Account struct {
	First   *big.Int // the index of the first term
	Indexed bool     // whether the input gave that index, by its rows or as its offset
	Skipped Lines    // the lines of text that hold no term
	OEIS    string   // the number of the entry that the terms came from, or ""
	Modulus uint64   // the modulus that a table of ours states, or 0

	layout string   // completes "Read as ...", if Indexed
	fields []string // the first few fields of JSON that were skipped, in quotes
}

func (a *Account) skipField(name string) {
	const most = 10
	if quoted := number.Quote(name); len(a.fields) < most && !slices.Contains(a.fields, quoted) {
		a.fields = append(a.fields, quoted)
	}
}

// String returns the account in sentences.
func (a Account) String() string {
	how := fmt.Sprintf("Read as a bare list from n = %v; --offset changes that.", a.First)
	if a.Indexed {
		how = "Read as " + a.layout + "."
	}
	if len(a.Skipped.List) > 0 {
		how += fmt.Sprintf(" Skipped as text: %v.", a.Skipped)
	}
	if len(a.fields) > 0 {
		how += fmt.Sprintf(" Skipped fields: %s.", strings.Join(a.fields, ", "))
	}
	return how
}

// Lines are rising line numbers.
type Lines struct{ runs.List }

// String returns, say, "line 3" or "lines 1..4, 7". It cuts a long list short.
func (l Lines) String() string {
	const maxRuns = 20
	if len(l.List) > maxRuns {
		return fmt.Sprintf("lines %v and more, up to line %d", l.List[:maxRuns], l.List[len(l.List)-1][1])
	}
	if numbers := l.List.String(); !number.IsDigits(numbers) {
		return "lines " + numbers
	}
	return "line " + l.List.String()
}

// ErrNone is the error of an input without terms.
var ErrNone = errors.New("there are no terms; give lines of 'n a(n)', or a list such as 0, 0, 2, 12")

var (
	opensJSON = text.Pattern(`^\s*(?:(?:#|//|\x60{3}).*\s*)*\[?\s*\{\s*"[^"]*"\s*:`)
	opensHTML = text.Pattern(`(?i)^\s*<(!doctype html|html|table|thead|tbody|tr)\b`)
)

// Read calls visit for each term in the order of the input, and stops at the first error.
// Indices may have gaps, fall or repeat. An input without terms is an error.
func Read(input io.Reader, options Options, visit func(Term) error) (Account, error) {
	out := &collector{Options: options, visit: visit, next: options.First, converting: map[string]chan *big.Int{}}
	raw := text.NewReader(input)
	var err error
	switch head := text.Head(raw); {
	case opensJSON().MatchString(head):
		options.Form.isAnother("JSON")
		err = readJSON(raw, out)
	case opensHTML().MatchString(head):
		options.Form.isAnother("HTML")
		err = readHTML(raw, out)
	case entry.Opens(head):
		options.Form.isAnother("an OEIS entry")
		err = readEntry(raw, out)
	default:
		err = readText(raw, out)
	}
	switch {
	case out.stopped != nil:
		err = out.stopped
	case err == nil && out.count == 0:
		err = ErrNone
	case err == nil && len(out.indices) > 0:
		err = fmt.Errorf("the list of indices is longer than that of the terms: n = %v has no term", out.indices[0])
	}
	return out.account, err
}

// readEntry reads the terms of one OEIS entry.
func readEntry(input io.Reader, out *collector) error {
	for e, err := range entry.Read(input) {
		switch {
		case err != nil:
			return err
		case out.count > 0:
			return fmt.Errorf("line %d: a second entry begins here; give the terms of one sequence", e.Line)
		case e.Fault != nil:
			return e.Fault
		case e.Offset != nil:
			out.startAt(big.NewInt(*e.Offset), "the terms of an OEIS entry")
		}
		out.account.OEIS = e.ID
		for _, term := range e.Terms {
			if err := out.addNext(term.Line, term.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// atLine names the line of an error, which may be nil.
func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", line, err)
}
