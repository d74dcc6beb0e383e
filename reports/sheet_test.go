package reports

import (
	"errors"
	"io"
	"math/big"
	"strings"
	"testing"

	"example.com/openchess.git/internal/limit"
)

var sheetFormats = []Format{Text, Markdown, HTML, JSON, CSV, BFile}

func sheetOf(failure error, rows ...[]string) Sheet {
	return Sheet{
		Title: "T", Sequence: `"s"`, Modulus: 7, First: big.NewInt(1), Last: big.NewInt(2),
		Columns: []Column{{"n", "n"}, {"x", "x!"}, {"term", "a(n)"}},
		Rows: func(yield func([]string, error) bool) {
			for _, row := range rows {
				if !yield(row, nil) {
					return
				}
			}
			if failure != nil {
				yield(nil, failure)
			}
		},
	}
}

func TestSheetFormats(t *testing.T) {
	sheet := sheetOf(nil, []string{"1", "2", "-3"}, []string{"2", "5", "6"})
	for format, want := range map[Format]string{
		BFile: "1 -3\n2 6\n",
		CSV:   "n,x,term\n1,2,-3\n2,5,6\n",
		Text:  "T\n\nn  x!  a(n)\n────────────\n1   2    -3\n2   5     6\n",
		JSON: `{"schema": 1, "sequence": "\"s\"", "modulus": "7", "rows": [
  {"n": "1", "x": "2", "term": "-3"},
  {"n": "2", "x": "5", "term": "6"}
]}
`,
	} {
		var out strings.Builder
		if err := sheet.Write(&out, format); err != nil || out.String() != want {
			t.Errorf("%s: got %q, %v, want %q", format, out.String(), err, want)
		}
	}
}

func TestSheetFailures(t *testing.T) {
	row, broken := []string{"1", "2", "3"}, errors.New("broken")
	for _, format := range sheetFormats {
		if err := sheetOf(nil, row).Write(fullDisk{}, format); !errors.Is(err, errFull) {
			t.Errorf("%s to a full disk: got %v", format, err)
		}
		if err := sheetOf(broken, row).Write(io.Discard, format); !errors.Is(err, broken) {
			t.Errorf("%s with a failing row: got %v", format, err)
		}
		for _, bad := range [][]string{{"1", "2"}, {"1", "2", `3"`}, {"1", "", "3"}} {
			if err := sheetOf(nil, bad).Write(io.Discard, format); err == nil {
				t.Errorf("%s with the row %q: no error", format, bad)
			}
		}
	}
}

func TestTooLargeASheetIsRefusedBeforeItsFirstRow(t *testing.T) {
	started := errors.New("a row was asked for")
	for _, c := range []struct {
		format  Format
		rows    int64
		digits  float64
		refused bool
	}{
		{Text, 10_000, 1, false}, {Text, 10_001, 1, true}, {HTML, 1000, 9000, false}, {HTML, 1000, 11_000, true},
		{BFile, 1e5, 9e4, false}, {BFile, 1e5, 11e4, true}, {CSV, 1e5, 9e4, true}, {JSON, 1e10, 1, true},
	} {
		sheet := sheetOf(started)
		sheet.Modulus, sheet.Last, sheet.Digits = 0, big.NewInt(c.rows), func(float64) float64 { return c.digits }
		if err := sheet.Write(io.Discard, c.format); errors.Is(err, limit.Err) != c.refused || errors.Is(err, started) == c.refused {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
