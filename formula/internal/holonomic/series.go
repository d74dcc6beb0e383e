package holonomic

import (
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
	"example.com/openchess.git/internal/limit"
)

// A Function is a symbol that stands for a power series in x.
type Function struct {
	Text       string // for people
	Derivative Polynomial

	// If Degree is not 0, the symbol y is a root: y^Degree = Power. That has lower powers of y,
	// and otherwise only earlier roots. The derivative follows from it.
	Degree int
	Power  Polynomial

	// IsUnit is set for an exponential, the only kind of symbol that may have a negative exponent.
	IsUnit bool
}

// An Extension is the ratios of polynomials in x, with some functions adjoined to them. In the
// polynomials that its methods return, each root has an exponent below its degree.
type Extension []Function

// Mul returns p * q.
func (e Extension) Mul(p, q Polynomial) Polynomial {
	var terms []Term
	for _, t := range p.Mul(q) {
		i := slices.IndexFunc(t.Monomial, func(p Power) bool { return e[p.Symbol].Degree > 0 && p.Exponent >= e[p.Symbol].Degree })
		if i < 0 {
			terms = append(terms, t)
			continue
		}
		symbol := t.Monomial[i].Symbol
		t.Monomial = t.Monomial.Times(Monomial{{symbol, -e[symbol].Degree}})
		terms = append(terms, e.Mul(Polynomial{t}, e[symbol].Power)...)
	}
	return Sum(terms...)
}

// Derivative returns the derivative of p in x.
func (e Extension) Derivative(p Polynomial) Polynomial {
	var terms []Term
	for _, t := range p {
		terms = append(terms, Term{t.Coefficient.Derivative(), t.Monomial})
		for _, power := range t.Monomial {
			outer := Term{t.Coefficient.Mul(poly.Of(int64(power.Exponent)).Ratio()), t.Monomial.Times(Monomial{{power.Symbol, -1}})}
			terms = append(terms, e.Mul(Polynomial{outer}, e[power.Symbol].Derivative)...)
		}
	}
	return Sum(terms...)
}

var errInverse = limit.Errorf("it divides by a series that is neither algebraic nor an exponential")

// Inverse returns 1/p, if p is a product of exponentials and of a polynomial in roots.
func (e Extension) Inverse(ctx context.Context, p Polynomial) (Polynomial, error) {
	if len(p) == 0 {
		return nil, errInverse
	}
	units := Polynomial{{Coefficient: one()}} // the reciprocal of the exponentials
	for _, power := range p[0].Monomial {
		if e[power.Symbol].IsUnit {
			units[0].Monomial = append(units[0].Monomial, Power{power.Symbol, -power.Exponent})
		}
	}
	if p = p.Mul(units); !e.IsAlgebraic(p) {
		return nil, errInverse
	}
	if r, ok := p.Rational(); ok {
		return units.Scale(one().Quo(r)), nil
	}
	// If w0 + w1 p + w2 p^2 + ... = 0, then 1/p is -(w1 + w2 p + ...)/w0.
	timesP := func(q Polynomial) (Polynomial, error) { return e.Mul(q, p), nil }
	weights, err := firstDependency(ctx, Rational(one()), timesP, everyMonomial)
	if err != nil {
		return nil, err
	} else if len(weights[0]) == 0 {
		return nil, errInverse
	}
	var inverse Polynomial
	for _, weight := range slices.Backward(weights[1:]) {
		inverse = e.Mul(inverse, p).Add(Rational(poly.NewRatio(weight.Neg(), weights[0])))
	}
	return inverse.Mul(units), nil
}

// IsAlgebraic reports whether all the symbols of p are roots.
func (e Extension) IsAlgebraic(p Polynomial) bool {
	return !slices.ContainsFunc(p, func(t Term) bool {
		return slices.ContainsFunc(t.Monomial, func(p Power) bool { return e[p.Symbol].Degree == 0 })
	})
}

// Root adjoins a root y of c[0] + c[1] y + ... + c[d] y^d, where d >= 1, and returns it.
// All that follows is true of each of the roots.
func (e *Extension) Root(ctx context.Context, text string, c []Polynomial) (Polynomial, error) {
	symbol, degree := len(*e), len(c)-1
	scale, err := e.Inverse(ctx, c[degree])
	if err != nil {
		return nil, err
	}
	// With y^d = g(x, y), the derivative of y is g_x/(d y^(d-1) - g_y).
	var g, gx Polynomial
	slope := powerOf(symbol, degree-1).Scale(poly.Of(int64(degree)).Ratio())
	for i := range degree {
		coefficient := e.Mul(c[i].Neg(), scale)
		if degree == 1 {
			return coefficient, nil
		} else if !e.IsAlgebraic(coefficient) {
			return nil, limit.Errorf("it takes a root of a series that is not algebraic")
		}
		g, gx = g.Add(coefficient.Mul(powerOf(symbol, i))), gx.Add(e.Derivative(coefficient).Mul(powerOf(symbol, i)))
		slope = slope.Add(coefficient.Mul(powerOf(symbol, i-1)).Scale(poly.Of(int64(-i)).Ratio()))
	}
	*e = append(*e, Function{Text: text, Degree: degree, Power: g})
	if slope, err = e.Inverse(ctx, slope); err != nil {
		return nil, err
	}
	(*e)[symbol].Derivative = e.Mul(gx, slope)
	return Only(symbol), nil
}

func powerOf(symbol, exponent int) Polynomial {
	return Polynomial{{one(), Monomial{}.Times(Monomial{{symbol, exponent}})}}
}

// A Series is a generating function A, with a differential equation that it satisfies:
//
//	Equation[0] A + Equation[1] A' + ... = Right
type Series struct {
	Extension   Extension
	Value       Polynomial
	Exponential bool
	Equation    []poly.Poly
	Right       poly.Poly
}

// Equation returns a series with its differential equation. To allow a right side keeps the order
// low, and with it the degree of the recurrence.
func (e Extension) Equation(ctx context.Context, value Polynomial, exponential bool) (*Series, error) {
	derivatives := []Polynomial{value}
	derivative := func(p Polynomial) (Polynomial, error) {
		derivatives = append(derivatives, e.Derivative(p))
		return derivatives[len(derivatives)-1], nil
	}
	weights, err := firstDependency(ctx, value, derivative, func(m Monomial) bool { return len(m) > 0 })
	if err != nil {
		return nil, err
	}
	var sum Polynomial
	for i, p := range derivatives {
		if r, ok := p[:min(1, len(p))].Rational(); ok { // all its other terms cancel
			sum = sum.Add(Rational(r.Mul(weights[i].Ratio())))
		}
	}
	right, _ := sum.Rational()
	for i := range weights {
		weights[i] = weights[i].Mul(right.Below)
	}
	return &Series{e, value, exponential, weights, right.Above}, nil
}

// Fact returns the recurrence of the terms, for some From >= 0.
//
// The coefficient of x^m in x^j A^(i) is s(s-1)...(s-i+1) a(s), where s = m - j + i. Let low be the
// least i - j of the equation, and n = m + low. Then m must be past the degree of the right side.
func (s *Series) Fact() *Fact {
	low, high := math.MaxInt, math.MinInt
	for i, weight := range s.Equation {
		if j := slices.IndexFunc(weight, func(c *big.Int) bool { return c.Sign() != 0 }); j >= 0 {
			low, high = min(low, i-weight.Degree()), max(high, i-j)
		}
	}
	l := make(Operator, high-low+1)
	for i, weight := range s.Equation {
		for j, c := range weight {
			if at := i - j - low; c.Sign() != 0 {
				l[at] = l[at].Add(falling(at, i).Mul(poly.New(c)))
			}
		}
	}
	for at := range l {
		if s.Exponential { // a(n+at) is the term over (n+at)!, and all is multiplied by (n+r)!
			l[at] = l[at].Mul(falling(l.Order(), l.Order()-at))
		}
	}
	from := int64(0)
	if len(s.Right) > 0 {
		from = int64(max(0, len(s.Right)+low))
	}
	reduced, common := l.Primitive()
	if past := common.PastRoots(); past.IsInt64() {
		return &Fact{reduced, max(from, past.Int64()), s}
	}
	return &Fact{l, from, s}
}

// falling returns (n+top)(n+top-1)..., with so many factors.
func falling(top, count int) poly.Poly {
	product := poly.Of(1)
	for i := range count {
		product = product.Mul(poly.Of(int64(top-i), 1))
	}
	return product
}
