package handout

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/certify"
	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/typeset"
)

// A printer writes polynomials in a variable and, if they are those of a sum, in the sum's own variable.
type printer struct {
	typeset.Variable
	k string
}

func (p printer) linear(x hyper.Linear) string {
	return strings.ReplaceAll(p.expanded(hyper.Product(x)), " ", "")
}

func (p printer) plus(c int64) string { return p.linear(hyper.Linear{N: 1, C: c}) }

// expanded returns a polynomial term by term, with the powers of k last.
func (p printer) expanded(q hyper.Poly) string {
	var parts []string
	for degree := q.Degree(); degree >= 0; degree-- {
		for i := range min(len(q), degree+1) {
			c := q[i].Coefficient(degree - i)
			parts = append(parts, typeset.Product(c.String(), typeset.Power(p.Name, degree-i), typeset.Power(p.k, i)))
		}
	}
	return typeset.Sum(parts...)
}

func (p printer) term(t hyper.Term) string {
	above, below := []string{p.expanded(t.Poly)}, []string{}
	if len(t.Poly) == 1 {
		above[0] = p.Factored(t.Poly[0])
	}
	for i := 0; i < len(t.Atoms); {
		a, count := t.Atoms[i], 0
		for ; i < len(t.Atoms) && t.Atoms[i] == a; i++ {
			count++
		}
		x := typeset.Operand(p.linear(a.Arg))
		text := x + "!"
		if a.Step == 0 {
			text = typeset.Operand(fmt.Sprint(a.Start)) + "^" + x
		} else if a.Step > 1 {
			text = fmt.Sprintf("%d^%s*Pochhammer(%d/%[1]d, %[4]s)", a.Step, x, a.Start, p.linear(a.Arg))
		}
		if text = typeset.Power(text, count); a.Inverse {
			below = append(below, text)
		} else {
			above = append(above, text)
		}
	}
	return typeset.Quotient(typeset.Product(above...), typeset.Product(below...))
}

// applied returns an operator at a sequence, highest index first. The format has a %s for the index.
func (p printer) applied(l []poly.Poly, format string) string {
	var parts []string
	for i, c := range slices.Backward(l) {
		parts = append(parts, typeset.Product(p.Factored(c), fmt.Sprintf(format, p.plus(int64(i)))))
	}
	return typeset.Sum(parts...)
}

// recurrence says that an operator takes a sequence to 0 on a range. Both are moved up by a shift.
func (p printer) recurrence(l holonomic.Operator, sequence string, r certify.Range, shift int64) string {
	text := fmt.Sprintf("%s = 0  for %s >= %d", p.applied(l.Shift(-shift), sequence+"(%s)"), p.Name, r.From+shift)
	separator := ", except " + p.Name + " = "
	for _, e := range r.Except {
		text, separator = fmt.Sprint(text, separator, e+shift), ", "
	}
	return text
}

// polynomial returns one in symbols, with the variable of its coefficients moved by a shift.
func (p printer) polynomial(q holonomic.Polynomial, shift int64, name func(symbol int) string) string {
	var parts []string
	for _, t := range q {
		c := t.Coefficient.Shift(big.NewInt(shift))
		sign := p.Sign(c.Below)
		factors := p.Factors(c.Above.Mul(sign))
		for _, y := range t.Monomial {
			factors = append(factors, typeset.Power(name(y.Symbol), y.Exponent))
		}
		parts = append(parts, typeset.Quotient(typeset.Product(factors...), p.Factored(c.Below.Mul(sign))))
	}
	return typeset.Sum(parts...)
}
