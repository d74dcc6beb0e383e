package board

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A title or a label is short, so only this much of a large input is searched for one.
const longestTitle = 10_000

var (
	word = text.Pattern(`[A-Za-z][a-z]{2}`)

	// holdsRows matches a line that may hold part of the position even if it has words. It has three numbers in a
	// run, two small ones at its end, a bracket that stays open, or a value that continues on the next line.
	holdsRows = text.Pattern(`\b(?:\d+(?:\.0*)?[,; ]+){2}\d|\b\d{1,3}[, ]+\d{1,3}[\], ]*$|` +
		`[(\[{] *\d[^)\]}]*$|[=:] *\d+, *$|^\{ *"|(?:\(\[|[\[{])$`)
)

// cutTitle removes the lines of words at the top of the input. It stops at a line that may hold part of the position.
func cutTitle(input string) (body string, hasTitle bool) {
	body = input
	for len(input)-len(body) < longestTitle {
		end := strings.IndexAny(body[:min(len(body), longestTitle)], "\r\n")
		if end < 0 || !word().MatchString(body[:end]) || holdsRows().MatchString(strings.TrimSpace(body[:end])) {
			break
		}
		body = strings.TrimLeft(body[end:], " \t\r\n,;")
	}
	return body, len(body) < len(input)
}

var (
	opensJSON = text.Pattern(`^\{\s*"[^"]*"\s*:`)

	// label matches "perm = " or "x <- ", and the first mark of the value.
	label = text.Pattern(`^([^\n,]*?\pL[^\n,]*?(?::?=|:|<-)\s*)(?:[\d(\[{<]|[\pL][\w.]*[(\[]|\S+/)`)
	// call matches the name in "array([2, 0, 1])" or "Int64[2, 3, 1]".
	call   = text.Pattern(`^\pL[\w.]*[(\[{]`)
	cycles = text.Pattern(`^(?:Permutation\(\s*(?:\d|\[\s*\[)|Cycles?[(\[])`)

	// noughts matches the ".0" of a float.
	noughts = text.Pattern(`(\d)\.0+(?:[eE]\+0+)?\b`)
)

// unwrap takes away what a program prints around a position: a label, a type, or the other fields
// of our own JSON.
func unwrap(input string) (string, error) {
	if fenced, found := strings.CutSuffix(input, "```"); found {
		input = strings.TrimSpace(strings.TrimPrefix(fenced, "```"))
	}
	head := func() string { return input[:min(len(input), longestTitle)] }
	if opensJSON().MatchString(head()) {
		return positionInJSON(input)
	}
	if match := label().FindStringSubmatch(head()); match != nil && !holdsRows().MatchString(match[1]) {
		input = input[len(match[1]):]
	}
	if cycles().MatchString(head()) {
		return "", errors.New("that gives a permutation by its cycles; give the row of each column's pawn, " +
			"as SymPy's array_form or Mathematica's PermutationList does")
	}
	if name := call().FindString(head()); name != "" {
		input = strings.TrimRight(input[len(name)-1:], "; \t\r\n")
		if strings.HasPrefix(input, "(") {
			input = strings.TrimSuffix(input[1:], ")")
		}
	}
	if strings.Contains(input, ".0") {
		input = noughts().ReplaceAllString(input, "$1")
	}
	return input, nil
}

func positionInJSON(input string) (string, error) {
	var explanation struct {
		Position json.RawMessage `json:"position"`
	}
	if err := json.Unmarshal([]byte(input), &explanation); err != nil {
		return "", fmt.Errorf("cannot read the JSON: %w", err)
	}
	if explanation.Position == nil {
		return "", errors.New(`the JSON has no field "position"`)
	}
	return string(explanation.Position), nil
}
