package scan

import (
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/openchess.git/formula/notation/internal/expr"
	"example.com/openchess.git/internal/decimal"
	"example.com/openchess.git/internal/limit"
)

// MaxDigits bounds the length of a numeral.
const MaxDigits = 1_000_000

// Number is [Formula] for a number of the command line. Its digits may come in groups, as in 1,000,003.
func Number(text string) []Token {
	s := &scanner{text: text, isNumber: true}
	s.scan(0, len(text))
	return s.tokens
}

// numeral takes digits, perhaps as in 1.5e9, and returns their length.
func (s *scanner) numeral(at int, text string) int {
	digits, rest := wrappedDigits(text)
	if s.isNumber {
		digits, rest = groupedDigits(at, text)
	}
	fraction := ""
	if after, found := strings.CutPrefix(rest, "."); found && (s.isNumber || leading(after, isDigit) != "") {
		fraction, rest = wrappedDigits(after)
		if s.isNumber && !strings.HasPrefix(rest, "e") && !strings.HasPrefix(rest, "E") {
			Failf(at, "it has a decimal point; write a whole number, with any groups of digits as in 1,000")
		}
	}
	if len(digits)+len(fraction) > MaxDigits+1 {
		Fail(at, limit.Errorf("it has more than a million digits"))
	}
	exponent, rest := s.powerOfTen(rest)
	exponent.Sub(exponent, big.NewInt(int64(len(fraction))))
	length := len(text) - len(rest)
	t := s.emit(digits+fraction, at, at+length)
	t.Text, t.Number = text[:length], scaled(t.Number, exponent)
	return length
}

// scaled returns the tree of a number times 10^exponent.
func scaled(number *expr.Node, exponent *big.Int) *expr.Node {
	if exponent.Sign() == 0 {
		return number
	}
	at, operation := number.At, expr.Multiply
	if exponent.Sign() < 0 {
		operation = expr.Divide
	}
	size := &expr.Node{Kind: expr.Number, At: at, Value: new(big.Int).Abs(exponent)}
	return expr.New(operation, at, number, expr.New(expr.Power, at, expr.Integer(at, 10), size))
}

// wrappedDigits reads digits that may go on after a backslash and a line break, as bc prints them.
func wrappedDigits(text string) (digits, rest string) {
	var lines []string
	for {
		line := leading(text, isDigit)
		lines, rest = append(lines, line), text[len(line):]
		text = strings.TrimPrefix(strings.TrimPrefix(rest, "\\\r\n"), "\\\n")
		if leading(text, isDigit) == "" {
			return strings.Join(lines, ""), rest
		}
	}
}

// powerOfTen reads what may follow digits, such as e9. It returns 0 for nothing.
// In a formula it takes no sign, because 2e-1 may speak of Euler's number.
func (s *scanner) powerOfTen(text string) (exponent *big.Int, rest string) {
	if !strings.HasPrefix(text, "e") && !strings.HasPrefix(text, "E") {
		return new(big.Int), text
	}
	rest, sign := text[1:], ""
	if s.isNumber {
		sign = leading(rest, func(r rune) bool { return strings.ContainsRune("+-−", r) })
	}
	digits := leading(rest[len(sign):], isDigit)
	if digits == "" || utf8.RuneCountInString(sign) > 1 {
		return new(big.Int), text
	}
	if exponent = decimal.Parse(digits); sign != "" && sign != "+" {
		exponent.Neg(exponent)
	}
	return exponent, rest[len(sign)+len(digits):]
}

// groupedDigits reads digits that may be set apart by commas, apostrophes, spaces or underscores.
func groupedDigits(at int, text string) (digits, rest string) {
	first := leading(text, isDigit)
	groups, rest := []string{first}, text[len(first):]
	onlyUnderscores, inThrees, previous := true, len(first) <= 3 && first[0] != '0', rune(0)
	for {
		separator, size := utf8.DecodeRuneInString(rest)
		if unicode.IsSpace(separator) {
			separator = ' '
		}
		group := leading(rest[size:], isDigit)
		if group == "" || !strings.ContainsRune("_,' ", separator) {
			break
		}
		onlyUnderscores = onlyUnderscores && separator == '_'
		inThrees = inThrees && len(group) == 3 && (previous == 0 || separator == previous)
		groups, rest, previous = append(groups, group), rest[size+len(group):], separator
	}
	if !onlyUnderscores && !inThrees {
		Failf(at, "its digits are not in groups of three; write a whole number such as 1500 or 1,500")
	}
	return strings.Join(groups, ""), rest
}
