package guess

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/formula/internal/typeset"
)

// formula returns the fit as a line of an OEIS entry, such as
//
//	(n+1)*a(n) = 2*(2*n-1)*a(n-1) for n >= 1, with a(0) = 1.
func (f *fit) formula() string {
	line := fmt.Sprintf("%s for n >= %d", f.text(), f.first+f.start)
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

// text returns the equation with its newest term as a(n), on the left.
func (f *fit) text() string {
	n := typeset.Variable{Name: "n"}
	l, free := f.operator.Shift(int64(-f.order())), f.added.Shift(number(-f.order()))
	if f.isPolynomial() {
		return "a(n) = " + typeset.Quotient(n.Factored(free), n.Factored(l.Lead()))
	}
	var right []string
	for i, c := range slices.Backward(l[:f.order()]) {
		right = append(right, typeset.Product(n.Factored(c.Neg()), fmt.Sprintf("a(n-%d)", f.order()-i)))
	}
	return typeset.Product(n.Factored(l.Lead()), "a(n)") + " = " + typeset.Sum(append(right, n.Monomials(free)...)...)
}

// generatingFunction returns the sum of a(n) x^n as a fraction. The coefficients must be
// constant, and the first index not negative.
func (f *fit) generatingFunction(ctx context.Context) (string, error) {
	below := poly.New(apply(reciprocal(f.homogeneous()), f.balance)...)
	above, err := f.lowProduct(ctx, below, f.startingValues())
	if err != nil || len(above) == 0 {
		return "0", err
	}
	common := poly.New(new(big.Int).GCD(nil, nil, above.Content(), below.Content()))
	x, zeros := typeset.Variable{Name: "x", IsSeries: true}, f.leadingZeros()
	factors := slices.Insert(x.Factors(above[zeros:].Over(common)), 1, typeset.Power("x", f.first+zeros))
	return typeset.Quotient(typeset.Product(factors...), x.Factored(below.Over(common))), nil
}
