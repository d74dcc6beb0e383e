package board

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/cmd/openchess/internal/text"
)

// A rank is one row of a drawn board.
type rank struct {
	width, pawns int
	column       int  // of the last pawn
	mark         rune // the character that stands for that pawn
}

func (r *rank) add(square rune) {
	r.width++
	if !isEmpty(square) {
		r.pawns, r.column, r.mark = r.pawns+1, r.width, square
	}
}

func isEmpty(square rune) bool { return strings.ContainsRune(".0·", square) }

// gridLines splits the input into the lines of a grid, and returns the squares of each line that has any. A closing
// bracket also ends a line, as in a matrix. So does a space in a one-line grid such as ".P. P.. ..P".
func gridLines(input string) ([]string, error) {
	endsLine := func(r rune) bool { return r == '\n' || r == '\r' || r == ']' || r == '}' }
	isOneLine := !strings.ContainsFunc(strings.TrimFunc(input, endsLine), endsLine)
	if isOneLine && strings.ContainsAny(input, ".0") && strings.IndexFunc(input, isSeparator) > 1 {
		endsLine = func(r rune) bool { return isSeparator(r) || r == ']' || r == '}' }
	}
	squareOrNothing := func(r rune) rune {
		if isSeparator(r) || r == '[' || r == '{' || r == '\uFE0E' || r == '\uFE0F' { // the last two pick a glyph's style
			return -1
		}
		return r
	}
	return collect(func(yield func(string) bool) {
		for line := range strings.FieldsFuncSeq(input, endsLine) {
			if squares := strings.Map(squareOrNothing, line); squares != "" && !yield(squares) {
				return
			}
		}
	})
}

// isGrid tells a grid from a list of rows. From n = 3 on, a list has at least three different digits, and a grid does
// not.
func isGrid(lines []string) bool {
	squares := strings.Join(lines, "")
	digits := 0
	for digit := '1'; digit <= '9'; digit++ {
		if strings.ContainsRune(squares, digit) {
			digits++
		}
	}
	if len(lines) == 1 {
		return digits == 0 && (strings.ContainsAny(squares, ".·") || utf8.RuneCountInString(squares) == 1 && squares != "0")
	}
	if strings.Count(squares, ".")+strings.Count(squares, "·") > len(squares)/3 {
		return true
	}
	return digits <= 1 && len(squares) > 2
}

func readGrid(lines []string) (Reading, error) {
	ranks := make([]rank, len(lines))
	for i, line := range lines {
		for _, square := range line {
			ranks[i].add(square)
		}
	}
	return fromRanks(ranks, "a grid", "line")
}

// readFEN ignores the fields after the placement. Dots, or zeros and ones, between slashes are a grid.
func readFEN(input string) (Reading, error) {
	parts, err := collect(strings.SplitSeq(input, "/"))
	if err != nil {
		return Reading{}, err
	}
	last := strings.Fields(parts[len(parts)-1])
	if len(last) > 1 && (last[1] == "w" || last[1] == "b") {
		parts[len(parts)-1] = last[0]
	}
	if lines, err := gridLines(strings.Join(parts, "\n")); err == nil && strings.Trim(strings.Join(lines, ""), "01") == "" {
		return readGrid(lines)
	}
	ranks := make([]rank, len(parts))
	for i, part := range parts {
		rest := strings.Join(strings.Fields(part), "")
		if rest == "" {
			return Reading{}, fmt.Errorf("part %d of a FEN placement is empty; take out the slash that is too many", i+1)
		}
		for rest != "" {
			digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
			if digits == "" {
				square, size := utf8.DecodeRuneInString(rest)
				ranks[i].add(square)
				rest = rest[size:]
				continue
			}
			empty, err := strconv.Atoi(digits)
			if err != nil || digits[0] == '0' || empty > MaxColumns || ranks[i].width > MaxColumns {
				return Reading{}, fmt.Errorf("part %d of a FEN placement: %s is not a count of empty squares", i+1, text.Quote(digits))
			}
			ranks[i].width += empty
			rest = rest[len(digits):]
		}
	}
	return fromRanks(ranks, "a FEN placement", "part")
}

// fromRanks makes a position from ranks, the top one first. Its errors number them in the order that the user wrote.
func fromRanks(ranks []rank, form, part string) (Reading, error) {
	n := len(ranks)
	if n > MaxColumns {
		return Reading{}, errTooLarge
	}
	fail := func(i int, format string, args ...any) (Reading, error) {
		return Reading{}, fmt.Errorf("%s %d of %s: %s", part, i+1, form, fmt.Sprintf(format, args...))
	}
	rows := make([]int, n)
	for i, r := range ranks {
		if r.width != n {
			return fail(i, "its width is %d, but the height is %d; the board must be square, not ragged", r.width, n)
		}
		if r.pawns != 1 {
			return fail(i, "it has %d pawns, and each row needs one; write empty squares as . or 0", r.pawns)
		}
		if mark, first := r.mark, ranks[0].mark; unicode.ToLower(mark) != unicode.ToLower(first) {
			return fail(i, "its pawn is %q, but the first is %q; use one mark", mark, first)
		}
		column := r.column
		if rows[column-1] != 0 {
			return fail(i, "column %d is repeated: it has a pawn in %s %d already", column, part, n+1-rows[column-1])
		}
		rows[column-1] = n - i
	}
	position, err := brute.NewPosition(rows)
	return Reading{position, form + ", top row first"}, err
}
