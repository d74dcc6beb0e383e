// Package terms reads the terms of a sequence as programs, notebooks and spreadsheets print them.
//
// It never skips a line that might hold a term: it either reads the line or returns an error. There are four stages.
//
//  1. The text is decoded and cleaned (package text). JSON and HTML go to their libraries (json.go, html.go).
//  2. Each line is split into numbers and the gaps between them (split.go, gap.go).
//  3. The data is the longest run whose gaps repeat (run.go): from line to line, within a list (list.go), or
//     under a header (sheet.go). A line outside the run is read, refused or skipped (stray.go).
//  4. The rows of the run form a table (table.go), and one function picks its index and its term (columns.go).
//
// The package streams: it holds a few lines at a time.
package terms

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/oeis"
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

	// Columns, if set, are the column of the index and that of the term, or the term's alone: by their names, or by
	// their positions from 1.
	Columns []string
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
	if numbers := l.List.String(); !text.IsDigits(numbers) {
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
	t := &table{Options: options, visit: visit, next: options.First, columns: columns{index: -1}}
	raw := text.NewReader(input)
	switch head := text.Head(raw); {
	case oeis.Opens(head):
		options.Form.isAnother("an OEIS entry")
		readEntry(raw, t)
	case opensJSON().MatchString(head):
		options.Form.isAnother("JSON")
		readJSON(raw, t)
	case opensHTML().MatchString(head):
		options.Form.isAnother("HTML")
		readText(htmlLines(raw), t)
	default:
		readText(options.Form.lines(raw), t)
	}
	t.finish()
	return t.account, t.err
}

// readEntry reads the terms of one OEIS entry.
func readEntry(input io.Reader, t *table) {
	for e, err := range oeis.Read(input) {
		if t.line = e.Line; t.account.First != nil && err == nil {
			t.failf("a second entry begins here; give the terms of one sequence")
		}
		if t.stop(cmp.Or(err, e.Fault)); t.err != nil {
			return
		}
		if t.account.OEIS = e.ID; e.Offset != nil {
			t.startAt(big.NewInt(*e.Offset), "the terms of an OEIS entry")
		}
		for _, term := range e.Terms {
			t.line = term.Line
			t.addListed(term.Value.String())
		}
	}
}

func quote(written string) string {
	return text.Quote(strings.TrimSpace(strings.ReplaceAll(written, passedOver, "")))
}
