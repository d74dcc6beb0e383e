package prose

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/readings.txt")

// describe returns all that is made of a text: its reading, what is assumed, and each other reading.
func describe(text string) []string {
	var options Options
	if mode, rest, found := strings.Cut(text, " | "); found {
		text = rest
		options = Options{Identity: mode == "identity", Triangle: mode == "triangle", Name: mode == "name"}
		if strings.HasPrefix(mode, "A") {
			options.Entry = mode
		}
	}
	text = strings.ReplaceAll(text, "⏎", "\n")
	line, err := Read(text, options)
	if err != nil {
		return []string{"error: " + err.Error()}
	}
	rows := []string{line.String()}
	for _, assumption := range line.Assumptions {
		if assumption.Remedy == "" {
			rows = append(rows, "assuming that "+assumption.Meaning)
		} else {
			rows = append(rows, "guessing that "+assumption.Meaning)
		}
	}
	for _, doubt := range line.Doubts {
		options.Reading = doubt.Reading
		if other, err := Read(text, options); err == nil && !strings.Contains(other.String(), "symmetricbinomial") {
			rows = append(rows, "or "+other.String())
		}
	}
	return rows
}

func TestHowLinesAreRead(t *testing.T) {
	const path, indent = "testdata/readings.txt", "\n    "
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.ReplaceAll(string(data), indent, "\t"), "\n")
	for i, row := range rows {
		if row == "" || strings.HasPrefix(row, "#") {
			continue
		}
		text, want, _ := strings.Cut(row, "\t")
		got := strings.Join(describe(text), "\t")
		if rows[i] = text + "\t" + got; got != want && !*update {
			t.Errorf("%s\n\tgot  %s\n\twant %s", text, got, want)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.ReplaceAll(strings.Join(rows, "\n"), "\t", indent)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
