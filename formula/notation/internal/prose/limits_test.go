package prose

import (
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/limit"
)

func TestALineFarBeyondALimitIsRefused(t *testing.T) {
	const many = 6000
	for says, text := range map[string]string{
		"conditions":        "n" + strings.Repeat(" for n > 0;", many),
		"cases":             strings.Repeat("n if n > 0, ", 100) + "n otherwise",
		"sums and products": strings.Repeat("Sum_{k=0..n} ", many) + "k",
		"brackets":          strings.Repeat("(", many) + "n" + strings.Repeat(")", many),
		"commands":          strings.Repeat(`\sqrt{`, 1000) + "n" + strings.Repeat("}", 1000),
		"operations":        "n" + strings.Repeat("^n", many),
		"too involved":      strings.Repeat("A000217(", 100) + "n" + strings.Repeat(")", 100),
	} {
		if _, err := Read("a(n) = "+text, Options{}); !errors.Is(err, limit.Err) || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", says, err)
		}
	}
}

func TestALongLineIsRead(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("sum(k=0, n, k) + ", 500) + "0",
		strings.Repeat("3*a(n-1) - ", 2000) + "1, with " + strings.Repeat("a(0) = 1, ", 2000) + "a(1) = 1",
	} {
		if _, err := Read("a(n) = "+text, Options{}); err != nil {
			t.Errorf("%.40s: got %v", text, err)
		}
	}
}

// Whatever the text, the reader gives an error with a place in it, or a line whose other readings do not panic.
func FuzzRead(f *testing.F) {
	data, err := os.ReadFile("testdata/readings.txt")
	if err != nil {
		f.Fatal(err)
	}
	for row := range strings.Lines(string(data)) {
		if !strings.HasPrefix(row, " ") {
			f.Add(strings.TrimSpace(row), uint8(0))
		}
	}
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		options := Options{Name: mode&1 != 0, Identity: mode&2 != 0, Triangle: mode&4 != 0}
		if mode&8 != 0 {
			options.Entry = "A000045"
		}
		line, err := Read(text, options)
		if err != nil {
			if place, ok := errors.AsType[*expr.Error](err); !ok || place.At > len(text) || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error is %#v", err)
			}
			return
		}
		for _, doubt := range line.Doubts {
			options.Reading = doubt.Reading
			if other, err := Read(text, options); err == nil && other.String() == "" {
				t.Errorf("under %q it states nothing", doubt.Meaning)
			}
		}
		if line.String() == "" {
			t.Error("it states nothing")
		}
	})
}
