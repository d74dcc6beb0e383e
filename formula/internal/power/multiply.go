package power

import (
	"errors"
	"slices"

	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/internal/modular"
)

// ErrImprecise means that too few coefficients were known. A higher precision may help.
var ErrImprecise = errors.New("too few coefficients of a series are known")

// A monomial is a coefficient other than 0, and its place.
type monomial struct {
	at int
	c  uint64
}

// sparse returns the monomials of a factor, if they are so few that transforms do not pay for a result of this length.
func sparse(c []uint64, length int) (few []monomial, ok bool) {
	const most = 12
	for at, coefficient := range c {
		if coefficient == 0 {
			continue
		}
		if len(few) == most && length > ntt.MinTerms {
			return nil, false
		}
		few = append(few, monomial{at, coefficient})
	}
	return few, true
}

// layout returns an empty series from x^low on, with the step and the width that a and b leave it.
func (r *Ring) layout(low int64, a, b Series) Series {
	return Series{
		Low: r.times(low, 1), Known: low + min(a.width(), b.width(), r.Precision),
		IsMonic: a.IsMonic && b.IsMonic, step: gcd(a.Step(), b.Step()),
	}
}

// fit returns the coefficients of s that matter to a result, at its step.
func (s Series) fit(result Series) []uint64 {
	return s.Truncate(s.Low + result.width()).spread(result.step)
}

// Mul returns a * b.
func (r *Ring) Mul(a, b Series) Series {
	p := r.layout(a.Low+b.Low, a, b)
	if p.width() == 0 {
		return p.Truncate(p.Low)
	}
	if len(a.c) > len(b.c) {
		a, b = b, a
	}
	if r.meter.Spend(40); len(a.c) == 1 && a.c[0] == 1 {
		p.c = b.fit(p)
		return p
	}
	p.c = make([]uint64, places(min(p.width(), a.degree()+b.degree()+1), p.step))
	few, isSparse := sparse(a.c, len(p.c))
	if !isSparse {
		if few, isSparse = sparse(b.c, len(p.c)); !isSparse {
			r.multiplyInBlocks(p.c, a.fit(p), b.fit(p))
			return p
		}
		a, b = b, a
	}
	step := max(p.step, 1)
	r.meter.Spend(int64(len(p.c) + 3*len(few)*len(b.c)))
	for _, m := range few {
		if shift := int64(m.at) * a.Step(); shift < p.width() {
			r.addMultiple(p.c[shift/step:], int(b.Step()/step), b.Truncate(b.Low+p.width()-shift).c, m.c)
		}
	}
	return p
}

func (r *Ring) multiplyInBlocks(product, a, b []uint64) {
	if len(a) > len(b) {
		a, b = b, a
	}
	r.eachBlock(product, a, 0, func(i, from int, block []uint64) {
		if from < len(b) {
			r.stream.Push(b[from:min(from+len(block), len(b))])
		}
		r.stream.Block(block, i)
	})
}

// eachBlock starts the stream, and visits the blocks of a result, each of which is multiplied by so many factors.
func (r *Ring) eachBlock(result, kernel []uint64, factors int, visit func(i, from int, block []uint64)) {
	if err := r.stream.Start(kernel, len(result), factors); err != nil {
		r.meter.Fail(err)
	}
	width := ntt.Width(len(result), len(kernel))
	for from := 0; from < len(result); from += width {
		r.meter.Spend(int64(4+2*factors) * r.stream.Work())
		visit(from/width, from, result[from:min(from+width, len(result))])
	}
}

// Quo returns a / b. The coefficient of x^b.Low must have an inverse.
func (r *Ring) Quo(a, b Series) Series {
	if len(b.c) == 0 {
		r.meter.Fail(ErrImprecise)
	}
	r.HasDivided = r.HasDivided || !b.IsMonic
	q, inverse := r.layout(a.Low-b.Low, a, b), r.inverse(b.c[0])
	if len(b.c) == 1 || len(a.c) == 0 {
		b.Low, b.Known, b.c = -b.Low, b.width()-b.Low, []uint64{inverse}
		return r.Mul(a, b)
	}
	q.c = r.quotient(a.fit(q), b.fit(q), places(q.width(), q.step))
	return q
}

// quotient returns the first coefficients of a/b. If q is right below x^n, and g is 1/b below x^W, then
// Newton's step q + g*(a - b*q) is right below x^(n+W).
func (r *Ring) quotient(a, b []uint64, length int) []uint64 {
	b = b[:min(len(b), length)]
	q := make([]uint64, length)
	copy(q, a)
	if few, ok := sparse(b, length); ok {
		inverse := r.inverse(b[0])
		r.meter.Spend(60 + 3*int64(len(few))*int64(length))
		for i := range q {
			q[i] = r.mul(inverse, modular.Sub(q[i], r.dot(few[1:], q, i), r.m))
		}
		return q
	}
	width := ntt.Width(length, len(b))
	g, carry := r.quotient([]uint64{1}, b, width), make([]uint64, width)
	var timesG func(block []uint64)
	r.eachBlock(q, b, 1, func(i, from int, block []uint64) {
		if i == 0 {
			timesG = r.stream.Factor(g)
		} else {
			r.stream.Push(q[from-width : from])
			r.stream.Block(carry[:len(block)], i)
			r.addMultiple(block, 1, carry[:len(block)], r.m-1)
		}
		timesG(block)
	})
	return q
}

// dot returns the coefficient at place i in the product of some monomials with f.
func (r *Ring) dot(few []monomial, f []uint64, i int) (sum uint64) {
	for _, m := range few {
		if m.at > i {
			break
		}
		sum = modular.Add(sum, r.mul(m.c, f[i-m.at]), r.m)
	}
	return sum
}

// mul multiplies two residues, of which the first is often 1 or -1.
func (r *Ring) mul(a, b uint64) uint64 {
	switch a {
	case 1:
		return b
	case r.m - 1:
		return modular.Sub(0, b, r.m)
	}
	return r.divisor.Mul(a, b)
}

// mulEach multiplies each of c by the residue at its place.
func (r *Ring) mulEach(c, factors []uint64) {
	r.meter.Spend(3 * int64(len(c)))
	for i, factor := range factors[:len(c)] {
		c[i] = r.divisor.Mul(c[i], factor)
	}
}

// slope returns the coefficients, each times its place.
func (r *Ring) slope(c []uint64) []uint64 {
	r.meter.Spend(3 * int64(len(c)))
	c = slices.Clone(c)
	for i := range c {
		c[i] = r.divisor.Mul(c[i], uint64(i))
	}
	return c
}
