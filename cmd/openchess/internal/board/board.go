// Package board reads a position in the forms that people write it.
package board

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/internal/limit"
)

// MaxColumns is the size of the largest position that is read.
const MaxColumns = 1_000_000

const (
	opening = "([{<"
	closing = ")]}>"
)

// A Reading is a position, and how it was understood.
type Reading struct {
	Position brute.Position
	Form     string // completes "Read as ..."
}

// Read parses a position: the row of each column's pawn (2 3 1 or 231), a grid with its top row first, or a FEN
// placement. It ignores what a program may have printed around it, such as a title or a label.
func Read(input string) (Reading, error) {
	var clean strings.Builder
	for line, err := range text.Clean(text.Lines(strings.NewReader(input))) {
		if err != nil {
			return Reading{}, err
		}
		clean.WriteString(line.Text + "\n")
	}
	body, hasTitle := cutTitle(strings.TrimSpace(clean.String()))
	body, err := unwrap(body)
	if err != nil {
		return Reading{}, err
	}
	reading, err := read(body)
	if hasTitle {
		reading.Form += ", after a title"
	}
	return reading, err
}

func read(input string) (Reading, error) {
	input = strings.TrimFunc(input, isSeparator)
	if input == "" {
		return Reading{}, errors.New("there is no position; give the row of each column's pawn, as in 2 3 1")
	}
	if strings.Contains(input, "/") {
		return readFEN(input)
	}
	lines, err := gridLines(input)
	if err != nil {
		return Reading{}, err
	}
	if isGrid(lines) {
		return readGrid(lines)
	}
	return readRows(input)
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'`, r) }

func readRows(input string) (Reading, error) {
	if at := strings.IndexAny(input, closing); at >= 0 && strings.ContainsAny(input[at:], opening) {
		return Reading{}, fmt.Errorf("a second bracket opens after %s: that reads as a product of cycles, or a list of squares; "+
			"give the row of each column's pawn, as in 2 3 1", text.Quote(input[:at+1]))
	}
	words, err := collect(strings.FieldsFuncSeq(strings.Trim(input, opening+closing), isSeparator))
	if err != nil {
		return Reading{}, err
	}
	if first, rest, _ := strings.Cut(input, "\n"); text.IsDigits(strings.TrimSpace(first)) && isOneLongLine(rest) {
		if words[0] != strconv.Itoa(len(words)-1) {
			return Reading{}, fmt.Errorf("line 1 gives the size %s, but %d rows follow", text.Quote(words[0]), len(words)-1)
		}
		words = words[1:]
	}
	form := "the row of each column's pawn"
	if len(words) == 1 && len(words[0]) > 1 && text.IsDigits(words[0]) {
		if len(words[0]) > 9 {
			return Reading{}, fmt.Errorf("%s has over 9 digits; from n = 10, put spaces between the rows", text.Quote(words[0]))
		}
		words, form = strings.Split(words[0], ""), form+", a digit each"
	}
	if len(words) > MaxColumns {
		return Reading{}, errTooLarge
	}
	rows := make([]int, len(words))
	for i, word := range words {
		row, err := strconv.ParseInt(word, 10, 31)
		if err != nil || !text.IsDigits(word) {
			return Reading{}, fmt.Errorf("column %d: %s is not the number of a row", i+1, text.Quote(word))
		}
		rows[i] = int(row)
	}
	return fromRows(rows, form)
}

func isOneLongLine(text string) bool {
	return !strings.Contains(strings.TrimSpace(text), "\n") && strings.ContainsFunc(strings.TrimFunc(text, isSeparator), isSeparator)
}

var errTooLarge = limit.Errorf("the position has too many columns or rows; the limit is 1,000,000")

// collect gathers the parts of a position, and stops as soon as they are too many. It allows one
// more than MaxColumns, for a line that gives the size.
func collect(parts iter.Seq[string]) ([]string, error) {
	var all []string
	for part := range parts {
		if len(all) > MaxColumns {
			return nil, errTooLarge
		}
		all = append(all, part)
	}
	return all, nil
}

// fromRows makes a position from the pawns' rows. They count from 0 if a 0 appears, and otherwise from 1.
func fromRows(rows []int, form string) (Reading, error) {
	if !slices.Contains(rows, 0) {
		position, err := brute.NewPosition(rows)
		return Reading{position, form + ", counted from 1"}, err
	}
	for i := range rows {
		rows[i]++
	}
	position, err := brute.NewPosition(rows)
	if err != nil {
		return Reading{}, fmt.Errorf("a 0 appears, so 1 was added to every row; then %w", err)
	}
	return Reading{position, form + ", counted from 0 and shown from 1"}, nil
}
