package reports

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MaxSide is the longest side of a board that is drawn.
const MaxSide = 200

// A Square counts columns from the left and rows from the bottom, both from 1.
type Square struct{ Column, Row int }

// Pawn is the mark that pictures show as a pawn; other marks appear as themselves.
const Pawn = 'P'

// A Piece is a mark on a square.
type Piece struct {
	Square
	Mark rune // a printable character, one column wide
}

// A Board is a figure of at least one square.
type Board struct {
	Columns, Rows int
	Pieces        []Piece
	Path          []Square // in order; "*" in text, a line in a picture
	Barrier       []Square // "#" in text, dark squares in a picture
	Route         bool     // label the lower left "start" and the upper right "goal"
	Matrix        bool     // number the rows from the top, and tint the digits; squares still count from the bottom
	Caption       string
}

// Write writes the board and its caption as [Text] or [SVG].
func (b Board) Write(w io.Writer, format Format) error {
	switch format {
	case Text:
		return Document{Blocks: []Block{Gallery{b}}}.Write(w, Text)
	case SVG:
		if !b.drawable() {
			return fmt.Errorf("a picture has at most %d squares a side, not %d x %d", MaxSide, b.Columns, b.Rows)
		}
		var picture page
		if picture.ok(b.validate()) {
			b.captionedSVG(&picture)
		}
		return picture.writeTo(w)
	default:
		return fmt.Errorf("a board cannot be written as %q", format)
	}
}

func (b Board) drawable() bool { return max(b.Columns, b.Rows) <= MaxSide }

func (b Board) validate() error {
	if b.Columns < 1 || b.Rows < 1 {
		return fmt.Errorf("a board of %d x %d has no squares", b.Columns, b.Rows)
	}
	squares := slices.Concat(b.Path, b.Barrier)
	for _, piece := range b.Pieces {
		if !unicode.IsPrint(piece.Mark) {
			return fmt.Errorf("the mark %q cannot be printed", piece.Mark)
		}
		squares = append(squares, piece.Square)
	}
	for _, s := range squares {
		if s.Column < 1 || s.Column > b.Columns || s.Row < 1 || s.Row > b.Rows {
			return fmt.Errorf("square (%d, %d) is off the %d x %d board", s.Column, s.Row, b.Columns, b.Rows)
		}
	}
	return nil
}

func (b Board) rowLabel(row int) int {
	if b.Matrix {
		return b.Rows + 1 - row
	}
	return row
}

// diagram draws a valid board in characters, top row first.
func (b Board) diagram() string {
	const widestSpaced = 40 // more columns fit the page only without spaces
	const startLabel, goalLabel = "start > ", " < goal"
	space, margin := " ", ""
	if b.Columns > widestSpaced {
		space = ""
	}
	if b.Route {
		margin = strings.Repeat(" ", len(startLabel))
	}
	digits := len(strconv.Itoa(b.Rows))

	var out strings.Builder
	for i, marks := range slices.Backward(b.marks()) {
		row, before, after := i+1, margin, ""
		if b.Route && row == 1 {
			before = startLabel
		}
		if b.Route && row == b.Rows {
			after = goalLabel
		}
		fmt.Fprintf(&out, "%s%*d | %s%s\n", before, digits, b.rowLabel(row), strings.Join(marks, space), after)
	}
	margin += strings.Repeat(" ", digits)
	fmt.Fprintf(&out, "%s +%s\n", margin, strings.Repeat("-", b.Columns*(1+len(space))+1-len(space)))
	for _, line := range columnLabels(b.Columns) {
		fmt.Fprintf(&out, "%s   %s\n", margin, strings.Join(line, space))
	}
	return out.String()
}

// marks returns what each square shows, by row and then column.
func (b Board) marks() [][]string {
	marks := make([][]string, b.Rows)
	for i := range marks {
		marks[i] = slices.Repeat([]string{"."}, b.Columns)
	}
	for _, s := range b.Path {
		marks[s.Row-1][s.Column-1] = "*"
	}
	for _, p := range b.Pieces {
		marks[p.Row-1][p.Column-1] = string(p.Mark)
	}
	for _, s := range b.Barrier {
		marks[s.Row-1][s.Column-1] = "#"
	}
	return marks
}

// columnLabels returns the numbers 1..columns written vertically, with one line for each digit place.
func columnLabels(columns int) [][]string {
	lines := make([][]string, len(strconv.Itoa(columns)))
	for column := 1; column <= columns; column++ {
		for i, digit := range fmt.Sprintf("%*d", len(lines), column) {
			lines[i] = append(lines[i], string(digit))
		}
	}
	return lines
}
