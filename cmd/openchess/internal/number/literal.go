package number

import (
	"errors"
	"math/big"
	"strings"

	"example.com/openchess.git/internal/decimal"
)

// IsDigits reports whether text is one or more ASCII digits.
func IsDigits(text string) bool { return text != "" && len(leadingDigits(text)) == len(text) }

func leadingDigits(text string) string {
	i := 0
	for i < len(text) && '0' <= text[i] && text[i] <= '9' {
		i++
	}
	return text[:i]
}

// Ungroup returns the digits of a number in groups of three, such as 1,008,691.
// It reports false if the text is not of that form.
func Ungroup(text, separator string) (string, bool) {
	groups := strings.Split(text, separator)
	for i, group := range groups {
		if !IsDigits(group) || len(group) > 3 || i > 0 && len(group) < 3 {
			return "", false
		}
	}
	return strings.Join(groups, ""), len(groups) > 1 && text[0] != '0'
}

// literal reads digits, perhaps in groups, perhaps as in 1.5e9.
func (p *parser) literal() (*big.Int, error) {
	digits, err := p.groupedDigits()
	if err != nil {
		return nil, err
	}
	fraction := ""
	if after, found := strings.CutPrefix(p.rest, "."); found {
		fraction = leadingDigits(after)
		p.rest = after[len(fraction):]
		if !strings.HasPrefix(strings.ToLower(p.rest), "e") {
			return nil, errors.New("it has a decimal point; write a whole number, with any groups of digits as in 1,000")
		}
	}
	if digits += fraction; len(digits) > MaxDigits+1 {
		return nil, errTooLarge
	}
	exponent, err := p.exponent()
	if err != nil {
		return nil, err
	}
	value := decimal.Parse(digits)
	exponent.Sub(exponent, big.NewInt(int64(len(fraction))))
	scale, err := raise(big.NewInt(10), new(big.Int).Abs(exponent))
	if err != nil {
		return nil, err
	}
	if exponent.Sign() >= 0 {
		return multiply(value, scale)
	}
	if _, remainder := value.QuoRem(value, scale, new(big.Int)); remainder.Sign() != 0 {
		return nil, errors.New("it is not a whole number")
	}
	return value, nil
}

func (p *parser) groupedDigits() (string, error) {
	end := len(leadingDigits(p.rest))
	if end == 0 {
		return "", p.unexpected()
	}
	separator := ""
	for end < len(p.rest) && strings.Contains("_,' ", p.rest[end:end+1]) && leadingDigits(p.rest[end+1:]) != "" {
		separator = p.rest[end : end+1]
		end += 1 + len(leadingDigits(p.rest[end+1:]))
	}
	digits := p.rest[:end]
	p.rest = p.rest[end:]
	if plain := strings.ReplaceAll(digits, "_", ""); IsDigits(plain) {
		return plain, nil
	}
	if plain, ok := Ungroup(digits, separator); ok {
		return plain, nil
	}
	return "", errors.New("its digits are not in groups of three; write a whole number such as 1500 or 1,500")
}

// exponent reads what may follow a literal, such as e9 or E+09. It returns 0 for nothing.
func (p *parser) exponent() (*big.Int, error) {
	if !strings.HasPrefix(p.rest, "e") && !strings.HasPrefix(p.rest, "E") {
		return new(big.Int), nil
	}
	rest, negative := strings.CutPrefix(p.rest[1:], "-")
	if !negative {
		rest = strings.TrimPrefix(rest, "+")
	}
	digits := leadingDigits(rest)
	if digits == "" {
		return nil, p.unexpected()
	}
	p.rest = rest[len(digits):]
	exponent := decimal.Parse(digits)
	if negative {
		exponent.Neg(exponent)
	}
	return exponent, nil
}
