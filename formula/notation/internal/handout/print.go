package handout

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// An index is the name of the variable in which polynomials are printed.
type index string

// sum joins parts, each of which may start with a minus sign. Empty parts are 0.
func sum(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" || part == "0" })
	if len(parts) == 0 {
		return "0"
	}
	return strings.ReplaceAll(strings.Join(parts, " + "), " + -", " - ")
}

// product joins factors, of which the first may be a signed number. Empty factors are 1.
func product(factors ...string) string {
	factors = slices.DeleteFunc(factors, func(factor string) bool { return factor == "" || factor == "1" })
	switch {
	case len(factors) == 0:
		return "1"
	case slices.Contains(factors, "0"):
		return "0"
	case factors[0] == "-1" && len(factors) > 1:
		return "-" + strings.Join(factors[1:], "*")
	}
	return strings.Join(factors, "*")
}

// operand puts brackets round a text that has one of the given operators.
func operand(text, operators string) string {
	if strings.ContainsAny(text, operators) {
		return "(" + text + ")"
	}
	return text
}

func quotient(numerator, denominator string) string {
	if denominator == "1" {
		return numerator
	}
	return numerator + "/" + denominator
}

func power(base string, exponent int) string {
	switch exponent {
	case 0:
		return ""
	case 1:
		return base
	}
	return base + "^" + operand(fmt.Sprint(exponent), "-")
}

func (n index) linear(x hyper.Linear) string {
	return n.expanded(hyper.Product(x))
}

func (n index) plus(c int64) string { return n.linear(hyper.Linear{N: 1, C: c}) }

// expanded returns a polynomial term by term, with the powers of k last.
func (n index) expanded(p hyper.Poly) string {
	var parts []string
	for degree := p.Degree(); degree >= 0; degree-- {
		for i := range min(len(p), degree+1) {
			parts = append(parts, product(p[i].Coefficient(degree-i).String(), power(string(n), degree-i), power("k", i)))
		}
	}
	return sum(parts...)
}

// factored returns a polynomial as a product, with its linear factors if it is short.
func (n index) factored(p poly.Poly) string {
	const short, small = 10, 64
	if p.Degree() < 1 {
		return p.Coefficient(0).String()
	}
	parts, rest := []string{p.Content().String()}, p.Primitive()
	if p.Degree() <= short && rest.Bits() <= small {
		var factors []poly.Factor
		factors, rest = rest.LinearFactors()
		for _, f := range factors {
			parts = append(parts, power(operand(n.expanded(hyper.Poly{poly.New(f.Offset, f.Slope)}), " "), f.Power))
		}
	}
	return product(append(parts, operand(n.expanded(hyper.Poly{rest}), " "))...)
}

// term returns a product of atoms, in which (c)_x is c(c+1)...(c+x-1).
func (n index) term(t hyper.Term) string {
	above, below := []string{operand(n.expanded(t.Poly), " ")}, []string{}
	if len(t.Poly) == 1 {
		above[0] = n.factored(t.Poly[0])
	}
	for i := 0; i < len(t.Atoms); {
		a, count := t.Atoms[i], 0
		for ; i < len(t.Atoms) && t.Atoms[i] == a; i++ {
			count++
		}
		x := operand(n.linear(a.Arg), " *-")
		text := x + "!"
		if a.Step == 0 {
			text = operand(fmt.Sprint(a.Start), "-") + "^" + x
		} else if a.Step > 1 {
			text = fmt.Sprintf("(%d^%s*Pochhammer(%d/%[1]d, %[4]s))", a.Step, x, a.Start, n.linear(a.Arg))
		}
		if text = power(text, count); a.Inverse {
			below = append(below, text)
		} else {
			above = append(above, text)
		}
	}
	if len(t.Poly) == 0 || len(below) < 2 {
		return quotient(product(above...), product(below[:min(len(below), len(t.Poly))]...))
	}
	return quotient(product(above...), "("+product(below...)+")")
}

// applied returns an operator at a sequence, highest index first. The format has a %s for the index.
func (n index) applied(l []poly.Poly, format string) string {
	var parts []string
	for i, c := range slices.Backward(l) {
		parts = append(parts, product(n.factored(c), fmt.Sprintf(format, n.plus(int64(i)))))
	}
	return sum(parts...)
}

// polynomial returns one in symbols, with the variable of its coefficients moved by a shift.
func (n index) polynomial(p holonomic.Polynomial, shift int64, name func(symbol int) string) string {
	var parts []string
	for _, t := range p {
		c := t.Coefficient.Shift(big.NewInt(shift))
		factors := []string{n.factored(c.Above)}
		for _, y := range t.Monomial {
			factors = append(factors, power(name(y.Symbol), y.Exponent))
		}
		denominator := n.factored(c.Below)
		if strings.Contains(denominator, "*") && (denominator[0] != '(' || strings.Count(denominator, "(") > 1) {
			denominator = "(" + denominator + ")"
		}
		parts = append(parts, quotient(product(factors...), denominator))
	}
	return sum(parts...)
}
