package terms

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"example.com/openchess.git/cmd/openchess/internal/number"
	"example.com/openchess.git/internal/decimal"
)

// A row is a line, less its comment, split into cells.
type row struct {
	text  string   // without brackets, or space at either end
	cells []string // none is empty

	delimited     bool // whether a cell may hold commas and spaces
	semicolons    bool // then a point groups digits, as where a comma is the decimal mark
	opens, closes bool // a bracket
	continues     bool // ends in a comma
	hasGap        bool // an empty cell stood between two others
}

func splitRow(line string) row {
	var r row
	line = strings.TrimSpace(strings.ReplaceAll(line, "−", "-"))
	if label, list, found := strings.Cut(line, "="); found {
		line = unlabel(label, strings.TrimSpace(list), line)
	}
	if r.opens = strings.IndexAny(line, "([{") == 0; r.opens {
		line = line[1:]
	}
	if unclosed := strings.TrimRight(line, ";."); strings.ContainsAny(unclosed[max(0, len(unclosed)-1):], ")]}") && !isText(line) {
		line, r.closes = unclosed[:len(unclosed)-1], true
	}
	line = strings.TrimSpace(strings.TrimRight(line, ".… "))
	r.text, r.continues = line, strings.HasSuffix(line, ",")

	r.cells = r.split()
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimFunc(cell, func(c rune) bool { return unicode.IsSpace(c) || c == '"' || c == '\'' })
	}
	isFull := func(cell string) bool { return cell != "" }
	r.cells = r.cells[max(0, slices.IndexFunc(r.cells, isFull)):]
	for len(r.cells) > 0 && !isFull(r.cells[len(r.cells)-1]) {
		r.cells = r.cells[:len(r.cells)-1]
	}
	r.hasGap = slices.Contains(r.cells, "")
	r.cells = slices.DeleteFunc(r.cells, func(cell string) bool { return cell == "" })
	return r
}

// unlabel reads "f(5) = 70" as a pair and "f = [0, 0, 2]" as a list, and leaves other lines alone.
func unlabel(label, rest, line string) string {
	_, inside, _ := strings.Cut(strings.TrimSpace(label), "(")
	if index, found := strings.CutSuffix(inside, ")"); found && number.IsDigits(index) && !isText(rest) {
		return index + "\t" + strings.TrimRight(rest, ",;")
	}
	if strings.IndexAny(rest, "[{") == 0 {
		return rest
	}
	return line
}

func (r *row) split() []string {
	for _, delimiter := range "\t;|:," {
		quoted := strings.Contains(r.text, `"`)
		if !strings.ContainsRune(r.text, delimiter) || delimiter == ',' && !quoted {
			continue
		}
		if delimiter == '\t' && strings.Contains(r.text, ",\t") {
			continue
		}
		r.delimited, r.semicolons = true, delimiter == ';'
		if !quoted {
			return strings.Split(r.text, string(delimiter))
		}
		reader := csv.NewReader(strings.NewReader(r.text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, true
		if cells, err := reader.Read(); err == nil {
			return cells
		}
	}
	// Words are cells; so are the parts of a lone word between its commas.
	isBreak := func(c rune) bool { return c == ' ' || c == '\t' }
	words := strings.FieldsFunc(strings.ReplaceAll(r.text, " ,", ","), isBreak)
	if len(words) == 1 && !strings.Contains(words[0], ",") {
		return strings.Fields(words[0]) // a no-break space may part the only two cells
	}
	if len(words) == 1 {
		return strings.Split(words[0], ",")
	}
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, ",")
	}
	return words
}

func (r row) isBlank() bool { return len(r.cells) == 0 && !r.opens }

// isText reports whether a cell does not even begin as a number does.
func isText(cell string) bool {
	cell = strings.TrimLeft(cell, `+-([{"' `)
	return cell != "" && !number.IsDigits(cell[:1]) && !strings.ContainsAny(cell[:1], ")]}")
}

func (r row) quote() string { return number.Quote(r.text) }

// ungroup returns the digits of a number whose groups are parted by one of the separators.
func ungroup(digits, separators string) (string, bool) {
	for _, separator := range separators {
		if plain, ok := number.Ungroup(digits, string(separator)); ok {
			return plain, true
		}
	}
	return "", false
}

const groupSeparators = ",_'’ \u00a0\u2009\u202f"

func isGrouped(cell string) bool {
	_, ok := ungroup(strings.TrimPrefix(cell, "-"), groupSeparators)
	return ok
}

// rounded returns an error for the first cell in scientific notation.
func (r row) rounded() error {
	for _, cell := range r.cells {
		mantissa, exponent, found := strings.Cut(strings.ToUpper(cell), "E")
		isMantissa := mantissa != "" && strings.Trim(mantissa, "-0123456789.,") == ""
		if found && isMantissa && number.IsDigits(strings.TrimLeft(exponent, "+")) {
			return fmt.Errorf("%s has been rounded, as a spreadsheet does, and its digits are lost; "+
				"format the column as text before you enter the terms", number.Quote(cell))
		}
	}
	return nil
}

// integer reads a cell, which may have groups of digits, or one or two zeros as decimals.
func (r row) integer(cell string) (*big.Int, error) {
	digits, negative := strings.CutPrefix(cell, "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	separators, noughts := groupSeparators, []string{".00", ".0"}
	if r.semicolons {
		separators, noughts = separators+".", append(noughts, ",00", ",0")
	}
	for _, nought := range noughts {
		digits = strings.TrimSuffix(digits, nought)
	}
	if !number.IsDigits(digits) {
		var ok bool
		if digits, ok = ungroup(digits, separators); !ok {
			return nil, cmp.Or(r.rounded(), fmt.Errorf("%s is not a whole number", number.Quote(cell)))
		}
	}
	value := decimal.Parse(digits)
	if negative {
		value.Neg(value)
	}
	return value, nil
}
