package guess

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/lift"
	"example.com/openchess.git/formula/internal/poly"
)

// An equation says that Lf(n) = added(n), for the operator L. Its first and last coefficients are
// not zero, and the equation has the form that [ring.newEquation] gives it.
type equation struct {
	operator holonomic.Operator
	added    poly.Poly
}

func (e equation) order() int { return e.operator.Order() }

func (e equation) degree() int {
	return slices.MaxFunc(e.operator, func(p, q poly.Poly) int { return p.Degree() - q.Degree() }).Degree()
}

func (e equation) isPolynomial() bool {
	return e.order() == 0 && e.degree() == 0
}

func (e equation) equal(other equation) bool {
	return e.added.Equal(other.added) && slices.EqualFunc(e.operator, other.operator, poly.Poly.Equal)
}

// transform returns the equation with f applied to each of its polynomials.
func (e equation) transform(f func(poly.Poly) poly.Poly) equation {
	return equation{apply(e.operator, f), f(e.added)}
}

// newEquation scales Lf = added so that its coefficients are small, and the leading one is positive for large n.
func (r ring) newEquation(l holonomic.Operator, added poly.Poly) equation {
	e := equation{l, added}
	top := l.Lead()[l.Lead().Degree()]
	if r.isExact() {
		common := e.coefficients().Content()
		if top.Sign() != common.Sign() {
			common.Neg(common)
		}
		return e.transform(func(p poly.Poly) poly.Poly { return p.Over(poly.New(common)) })
	}
	monic := r.scale(e, r.quo(number(1), top))
	if monic.degree() == 0 && monic.added.Degree() < 1 {
		return monic
	}
	// Any residue is a ratio of two numbers half as long, so a scale must save more than chance would.
	const saving = 8 // bits
	if small := r.scale(monic, lift.Scale(monic.coefficients(), r.modulus)); small.totalBits()+saving < monic.totalBits() {
		return small
	}
	return monic
}

func (r ring) scale(e equation, factor *big.Int) equation {
	return e.transform(func(p poly.Poly) poly.Poly { return poly.New(apply(p.Mul(poly.New(factor)), r.balance)...) })
}

// coefficients returns all the numbers in the equation.
func (e equation) coefficients() poly.Poly {
	return append(slices.Concat(e.operator...), e.added...)
}

func (e equation) totalBits() (bits int) {
	for _, c := range e.coefficients() {
		bits += c.BitLen()
	}
	return bits
}

// equationOf returns the equation of a relation among the terms of a pass. The relation is given by its
// polynomials P_i, and by how many coefficients its free term has.
func (r ring) equationOf(p pass, relation [][]*big.Int, freeSize int) equation {
	// At first everything is a polynomial in the relation's own variable t.
	l := make(holonomic.Operator, len(relation))
	for i := range l {
		l[i] = poly.New(relation[i]...).Shift(number(i))
	}
	sums := make([]*big.Int, freeSize)
	for t := range sums {
		sums[t] = combine(l, t, p.terms[t:t+len(l)])
	}
	added, scale := interpolate(sums)

	// The operator's variable n is the least index in use.
	unused := slices.IndexFunc(l, func(c poly.Poly) bool { return len(c) > 0 })
	l, t := l[unused:], poly.Of(int64(-p.origin-unused), 1)
	if p.backward {
		t = poly.Of(int64(p.origin-len(relation)+1), -1)
		slices.Reverse(l)
	}
	l = apply(l, func(c poly.Poly) poly.Poly { return c.Compose(t).Mul(scale) })
	return r.withoutExcuses(r.newEquation(l, added.Compose(t)), p)
}

// withoutExcuses takes out every common factor that vanishes where the equation gives a term of the
// pass. Such a factor makes any equation hold there, and so hides a term that breaks it.
func (r ring) withoutExcuses(e equation, p pass) equation {
	for position := 0; position < len(p.terms) && e.operator.Lead().Degree() > 0; position++ {
		k := number(p.index(position) - e.order())
		lacksFactor := func(q poly.Poly) bool { return !r.isZero(q.At(k)) }
		if slices.ContainsFunc(e.operator, lacksFactor) || lacksFactor(e.added) {
			continue
		}
		e = e.transform(func(q poly.Poly) poly.Poly {
			return q.Sub(poly.New(q.At(k))).Over(poly.New(new(big.Int).Neg(k), number(1)))
		})
	}
	return r.newEquation(e.operator, e.added)
}

// isDifference reports whether the equation says that some difference of the terms is zero,
// as a(n) - 2a(n-1) + a(n-2) = 0 does. Its solutions are the polynomials.
func (r ring) isDifference(e equation) bool {
	binomial, order := number(1), e.order()
	for i := range e.operator {
		if c := e.operator[order-i]; c.Degree() > 0 || !r.isZero(new(big.Int).Sub(c.Coefficient(0), binomial)) {
			return false
		}
		binomial.Mul(binomial, number(i-order)).Quo(binomial, number(i+1))
	}
	return order > 0 && len(e.added) == 0 && r.hasFactorial(order)
}

// polynomialThrough returns the equation a(n) = p(n) for the last count terms.
func (s sequence) polynomialThrough(count int) equation {
	start := len(s.terms) - count
	p, scale := interpolate(s.terms[start:])
	return s.newEquation(holonomic.Operator{scale}, p.Shift(number(-s.first-start)))
}

// interpolate returns the polynomial p/scale of least degree that has the values at 0, 1, 2, ...
// It is Newton's formula: the sum of the k-th difference at 0 times binomial(x, k).
func interpolate(values []*big.Int) (p, scale poly.Poly) {
	heads := poly.Differences(values, func(this, next *big.Int) *big.Int { return new(big.Int).Sub(next, this) })
	scale = poly.Of(1)
	for k, head := range slices.Backward(heads) {
		// binomial(x, k+1) is binomial(x, k) times (x-k)/(k+1).
		scale = scale.Mul(poly.Of(int64(k + 1)))
		p = p.Mul(poly.Of(int64(-k), 1)).Add(scale.Mul(poly.New(head)))
	}
	return p, scale
}

// combine returns c0(n) terms[0] + c1(n) terms[1] + ..., for at most as many terms as the operator has coefficients.
func combine(l holonomic.Operator, n int, terms []*big.Int) *big.Int {
	sum, product, index := new(big.Int), new(big.Int), number(n)
	for i, term := range terms {
		switch c := l[i]; c.Degree() {
		case -1:
		case 0:
			sum.Add(sum, product.Mul(c[0], term))
		default:
			sum.Add(sum, product.Mul(c.At(index), term))
		}
	}
	return sum
}

// homogeneous returns an operator that maps the equation's sequences to zero. An added term with k
// coefficients is removed by taking differences k times.
func (e equation) homogeneous() holonomic.Operator {
	l := e.operator
	for range e.added {
		next := slices.Insert(l.Shift(1), 0, nil)
		for i, c := range l {
			next[i] = next[i].Sub(c)
		}
		l = next
	}
	return l
}

// reciprocal returns cr + ... + c0 x^r, for an operator with constant coefficients. To multiply a
// series by it is to apply the operator to the coefficients.
func reciprocal(l holonomic.Operator) (p poly.Poly) {
	for _, c := range slices.Backward(l) {
		p = append(p, c.Coefficient(0))
	}
	return p
}
