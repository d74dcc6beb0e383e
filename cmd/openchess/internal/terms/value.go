package terms

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.com/openchess.git/cmd/openchess/internal/text"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/internal/decimal"
)

var (
	// typed matches a whole number with what some languages put after it: 70.0, 70L, 70n.
	typed       = text.Pattern(`^([-+]?\d+)(?:[.,]00?|\.0{4,}|[Uu]?LL?|n)$`)
	scientific  = text.Pattern(`^[-+]?[\d.,]+(?:[eE]\+?|[*×x]10\^|\*\^)\d+$`)
	exponential = text.Pattern(`^[-+]?\d(?:\.(\d+))?[eE]\+?(\d\d?)$`)
	// counted matches an index in words: the 5th term, the 5x5 board.
	counted = text.Pattern(`^(\d+)(?:st|nd|rd|th|[x×](\d+))$`)
)

// parseTerm reads a whole number. It refuses one that has lost digits to rounding, such as 1.2E+15.
func parseTerm(written string) (*big.Int, error) {
	if isInteger(written) {
		return parseInteger(written), nil
	}
	if written == "" {
		return nil, errors.New("a cell is empty where a whole number should be")
	}
	if match := typed().FindStringSubmatch(written); match != nil {
		return parseTerm(match[1])
	}
	if match := exponential().FindStringSubmatch(written); match != nil {
		// Every digit is there if the fraction reaches the units, as in NumPy's 4.640000e+02.
		if exponent, _ := strconv.Atoi(match[2]); exponent <= len(match[1]) {
			return notation.Integer(written)
		}
	}
	if scientific().MatchString(written) {
		return nil, fmt.Errorf("%s has been rounded, as by a spreadsheet or floating point, and its digits are lost; "+
			"print the terms as integers, or format their column as text", text.Quote(written))
	}
	return nil, fmt.Errorf("%s is not a whole number", text.Quote(written))
}

// parseIndex reads a whole number, which may be written as on the command line: 10^8.
func parseIndex(written string) (*big.Int, error) {
	n, err := parseTerm(written)
	if err == nil {
		return n, nil
	}
	if match := counted().FindStringSubmatch(written); match != nil && (match[2] == "" || match[2] == match[1]) {
		return parseTerm(match[1])
	}
	if countDigits(written) > 0 && strings.ContainsAny(written, "^*×·eE+⁰¹²³⁴⁵⁶⁷⁸⁹") { // but 1-12 is a range
		if n, err = notation.Integer(strings.NewReplacer("{", "(", "}", ")").Replace(written)); err != nil {
			err = fmt.Errorf("cannot use %s: %w", text.Quote(written), err)
		}
	}
	return n, err
}

func isInteger(written string) bool {
	return text.IsDigits(written) || startsWithAny(written, "+-") && text.IsDigits(written[1:])
}

// parseInteger reads a text for which isInteger holds.
func parseInteger(written string) *big.Int {
	if small, err := strconv.ParseInt(written, 10, 64); err == nil {
		return big.NewInt(small)
	}
	value := decimal.Parse(strings.TrimLeft(written, "+-"))
	if written[0] == '-' {
		value.Neg(value)
	}
	return value
}

// isWhole reports whether a cell is a whole number, though perhaps a rounded one.
func isWhole(written string) bool {
	if isInteger(written) || scientific().MatchString(written) {
		return true
	}
	_, err := parseIndex(written)
	return err == nil
}
