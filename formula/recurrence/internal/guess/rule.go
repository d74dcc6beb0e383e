package guess

// A rule here is a [holonomic.Sequence] that may still lack its first terms. The first and last
// coefficients of its operator are not zero, and it has the form that [ring.newRule] gives it.

import (
	"math/big"
	"slices"

	"example.com/openchess.git/formula/internal/holonomic"
	"example.com/openchess.git/formula/internal/lift"
	"example.com/openchess.git/formula/internal/poly"
)

func degree(rule holonomic.Sequence) int {
	return slices.MaxFunc(rule.Operator, func(p, q poly.Poly) int { return p.Degree() - q.Degree() }).Degree()
}

func isPolynomial(rule holonomic.Sequence) bool {
	return rule.Operator.Order() == 0 && degree(rule) == 0
}

func isSameRule(a, b holonomic.Sequence) bool {
	return a.Added.Equal(b.Added) && slices.EqualFunc(a.Operator, b.Operator, poly.Poly.Equal)
}

// transform returns the rule with f applied to each of its polynomials.
func transform(rule holonomic.Sequence, f func(poly.Poly) poly.Poly) holonomic.Sequence {
	return holonomic.Sequence{Operator: apply(rule.Operator, f), Added: f(rule.Added)}
}

// newRule scales Lf = added so that its coefficients are small, and the leading one is positive for large n.
func (r ring) newRule(l holonomic.Operator, added poly.Poly) holonomic.Sequence {
	rule := holonomic.Sequence{Operator: l, Added: added}
	top := l.Lead()[l.Lead().Degree()]
	if r.isExact() {
		common := coefficients(rule).Content()
		if top.Sign() != common.Sign() {
			common.Neg(common)
		}
		return transform(rule, func(p poly.Poly) poly.Poly { return p.Over(poly.New(common)) })
	}
	monic := r.scale(rule, r.quo(number(1), top))
	if degree(monic) == 0 && monic.Added.Degree() < 1 {
		return monic
	}
	// Any residue is a ratio of two numbers half as long, so a scale must save more than chance would.
	const saving = 8 // bits
	if small := r.scale(monic, lift.Scale(coefficients(monic), r.modulus)); totalBits(small)+saving < totalBits(monic) {
		return small
	}
	return monic
}

func (r ring) scale(rule holonomic.Sequence, factor *big.Int) holonomic.Sequence {
	return transform(rule, func(p poly.Poly) poly.Poly { return poly.New(apply(p.Mul(poly.New(factor)), r.balance)...) })
}

// coefficients returns all the numbers in the rule.
func coefficients(rule holonomic.Sequence) poly.Poly {
	return append(slices.Concat(rule.Operator...), rule.Added...)
}

func totalBits(rule holonomic.Sequence) (bits int) {
	for _, c := range coefficients(rule) {
		bits += c.BitLen()
	}
	return bits
}

// ruleOf returns the rule of a relation among the terms of a pass. The relation is given by its
// polynomials P_i, and by how many coefficients its free term has.
func (r ring) ruleOf(p pass, relation [][]*big.Int, freeSize int) holonomic.Sequence {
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
	return r.withoutExcuses(r.newRule(l, added.Compose(t)), p)
}

// withoutExcuses takes out every common factor that vanishes where the rule gives a term of the
// pass. Such a factor makes any equation hold there, and so hides a term that breaks it.
func (r ring) withoutExcuses(rule holonomic.Sequence, p pass) holonomic.Sequence {
	for position := 0; position < len(p.terms) && rule.Operator.Lead().Degree() > 0; position++ {
		k := number(p.index(position) - rule.Operator.Order())
		lacksFactor := func(q poly.Poly) bool { return !r.isZero(q.At(k)) }
		if slices.ContainsFunc(rule.Operator, lacksFactor) || lacksFactor(rule.Added) {
			continue
		}
		rule = transform(rule, func(q poly.Poly) poly.Poly {
			return q.Add(poly.New(q.At(k)).Neg()).Over(poly.New(new(big.Int).Neg(k), number(1)))
		})
	}
	return r.newRule(rule.Operator, rule.Added)
}

// isDifference reports whether the rule says that some difference of the terms is zero,
// as a(n) - 2a(n-1) + a(n-2) = 0 does. Its solutions are the polynomials.
func (r ring) isDifference(rule holonomic.Sequence) bool {
	binomial, order := number(1), rule.Operator.Order()
	for i := range rule.Operator {
		if c := rule.Operator[order-i]; c.Degree() > 0 || !r.isZero(new(big.Int).Sub(c.Coefficient(0), binomial)) {
			return false
		}
		binomial.Mul(binomial, number(i-order)).Quo(binomial, number(i+1))
	}
	return order > 0 && len(rule.Added) == 0 && r.hasFactorial(order)
}

// polynomialThrough returns the rule a(n) = p(n) for the last count terms.
func (s sequence) polynomialThrough(count int) holonomic.Sequence {
	start := len(s.terms) - count
	p, scale := interpolate(s.terms[start:])
	return s.newRule(holonomic.Operator{scale}, p.Shift(number(-s.first-start)))
}

// combine is [holonomic.Operator.Apply] for integers, at a small part of its cost.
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

// homogeneous returns an operator that maps the rule's sequences to zero. An added term with k
// coefficients is removed by taking differences k times.
func homogeneous(rule holonomic.Sequence) holonomic.Operator {
	l := rule.Operator
	for range rule.Added {
		next := slices.Insert(l.Shift(1), 0, nil)
		for i, c := range l {
			next[i] = next[i].Add(c.Neg())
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
