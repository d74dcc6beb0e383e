package parse

import (
	"strings"
	"testing"
)

func TestNumbersOfTheCommandLine(t *testing.T) {
	for text, want := range map[string]string{
		"100,000,003": "100000003", "1_0000_0": "100000", "1 000": "1000", "-1+2": "(-1) + 2", "10²⁰−1": "(10^20) - 1",
		"25e-1": "25/(10^1)", "1.5E+3": "15*(10^2)", "2**(3-1)": "2^(3 - 1)",
		"1000,000": "groups of three", "0,100": "groups of three", "1,00": "groups of three", "1,000'000": "groups of three",
		"2*-3": "'-' is out of place", "2e": "'e' is out of place", "2(3)": "'(' is out of place", "10²3": "'3' is out of place",
		"{2}": "'{' is out of place", "(1": "it ends too soon", "": "it ends too soon",
		"1" + strings.Repeat("+1", 1000): "operators",
	} {
		tree, err := Integer(text)
		if err == nil && tree.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v and %v, want %s", text, tree, err, want)
		}
	}
}
