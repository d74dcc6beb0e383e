package holonomic

import (
	"cmp"
	"slices"

	"example.com/openchess.git/formula/internal/poly"
)

// A Power is a symbol, by its number, to an exponent that is not 0.
type Power struct{ Symbol, Exponent int }

// A Monomial is a product of powers, in rising order of their symbols. It is empty for 1.
type Monomial []Power

// Times returns m * n.
func (m Monomial) Times(n Monomial) Monomial {
	all := slices.Concat(m, n)
	slices.SortFunc(all, comparePowers)
	var product Monomial
	for _, p := range all {
		if last := len(product) - 1; last >= 0 && product[last].Symbol == p.Symbol {
			p.Exponent += product[last].Exponent
			product = product[:last]
		}
		if p.Exponent != 0 {
			product = append(product, p)
		}
	}
	return product
}

// Reciprocal returns 1/m.
func (m Monomial) Reciprocal() Monomial {
	m = slices.Clone(m)
	for i := range m {
		m[i].Exponent = -m[i].Exponent
	}
	return m
}

func comparePowers(p, q Power) int {
	return cmp.Or(cmp.Compare(p.Symbol, q.Symbol), cmp.Compare(p.Exponent, q.Exponent))
}

func compareMonomials(m, n Monomial) int { return slices.CompareFunc(m, n, comparePowers) }

// A Term is a monomial times a ratio of polynomials in one variable: the index, or that of a series.
type Term struct {
	Coefficient poly.Ratio
	Monomial    Monomial
}

// A Polynomial is a sum of terms. They are sorted by their monomials, which all differ, and no
// coefficient is 0. So nil is zero.
type Polynomial []Term

// Sum returns the sum of any terms.
func Sum(terms ...Term) Polynomial {
	terms = slices.Clone(terms)
	slices.SortStableFunc(terms, func(s, t Term) int { return compareMonomials(s.Monomial, t.Monomial) })
	var sum Polynomial
	for _, t := range terms {
		if last := len(sum) - 1; last >= 0 && slices.Equal(sum[last].Monomial, t.Monomial) {
			t.Coefficient = t.Coefficient.Add(sum[last].Coefficient)
			sum = sum[:last]
		}
		if !t.Coefficient.IsZero() {
			sum = append(sum, t)
		}
	}
	return sum
}

// Rational returns the polynomial that has no symbols, and the value r.
func Rational(r poly.Ratio) Polynomial { return Sum(Term{Coefficient: r}) }

// Only returns the polynomial that is one symbol.
func Only(symbol int) Polynomial { return Polynomial{{one(), Monomial{{symbol, 1}}}} }

func one() poly.Ratio { return poly.Of(1).Ratio() }

// Rational returns p as a ratio of polynomials, and whether it has no symbols.
func (p Polynomial) Rational() (poly.Ratio, bool) {
	if len(p) == 0 {
		return poly.Of().Ratio(), true
	}
	return p[0].Coefficient, len(p) == 1 && len(p[0].Monomial) == 0
}

// Add returns p + q.
func (p Polynomial) Add(q Polynomial) Polynomial { return Sum(slices.Concat(p, q)...) }

// Sub returns p - q.
func (p Polynomial) Sub(q Polynomial) Polynomial { return p.Add(q.Neg()) }

// Neg returns -p.
func (p Polynomial) Neg() Polynomial { return p.Scale(one().Neg()) }

// Scale returns r * p.
func (p Polynomial) Scale(r poly.Ratio) Polynomial { return p.Mul(Rational(r)) }

// Mul returns p * q.
func (p Polynomial) Mul(q Polynomial) Polynomial {
	var terms []Term
	for _, s := range p {
		for _, t := range q {
			terms = append(terms, Term{s.Coefficient.Mul(t.Coefficient), s.Monomial.Times(t.Monomial)})
		}
	}
	return Sum(terms...)
}

// Equal reports whether p and q are the same polynomial.
func (p Polynomial) Equal(q Polynomial) bool {
	return slices.EqualFunc(p, q, func(s, t Term) bool {
		return slices.Equal(s.Monomial, t.Monomial) && s.Coefficient.Equal(t.Coefficient)
	})
}

// ByPowersOf returns the coefficients of p as a polynomial in one symbol, whose exponents are not negative.
func (p Polynomial) ByPowersOf(symbol int) (coefficients []Polynomial) {
	for _, t := range p {
		exponent := 0
		if i := slices.IndexFunc(t.Monomial, func(p Power) bool { return p.Symbol == symbol }); i >= 0 {
			exponent, t.Monomial = t.Monomial[i].Exponent, slices.Delete(slices.Clone(t.Monomial), i, i+1)
		}
		for len(coefficients) <= exponent {
			coefficients = append(coefficients, nil)
		}
		coefficients[exponent] = append(coefficients[exponent], t)
	}
	for i, c := range coefficients {
		coefficients[i] = Sum(c...)
	}
	return coefficients
}

// Work estimates the work of p * q, in products of two words.
func Work(p, q Polynomial) int64 {
	pCoefficients, pWords := p.size()
	qCoefficients, qWords := q.size()
	return 2000*int64(len(p))*int64(len(q)) + 40*pCoefficients*qCoefficients + pWords*qWords/4
}

func (p Polynomial) size() (coefficients, words int64) {
	for _, t := range p {
		for _, c := range slices.Concat(t.Coefficient.Above, t.Coefficient.Below) {
			coefficients, words = coefficients+1, words+int64(c.BitLen()/64)
		}
	}
	return coefficients, words
}
