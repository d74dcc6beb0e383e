package certify

import (
	"context"
	"maps"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/hyper"
	"example.com/openchess.git/formula/internal/poly"
)

// series confirms the differential equation of a generating function, and returns the operator of its terms.
func series(ctx context.Context, from *hyper.Threshold, s *holonomic.Series) ([]poly.Poly, error) {
	for symbol, y := range s.Extension {
		relation := holonomic.Sum(holonomic.Term{Coefficient: poly.Of(-1).Ratio(), Monomial: powerOf(symbol, y.Degree)})
		if y.Degree > 0 && len(derivative(s.Extension, relation.Add(y.Power))) > 0 {
			return nil, rejected("the derivative of a root does not fit its equation")
		}
	}
	rest, value := holonomic.Rational(s.Right.Neg().Ratio()), s.Value
	for i, weight := range s.Equation {
		if err := ctx.Err(); err != nil {
			return nil, err
		} else if i > 0 {
			value = derivative(s.Extension, value)
		}
		rest = rest.Add(value.Scale(weight.Ratio()))
	}
	if !isOperator(s.Equation) || len(reduced(s.Extension, rest)) > 0 {
		return nil, rejected("a generating function does not satisfy its differential equation")
	}
	return coefficients(from, s), nil
}

// coefficients compares those of x^m in the equation. In x^j A^(i), it is s(s-1)...(s-i+1) a(s) with s = m + i - j.
// Let low be the least i - j, and n = m + low.
func coefficients(from *hyper.Threshold, s *holonomic.Series) []poly.Poly {
	byOffset := map[int]poly.Poly{} // the weight of a(s), as a polynomial in s
	for i, weight := range s.Equation {
		for j, c := range weight {
			if c.Sign() != 0 {
				byOffset[i-j] = byOffset[i-j].Add(falling(i).Mul(poly.New(c)))
			}
		}
	}
	offsets := slices.Sorted(maps.Keys(byOffset))
	low, order := offsets[0], offsets[len(offsets)-1]-offsets[0]
	if len(s.Right) > 0 { // m must be past the degree of the right side
		from.Natural(hyper.Linear{N: 1, C: int64(-low - len(s.Right))})
	}
	l := make([]poly.Poly, order+1)
	for offset, weight := range byOffset {
		at := offset - low
		if l[at] = weight.Shift(big.NewInt(int64(at))); s.Exponential { // a(n+at) is a term over (n+at)!; multiply by (n+order)!
			l[at] = l[at].Mul(falling(order - at).Shift(big.NewInt(int64(order))))
		}
	}
	return l
}

// falling returns s(s-1)...(s-count+1).
func falling(count int) poly.Poly {
	product := poly.Of(1)
	for i := range int64(count) {
		product = product.Mul(poly.Of(-i, 1))
	}
	return product
}

func powerOf(symbol, exponent int) holonomic.Monomial {
	return holonomic.Monomial{}.Times(holonomic.Monomial{{Symbol: symbol, Exponent: exponent}})
}

// derivative returns that of p in x, by the product rule.
func derivative(e holonomic.Extension, p holonomic.Polynomial) holonomic.Polynomial {
	var terms []holonomic.Term
	for _, t := range p {
		terms = append(terms, holonomic.Term{Coefficient: t.Coefficient.Derivative(), Monomial: t.Monomial})
		for _, y := range t.Monomial {
			outer := holonomic.Term{
				Coefficient: t.Coefficient.Mul(poly.Of(int64(y.Exponent)).Ratio()), Monomial: t.Monomial.Times(powerOf(y.Symbol, -1)),
			}
			terms = append(terms, e[y.Symbol].Derivative.Mul(holonomic.Sum(outer))...)
		}
	}
	return reduced(e, holonomic.Sum(terms...))
}

// reduced returns p with the power of each root below its degree, by the root's equation.
func reduced(e holonomic.Extension, p holonomic.Polynomial) holonomic.Polynomial {
	isHigh := func(y holonomic.Power) bool { return 0 < e[y.Symbol].Degree && e[y.Symbol].Degree <= y.Exponent }
	for {
		i := slices.IndexFunc(p, func(t holonomic.Term) bool { return slices.ContainsFunc(t.Monomial, isHigh) })
		if i < 0 {
			return p
		}
		t := p[i]
		y := t.Monomial[slices.IndexFunc(t.Monomial, isHigh)].Symbol
		t.Monomial = t.Monomial.Times(powerOf(y, -e[y].Degree))
		p = holonomic.Sum(slices.Concat(p[:i], p[i+1:], e[y].Power.Mul(holonomic.Sum(t)))...)
	}
}
