// Package typeset writes polynomials, and sums, products and quotients of texts, as an OEIS entry would:
// with no factor of 1, no part that is 0, and only the brackets that are needed.
package typeset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/poly"
)

// Sum joins parts, each of which may start with a minus sign.
func Sum(parts ...string) string {
	return cmp.Or(strings.ReplaceAll(strings.Join(without("0", parts), " + "), " + -", " - "), "0")
}

// Product joins factors, of which the first may start with a minus sign.
func Product(factors ...string) string {
	factors = without("1", factors)
	switch {
	case len(factors) == 0:
		return "1"
	case len(factors) == 1:
		return factors[0]
	case slices.Contains(factors, "0"):
		return "0"
	}
	for i, factor := range factors {
		factors[i] = bracket(factor, "+-")
	}
	if factors[0] == "-1" {
		return "-" + strings.Join(factors[1:], "*")
	}
	return strings.Join(factors, "*")
}

// Quotient returns above/below.
func Quotient(above, below string) string {
	if below == "1" || above == "0" {
		return above
	}
	return bracket(above, "+-") + "/" + bracket(below, "+-*/")
}

// Power returns base^exponent.
func Power(base string, exponent int) string {
	switch exponent {
	case 0:
		return "1"
	case 1:
		return base
	}
	return Operand(base) + "^" + Operand(fmt.Sprint(exponent))
}

// Operand returns a text in a form that can stand beside any operator.
func Operand(text string) string {
	if text[0] == '-' {
		return "(" + text + ")"
	}
	return bracket(text, "+-*/^")
}

// bracket puts brackets round a text that has one of the operators outside its own. A sign in front does not count.
func bracket(text, operators string) string {
	depth := 0
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case depth == 0 && i > 0 && strings.ContainsRune(operators, r):
			return "(" + text + ")"
		}
	}
	return text
}

func without(neutral string, texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == neutral })
}

// A Variable is an index, whose polynomials start with their highest power, as n^2 + 1 does,
// or that of a series, whose polynomials start with their lowest, as 1 + x^2 does.
type Variable struct {
	Name     string
	IsSeries bool
}

// Monomials returns the terms of p that are not zero, in the variable's order.
func (v Variable) Monomials(p poly.Poly) (monomials []string) {
	for exponent, c := range p {
		if c.Sign() != 0 {
			monomials = append(monomials, Product(c.String(), Power(v.Name, exponent)))
		}
	}
	if !v.IsSeries {
		slices.Reverse(monomials)
	}
	return monomials
}

// Expanded returns p as a sum. A linear form in an index has no spaces.
func (v Variable) Expanded(p poly.Poly) string {
	text := Sum(v.Monomials(p)...)
	if p.Degree() == 1 && !v.IsSeries {
		return strings.ReplaceAll(text, " ", "")
	}
	return text
}

// Sign returns 1 or -1, whichever times p starts with no minus sign.
func (v Variable) Sign(p poly.Poly) poly.Poly {
	if v.Expanded(p)[0] == '-' {
		return poly.Of(-1)
	}
	return poly.Of(1)
}

// Factored returns p as the product of its [Variable.Factors].
func (v Variable) Factored(p poly.Poly) string { return Product(v.Factors(p)...) }

// Factors returns a number, the linear factors of p and the rest. Only the number may start with a minus sign.
func (v Variable) Factors(p poly.Poly) []string {
	// Beyond these sizes the search for roots takes long, and nobody reads the factors.
	const maxDegree, maxBits = 24, 64
	if p.Degree() < 1 {
		return []string{p.Coefficient(0).String()}
	}
	var linear []poly.Factor
	if p.Degree() <= maxDegree && p.Bits() <= maxBits {
		linear, p = p.LinearFactors()
	}
	slices.SortStableFunc(linear, func(a, b poly.Factor) int {
		return cmp.Or(a.Slope.Cmp(b.Slope), a.Offset.CmpAbs(b.Offset), a.Offset.Cmp(b.Offset))
	})
	number := poly.New(p.Content())
	var factors []string
	take := func(factor poly.Poly, exponent int) {
		sign := v.Sign(factor)
		number, factors = number.Mul(sign.Pow(exponent)), append(factors, Power(v.Expanded(factor.Mul(sign)), exponent))
	}
	for _, f := range linear {
		take(poly.New(f.Offset, f.Slope), f.Power)
	}
	take(p.Primitive(), 1)
	return append([]string{number[0].String()}, factors...)
}
