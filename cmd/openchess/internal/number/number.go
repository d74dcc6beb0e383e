// Package number reads whole numbers as people type them: 10^8, 1e9+7, 2**61-1, 1,000,003.
package number

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"example.com/openchess.git/internal/limit"
)

// MaxDigits bounds a number, and each step on the way to it, by about 10^MaxDigits.
const MaxDigits = 1_000_000

const (
	maxBits      = MaxDigits*3322/1000 + 1 // log2(10) < 3.322
	maxOperators = 40
)

var errTooLarge = limit.Errorf("it has more than a million digits")

// Parse evaluates decimal literals joined by + - * and ^, with parentheses.
// A power groups to the right, and may be written ** or in superscript.
func Parse(text string) (*big.Int, error) {
	p := parser{rest: normalise(text)}
	value, err := p.sum()
	if p.skipSpace(); err == nil && p.rest != "" {
		err = p.unexpected()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", Quote(text), err)
	}
	return value, nil
}

// Quote returns a user's text in quotes, cut short if it would swamp a message.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text[:min(len(text), 4*longest+1)]); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return fmt.Sprintf("%q", text)
}

// normalise leaves one spelling for each operator, and one kind of space.
func normalise(text string) string {
	superscripts := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	var out strings.Builder
	raised := false
	for _, r := range strings.NewReplacer("**", "^", "×", "*", "·", "*", "−", "-").Replace(text) {
		digit := slices.Index(superscripts, r)
		if digit >= 0 && !raised {
			out.WriteByte('^')
		}
		if raised = digit >= 0; raised {
			r = '0' + rune(digit)
		}
		if unicode.IsSpace(r) {
			r = ' '
		}
		out.WriteRune(r)
	}
	return out.String()
}

type parser struct {
	rest      string
	operators int
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " ") }

func (p *parser) accept(operator string) bool {
	p.skipSpace()
	rest, found := strings.CutPrefix(p.rest, operator)
	if found {
		p.rest = rest
		p.operators++
	}
	return found
}

func (p *parser) unexpected() error {
	const examples = "write a whole number such as 1000, 10^8 or 2^61-1"
	if p.rest == "" {
		return errors.New("it ends too soon; " + examples)
	}
	return fmt.Errorf("%q is out of place; %s", []rune(p.rest)[0], examples)
}

func (p *parser) sum() (*big.Int, error) {
	sum := new(big.Int)
	for first := true; ; first = false {
		negative := p.accept("-")
		if !negative && !p.accept("+") && !first {
			return sum, nil
		}
		term, err := p.product()
		if err != nil {
			return nil, err
		}
		if negative {
			term.Neg(term)
		}
		sum.Add(sum, term)
	}
}

func (p *parser) product() (*big.Int, error) {
	product, err := p.power()
	for err == nil && p.accept("*") {
		var factor *big.Int
		if factor, err = p.power(); err == nil {
			product, err = multiply(product, factor)
		}
	}
	return product, err
}

func (p *parser) power() (*big.Int, error) {
	base, err := p.atom()
	if err != nil || !p.accept("^") {
		return base, err
	}
	exponent, err := p.power()
	if err != nil {
		return nil, err
	}
	return raise(base, exponent)
}

func (p *parser) atom() (*big.Int, error) {
	if p.operators > maxOperators {
		return nil, limit.Errorf("it has more than %d operators", maxOperators)
	}
	if !p.accept("(") {
		return p.literal()
	}
	value, err := p.sum()
	if err == nil && !p.accept(")") {
		err = p.unexpected()
	}
	return value, err
}

func multiply(a, b *big.Int) (*big.Int, error) {
	if a.BitLen()+b.BitLen() > maxBits+1 {
		return nil, errTooLarge
	}
	return a.Mul(a, b), nil
}

func raise(base, exponent *big.Int) (*big.Int, error) {
	if exponent.Sign() < 0 {
		return nil, errors.New("a negative power is not a whole number")
	}
	mantissa := new(big.Float)
	scale := new(big.Float).SetInt(base).MantExp(mantissa)
	fraction, _ := mantissa.Float64()
	times, _ := exponent.Float64()
	if base.BitLen() > 1 && (float64(scale)+math.Log2(math.Abs(fraction)))*times > maxBits {
		return nil, errTooLarge
	}
	return new(big.Int).Exp(base, exponent, nil), nil
}
