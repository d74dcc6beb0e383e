// Package oeis reads entries of the On-Line Encyclopedia of Integer Sequences (OEIS).
//
// They may be in its internal format, in the JSON of its search, or the text of their web pages. The parser of each
// format only sorts lines into fields, and one function reads those. A [Library] keeps the entries that formulas cite.
package oeis

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/decimal"
)

// An Entry is what an audit needs of one sequence.
type Entry struct {
	ID       string // such as "A000108"; empty if the text does not give it
	Line     int    // where it starts
	Name     Formula
	Offset   *int64 // the index of the first term; nil if the text does not give it
	Terms    []Term
	Formulas []Formula
	Bytes    int // about how much of the input it takes

	IsFlattened bool // whether its keywords say that it is a triangle read by rows, or the digits of a constant

	// Fault, if set, says why the terms or their offset cannot be relied on.
	Fault error
}

// A Term is a value, and the line that it stands on.
type Term struct {
	Line  int
	Value *big.Int
}

// A Formula is a line of an entry, with the lines that continue it.
type Formula struct {
	Line int
	Text string

	// Context is an earlier line that may limit or change what this one says, such as
	// "For even n:". It is empty if there is none.
	Context string

	IsConjecture bool // whether it stands under a heading such as "Conjectures:"
}

var (
	opensInternal = text.Pattern(`(?m)(?:^|\r)[ \t]*%(?:[A-Za-z] A\d{6}\b|S -?\d+,)`)
	opensPage     = text.Pattern(`(?:\d, ?-?\d+\b|\bA\d{6}\b)(?s:.*)[\r\n][ \t]*OFFSET\s+-?\d+, ?\d+\s*(?:[\r\n]|$)|` +
		`\d, ?-?\d+\b(?s:.*)[\r\n][ \t]*OFFSET\b`)
)

// Opens reports whether a text that starts with head holds entries.
func Opens(head string) bool { return isJSON(head) || isInternal(head) || isPage(head) }

func isInternal(head string) bool {
	return strings.Contains(head, "%") && opensInternal().MatchString(head)
}
func isPage(head string) bool {
	return strings.Contains(head, "OFFSET") && opensPage().MatchString(head)
}

// A parser cuts the lines of one format into entries.
type parser interface {
	// add takes a line. If that line starts a new entry, add returns the finished one before it.
	add(line text.Line) *fields
	// last returns the entry that is under way, if there is one.
	last() *fields
}

// Read yields each entry of the input. A broken entry has a Fault, and does not end the reading;
// an input that cannot be read does.
func Read(input io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		raw := text.NewReader(input)
		switch head := text.Head(raw); {
		case isJSON(head):
			entries, err := readJSON(raw)
			if err != nil {
				yield(Entry{}, err)
			}
			for _, f := range entries {
				if !yield(f.entry(), nil) {
					return
				}
			}
		case isInternal(head):
			readLines(raw, &internalParser{}, yield)
		default:
			readLines(raw, &pageParser{}, yield)
		}
	}
}

func readLines(input io.Reader, p parser, yield func(Entry, error) bool) {
	bytes := 0 // since the last entry
	for line, err := range text.Lines(input) {
		if err != nil {
			yield(Entry{}, err)
			return
		}
		bytes += len(line.Text) + len(line.Ending)
		line.Text = strings.TrimSpace(strings.ReplaceAll(text.WithoutColours(line.Text), "\u00a0", " "))
		if done := p.add(line); done != nil {
			if done.bytes, bytes = bytes, 0; !yield(done.entry(), nil) {
				return
			}
		}
	}
	if done := p.last(); done != nil {
		done.bytes = bytes
		yield(done.entry(), nil)
	}
}

// fields are the lines of one entry, sorted by what they hold.
type fields struct {
	id             string
	line, lastLine int
	bytes          int
	fault          error

	name, terms, signedTerms, offset, formulas, keywords []text.Line
}

var flattened = text.Pattern(`\b(?:tabl|tabf|cons)\b`)

func (f *fields) entry() Entry {
	e := Entry{ID: f.id, Line: f.line, Formulas: formulasOf(f.formulas), Bytes: f.bytes}
	e.IsFlattened = flattened().MatchString(join(f.keywords))
	if len(f.name) > 0 {
		e.Name = Formula{Line: f.name[0].Number, Text: join(f.name)}
	}
	terms := f.terms
	if len(f.signedTerms) > 0 { // older entries give the absolute values first
		terms = f.signedTerms
	}
	var errTerms, errOffset error
	e.Terms, errTerms = termsOf(terms)
	e.Offset, errOffset = offsetOf(f.offset)
	e.Fault = cmp.Or(f.fault, errTerms, errOffset)
	return e
}

func join(lines []text.Line) string {
	var parts []string
	for _, line := range lines {
		parts = append(parts, line.Text)
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func termsOf(lines []text.Line) ([]Term, error) {
	var terms []Term
	for i, line := range lines {
		list, endsInComma := strings.CutSuffix(strings.ReplaceAll(line.Text, "−", "-"), ",")
		if !endsInComma && i+1 < len(lines) {
			return nil, fmt.Errorf("line %d: more terms follow, but the line does not end in a comma", line.Number)
		}
		for cell := range strings.SplitSeq(list, ",") {
			digits, negative := strings.CutPrefix(strings.TrimSpace(cell), "-")
			if !text.IsDigits(digits) {
				return nil, fmt.Errorf("line %d: the term %s is not a whole number", line.Number, text.Quote(cell))
			}
			value := decimal.Parse(digits)
			if negative {
				value.Neg(value)
			}
			terms = append(terms, Term{line.Number, value})
		}
	}
	if len(terms) == 0 {
		return nil, errors.New("the entry has no terms")
	}
	return terms, nil
}

// offsetOf reads the first number of an offset such as "0,3". The second only helps the OEIS to sort.
func offsetOf(lines []text.Line) (*int64, error) {
	if len(lines) == 0 {
		return nil, nil
	}
	first, _, _ := strings.Cut(lines[0].Text, ",")
	const bits = 62 // so that the index of every term fits too
	offset, err := strconv.ParseInt(strings.TrimSpace(strings.ReplaceAll(first, "−", "-")), 10, bits)
	if err != nil || len(lines) > 1 {
		return nil, fmt.Errorf("line %d: %s is not an offset, such as 0,3", lines[0].Number, text.Quote(join(lines)))
	}
	return &offset, nil
}
