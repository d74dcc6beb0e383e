package guess

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/poly"
)

// formula returns the fit as a line of an OEIS entry, such as
//
//	(n+1)*a(n) = 2*(2*n-1)*a(n-1) for n >= 1, with a(0) = 1.
func (f *fit) formula() string {
	line := fmt.Sprintf("%s for n >= %d", f.equation(), f.first+f.start)
	if f.start > 0 {
		line += ", with " + f.prefix(f.start).values()
	}
	return line + f.end()
}

// values returns, say, "a(0) = a(1) = 1, a(2) = 2".
func (s sequence) values() string {
	var values []string
	chain := ""
	for i, term := range s.terms {
		chain += fmt.Sprintf("a(%d) = ", s.first+i)
		if i == len(s.terms)-1 || term.Cmp(s.terms[i+1]) != 0 {
			values, chain = append(values, chain+term.String()), ""
		}
	}
	return strings.Join(values, ", ")
}

// equation returns the rule with its newest term as a(n), on the left.
func (f *fit) equation() string {
	l, free := f.rule.Operator.Shift(int64(-f.order())), f.rule.Added.Shift(number(-f.order()))
	if isPolynomial(f.rule) {
		return "a(n) = " + quotient(inN.factored(free), inN.factored(l.Lead()))
	}
	var right []product
	for i, c := range slices.Backward(l[:f.order()]) {
		if len(c) > 0 {
			right = append(right, inN.factored(c.Neg()).times(fmt.Sprintf("a(n-%d)", f.order()-i)))
		}
	}
	right = append(right, inN.monomials(free)...)
	return inN.factored(l.Lead()).times("a(n)").String() + " = " + sum(right, " ")
}

// A product is a number times factors, each of which can stand between two * signs.
type product struct {
	number  *big.Int
	factors []string
}

func (p product) times(factor string) product {
	return product{p.number, append(slices.Clip(p.factors), factor)}
}

func (p product) isOne() bool { return len(p.factors) == 0 && p.number.Cmp(number(1)) == 0 }

func (p product) String() string {
	text := strings.Join(slices.Concat([]string{p.number.String()}, p.factors), "*")
	if rest, found := strings.CutPrefix(text, "-1*"); found {
		return "-" + rest
	}
	return strings.TrimPrefix(text, "1*")
}

// sum joins the products, with the gap on each side of a sign.
func sum(products []product, gap string) string {
	if len(products) == 0 {
		return "0"
	}
	var text strings.Builder
	text.WriteString(products[0].String())
	for _, p := range products[1:] {
		sign := "+"
		magnitude, negative := strings.CutPrefix(p.String(), "-")
		if negative {
			sign = "-"
		}
		text.WriteString(gap + sign + gap + magnitude)
	}
	return text.String()
}

// quotient returns above/below, where the number of below is positive.
func quotient(above, below product) string {
	switch {
	case below.isOne():
		if text := above.String(); strings.LastIndex(text, "(") == 0 && strings.HasSuffix(text, ")") {
			return text[1 : len(text)-1]
		}
		return above.String()
	case len(below.factors) == 0 || len(below.factors) == 1 && below.number.Cmp(number(1)) == 0:
		return fmt.Sprintf("%s/%s", above, below)
	default:
		return fmt.Sprintf("%s/(%s)", above, below)
	}
}

func power(base string, exponent int) string {
	if exponent == 1 {
		return base
	}
	return fmt.Sprintf("%s^%d", base, exponent)
}

// A variable has its own habits: n^2 + 1 starts with its highest power, and 1 + x^2 with its lowest.
type variable string

const (
	inN variable = "n"
	inX variable = "x"
)

// monomials returns the terms of p that are not zero, in the variable's order.
func (v variable) monomials(p poly.Poly) (monomials []product) {
	for exponent, coefficient := range p {
		monomial := product{number: coefficient}
		if exponent > 0 {
			monomial = monomial.times(power(string(v), exponent))
		}
		if coefficient.Sign() != 0 {
			monomials = append(monomials, monomial)
		}
	}
	if v == inN {
		slices.Reverse(monomials)
	}
	return monomials
}

// factored returns p as a number times its linear factors times the rest, each factor with a
// positive first term.
func (v variable) factored(p poly.Poly) product {
	if p.Degree() < 1 {
		return product{number: p.Coefficient(0)}
	}
	// Beyond these sizes the search for roots takes long, and nobody reads the factors.
	const maxDegree, maxBits = 24, 64
	var factors []poly.Factor
	if p.Degree() <= maxDegree && p.Bits() <= maxBits {
		factors, p = p.LinearFactors()
	}
	slices.SortStableFunc(factors, func(a, b poly.Factor) int {
		return cmp.Or(a.Slope.Cmp(b.Slope), a.Offset.CmpAbs(b.Offset), a.Offset.Cmp(b.Offset))
	})
	result := product{number: p.Content()}
	for _, factor := range factors {
		result = v.multiply(result, poly.New(factor.Offset, factor.Slope), factor.Power)
	}
	return v.multiply(result, p.Primitive(), 1)
}

// multiply returns the product times factor^exponent. The factor's coefficients are coprime.
func (v variable) multiply(p product, factor poly.Poly, exponent int) product {
	if v.monomials(factor)[0].number.Sign() < 0 {
		factor = factor.Neg()
		if exponent%2 == 1 {
			p.number = new(big.Int).Neg(p.number)
		}
	}
	if factor.Degree() == 0 {
		return p
	}
	monomials, gap := v.monomials(factor), " "
	if len(monomials) == 1 {
		return p.times(power(string(v), factor.Degree()*exponent))
	}
	if factor.Degree() == 1 && v == inN {
		gap = ""
	}
	return p.times(power("("+sum(monomials, gap)+")", exponent))
}
