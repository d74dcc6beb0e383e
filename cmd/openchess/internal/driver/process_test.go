package driver

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
)

// replay returns what is heard of a program that printed the output and ended with the error.
func replay(t *testing.T, output string, exit error, wanted int) ([]string, error) {
	t.Helper()
	p := &process{program: echoing(t, "prompt", "none"), kill: func() {}, timeout: time.Hour, input: make(chan string, 1)}
	p.stdout = splitter{lines: make(chan []string), stop: p.kill}
	go func() {
		for piece := range slices.Chunk([]byte(output), 1<<15) {
			if _, err := p.stdout.Write(piece); err != nil {
				break
			}
		}
		p.finish(exit)
	}()
	return p.ask(t.Context(), numbered(wanted), true)
}

func TestOutputIsCutIntoAnswers(t *testing.T) {
	blank := strings.Repeat(strings.Repeat(" ", 1023)+"\n", longestAnswer/1024)
	long := strings.Repeat("7", 100_000)
	for name, c := range map[string]struct {
		output  string
		exit    error
		want    []string
		failure string
	}{
		"marks and spaces":   {output: "\uFEFF1\r\n\n 2 \n", want: []string{"1", "2"}},
		"no last line break": {output: "1\n23", want: []string{"1", "23"}},
		"a long line":        {output: "12\n" + long + "\n", want: []string{"12", long}},
		"the longest pause":  {output: blank + "1\n2\n", want: []string{"1", "2"}},
		"one byte more":      {output: blank + " ", failure: "it floods its output: over 2097152 bytes without an answer"},
		"a line too few":     {output: "1\n", want: []string{"1"}, failure: "it gave too few lines"},

		// A buffer is written when it is full, which is seldom at the end of a line.
		"a crash within a line": {output: "1\n2", exit: errors.New("why"), want: []string{"1"}, failure: "it crashed (why)"},
	} {
		got, err := replay(t, c.output, c.exit, 2)
		failure := ""
		if err != nil {
			failure = err.Error()
		}
		if !slices.Equal(got, c.want) || !strings.HasPrefix(failure, c.failure) || (err == nil) != (c.failure == "") {
			t.Errorf("%s: got %.20q and %v", name, got, err)
		}
	}
}

func TestOnlyTheLastWordsAreKept(t *testing.T) {
	for written, want := range map[string]string{
		"a\nb \r\n":                      "a\nb",
		strings.Join(numbered(12), "\n"): "2\n3\n4\n5\n6\n7\n8\n9\n10\n11",
		strings.Repeat("é", 2000) + "!":  strings.Repeat("é", 1023) + "!", // the whole letters among 2048 bytes
	} {
		var stderr tail
		for piece := range slices.Chunk([]byte(written), 7) {
			_, _ = stderr.Write(piece)
		}
		if got := stderr.lastLines(); got != want {
			t.Errorf("%.20q: got %q", written, got)
		}
	}
}

func TestAProgramThatCannotStartIsNamed(t *testing.T) {
	p := &Program{Command: []string{"./missing"}, Folder: t.TempDir()}
	for _, ask := range []func() ([]string, error){
		func() ([]string, error) { return p.Ask(t.Context(), numbered(2)) },
		func() ([]string, error) { return p.AskAfresh(t.Context(), numbered(2)) },
	} {
		if got, err := ask(); len(got) > 0 || err == nil || !strings.HasPrefix(err.Error(), `cannot run "./missing": `) {
			t.Errorf("got %q and %v", got, err)
		}
	}
}
