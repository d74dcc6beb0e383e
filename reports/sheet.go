package reports

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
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

	// Height and Bytes estimate the rows and their digits, so that too large a
	// sheet is refused before its first row is computed.
	Height, Bytes float64
}

// Write writes the sheet in any format but [SVG]. [JSON], [CSV] and [BFile] stream
// up to 10^10 bytes; the others take 10,000 rows and 2*10^7 bytes.
func (s Sheet) Write(w io.Writer, format Format) error {
	if len(s.Columns) < 2 || s.Rows == nil {
		return errors.New("a sheet needs rows, and a column besides the index")
	}
	switch format {
	case Text, Markdown, HTML:
		return s.align(w, format)
	case JSON:
		return s.stream(w, s.writeJSON)
	case CSV:
		return s.stream(w, s.writeCSV)
	case BFile:
		return s.stream(w, s.writeBFile)
	default:
		return fmt.Errorf("a sheet cannot be written as %q", format)
	}
}

// each calls write on every row, having checked that the row needs no escaping.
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
	if s.Height > maxAlignedRows || s.Bytes > maxAlignedBytes {
		return limit.Errorf("a table in %s holds at most 10,000 rows and 2*10^7 digits; "+
			"take a shorter range, or the format csv, json or bfile", format)
	}
	var table Table
	for _, column := range s.Columns {
		table.Header = append(table.Header, column.Label)
	}
	err := s.each(func(row []string) error {
		table.Rows = append(table.Rows, append([]string(nil), row...))
		return nil
	})
	if err != nil {
		return err
	}
	if format != Text {
		return Document{Title: s.Title, Blocks: []Block{table}}.Write(w, format)
	}
	var page buffer // unlike a document, a sheet keeps each row on one line
	drawn, err := table.renderText()
	page.ok(err)
	page.printf("%s\n\n%s", plain(s.Title), drawn)
	return page.writeTo(w)
}

// stream buffers what write writes. A bufio.Writer keeps its first error, so the
// writers below need check only the last write of each row.
func (s Sheet) stream(w io.Writer, write func(*bufio.Writer) error) error {
	if s.Bytes > maxStreamedBytes {
		return limit.Errorf("a table holds at most 10^10 bytes; take a shorter range, or a modulus")
	}
	out := bufio.NewWriterSize(w, 1<<16)
	if err := write(out); err != nil {
		return err
	}
	return out.Flush()
}

func (s Sheet) writeBFile(out *bufio.Writer) error {
	return s.each(func(row []string) error {
		_, _ = out.WriteString(row[0])
		_ = out.WriteByte(' ')
		_, _ = out.WriteString(row[len(row)-1])
		return out.WriteByte('\n')
	})
}

func (s Sheet) writeCSV(out *bufio.Writer) error {
	records := csv.NewWriter(out) // shares the buffer of out
	var header []string
	for _, column := range s.Columns {
		header = append(header, column.Key)
	}
	if err := records.Write(header); err != nil {
		return err
	}
	if err := s.each(records.Write); err != nil {
		return err
	}
	records.Flush()
	return records.Error()
}

// writeJSON writes every integer as a string, since any of them can pass 2^53.
func (s Sheet) writeJSON(out *bufio.Writer) error {
	quote := func(text string) []byte {
		quoted, _ := json.Marshal(text) // every string can be encoded
		return quoted
	}
	modulus := "null"
	if s.Modulus != 0 {
		modulus = fmt.Sprintf(`"%d"`, s.Modulus)
	}
	_, _ = fmt.Fprintf(out, `{"schema": 1, "sequence": %s, "modulus": %s, "rows": [`, quote(s.Sequence), modulus)

	openings := make([]string, len(s.Columns))
	before := "\n  {"
	for i, column := range s.Columns {
		openings[i] = fmt.Sprintf(`%s%s: "`, before, quote(column.Key))
		before = `", `
	}
	separator := ""
	err := s.each(func(row []string) error {
		_, _ = out.WriteString(separator)
		separator = ","
		for i, cell := range row {
			_, _ = out.WriteString(openings[i])
			_, _ = out.WriteString(cell)
		}
		_, err := out.WriteString(`"}`)
		return err
	})
	if err != nil {
		return err
	}
	_, err = out.WriteString("\n]}\n")
	return err
}
