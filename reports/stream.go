package reports

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"

	"example.com/openchess.git/internal/limit"
)

// stream buffers what write writes. A bufio.Writer keeps its first error, so the
// writers below need check only the last write of each row.
func (s Sheet) stream(w io.Writer, format Format, write func(*bufio.Writer) error) error {
	if s.bytes(format) > maxStreamedBytes {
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
