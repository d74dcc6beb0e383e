package reports

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/internal/limit"
)

// Limits on a [Sheet]. Text, Markdown and HTML need every row before they can
// align the first, so they hold far less than the formats that stream.
const (
	maxStreamedBytes = 1e10
	maxAlignedBytes  = 2e7
	maxAlignedRows   = 10_000
)

// A Column of a [Sheet] has a Key for programs and a Label for people.
type Column struct{ Key, Label string }

// A Sheet is a table of integers that arrive a row at a time.
type Sheet struct {
	Title    string
	Sequence string   // its name, for JSON
	Modulus  uint64   // 0 if the values are exact
	Columns  []Column // the index first; a b-file holds it and the last column

	// Rows yields the cells in decimal. It may reuse the slice.
	Rows iter.Seq2[[]string, error]

	// First and Last are the indices of the first and last rows. Digits, if set, estimates the number of digits of
	// the exact value at n. They let Write refuse a sheet that is too large before any row is computed.
	First, Last *big.Int
	Digits      func(n float64) float64
}

// Write writes the sheet in any format but [SVG]. [JSON], [CSV] and [BFile] stream
// up to 10^10 bytes; the others take 10,000 rows and 2*10^7 bytes.
func (s Sheet) Write(w io.Writer, format Format) error {
	if len(s.Columns) < 2 || s.Rows == nil || s.First == nil || s.Last == nil || s.Last.Cmp(s.First) < 0 {
		return errors.New("a sheet needs rows, a first and a later last index, and a column besides the index")
	}
	switch format {
	case Text, Markdown, HTML:
		return s.align(w, format)
	case JSON:
		return s.stream(w, format, s.writeJSON)
	case CSV:
		return s.stream(w, format, s.writeCSV)
	case BFile:
		return s.stream(w, format, s.writeBFile)
	default:
		return fmt.Errorf("a sheet cannot be written as %q", format)
	}
}

func (s Sheet) height() float64 {
	gap, _ := new(big.Int).Sub(s.Last, s.First).Float64()
	return gap + 1
}

// bytes estimates the size of the sheet from its middle row.
func (s Sheet) bytes(format Format) float64 {
	middle := new(big.Int).Add(s.First, s.Last)
	middle.Rsh(middle, 1)
	index := float64(middle.BitLen()) * math.Log10(2)
	value := index
	if s.Modulus != 0 {
		value = math.Log10(float64(s.Modulus))
	} else if s.Digits != nil {
		n, _ := middle.Float64()
		value = s.Digits(n)
	}
	columns := s.Columns[1:]
	if format == BFile {
		columns = columns[:1]
	}
	row := math.Ceil(index) + 1
	for _, column := range columns {
		row += max(1, value) + 1
		if format == JSON {
			row += float64(len(column.Key) + len(`"": "" `))
		}
	}
	return row * s.height()
}

// each calls write on every row, after checking that all its cells are integers and so need no escaping.
func (s Sheet) each(write func(row []string) error) error {
	for row, err := range s.Rows {
		if err != nil {
			return err
		}
		if len(row) != len(s.Columns) {
			return fmt.Errorf("a row has %d cells for %d columns", len(row), len(s.Columns))
		}
		for _, cell := range row {
			if !isInteger(cell) {
				return fmt.Errorf("the cell %.40q is not an integer", cell)
			}
		}
		if err := write(row); err != nil {
			return err
		}
	}
	return nil
}

func isInteger(cell string) bool {
	digits := strings.TrimPrefix(cell, "-")
	for i := range len(digits) {
		if digits[i] < '0' || digits[i] > '9' {
			return false
		}
	}
	return digits != ""
}

func (s Sheet) align(w io.Writer, format Format) error {
	if s.height() > maxAlignedRows || s.bytes(format) > maxAlignedBytes {
		return limit.Errorf("a table in %s holds at most 10,000 rows and 2*10^7 digits; "+
			"take a shorter range, or the format csv, json or bfile", format)
	}
	var table Table
	for _, column := range s.Columns {
		table.Header = append(table.Header, column.Label)
	}
	err := s.each(func(row []string) error {
		table.Rows = append(table.Rows, slices.Clone(row))
		return nil
	})
	if err != nil {
		return err
	}
	if format != Text {
		return Document{Title: s.Title, Blocks: []Block{table}}.Write(w, format)
	}
	var p page // unlike a document, a sheet keeps each row on one line
	p.printf("%s\n\n%s", plain(s.Title), table.renderText(&p))
	return p.writeTo(w)
}
