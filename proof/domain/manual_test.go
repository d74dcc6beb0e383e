package domain_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The Go blocks of the manual are excerpts of tests, so they compile and run.
func TestTheManualQuotesTests(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	tests := read("knuth_test.go") + read("../claim/example_test.go")
	blocks := regexp.MustCompile("(?s)```go\n(?:package mine\n)?(.*?)```").FindAllStringSubmatch(read("../../docs/library.md"), -1)
	if len(blocks) == 0 {
		t.Error("the manual has no Go block")
	}
	for _, block := range blocks {
		if !strings.Contains(tests, block[1]) {
			t.Errorf("no test has this block:\n%s", block[1])
		}
	}
}
