package tail

import (
	"cmp"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
)

// A bound is a fraction or, if infinity is 1 or -1, infinite.
type bound struct {
	value    exact.Number
	infinity int
}

type interval struct{ low, high bound }

// A span encloses a number that depends on t >= 0: it is s[0] + s[1]*t + s[2]*t^2 + ..., for some choice
// of a number from each interval. The choice may differ for each t. An empty span is 0.
type span []interval

func point(x exact.Number) span { return span{{bound{value: x}, bound{value: x}}} }
func whole(n int64) span        { return point(exact.Int(n)) }
func anything() span            { return span{{bound{infinity: -1}, bound{infinity: 1}}} }
func infinite() span            { return span{{bound{infinity: 1}, bound{infinity: 1}}} }

func between(low, high int64) span { return span{{whole(low)[0].low, whole(high)[0].high}} }

// orMore returns the span of all that is at least a number in s.
func (s span) orMore() span {
	wider := append(span{s.at(0)}, s[min(1, len(s)):]...)
	wider[0].high = bound{infinity: 1}
	return wider
}

func (s span) at(i int) interval {
	if i < len(s) {
		return s[i]
	}
	return interval{}
}

func (s span) isInfinite() bool { return s.at(0).low.infinity > 0 }

func (s span) isZero() bool {
	return !slices.ContainsFunc(s, func(i interval) bool { return i != interval{} })
}

func (b bound) sign() int {
	if b.infinity != 0 {
		return b.infinity
	}
	return b.value.Num().Sign()
}

// extent returns the interval that holds s at every t.
func (s span) extent() interval {
	all := s.at(0)
	for _, c := range s[min(1, len(s)):] {
		if c.low.sign() < 0 {
			all.low = bound{infinity: -1}
		}
		if c.high.sign() > 0 {
			all.high = bound{infinity: 1}
		}
	}
	return all
}

func (s span) isPositive() bool { return s.extent().low.sign() > 0 }
func (s span) isNatural() bool  { return s.extent().low.sign() >= 0 }
func (s span) isNegative() bool { return s.extent().high.sign() < 0 }

// spans does the arithmetic of spans, and counts its work.
type spans struct{ *exact.Meter }

// single returns the one number that a span holds, if there is but one.
func (m spans) single(s span) (x exact.Number, ok bool) {
	all := s.extent()
	return all.low.value, all.low.infinity == 0 && all.high.infinity == 0 && m.Cmp(all.low.value, all.high.value) == 0
}

// sum takes two lower bounds or two upper ones.
func (m spans) sum(a, b bound) bound {
	if a.infinity != 0 || b.infinity != 0 {
		return bound{infinity: cmp.Or(a.infinity, b.infinity)}
	}
	return bound{value: m.Add(a.value, b.value)}
}

func (m spans) product(a, b bound) bound {
	if a.infinity != 0 || b.infinity != 0 {
		return bound{infinity: a.sign() * b.sign()}
	}
	return bound{value: m.Mul(a.value, b.value)}
}

func (m spans) compare(a, b bound) int {
	if a.infinity != 0 || b.infinity != 0 {
		return a.infinity - b.infinity
	}
	return m.Cmp(a.value, b.value)
}

func (m spans) around(bounds ...bound) interval {
	return interval{slices.MinFunc(bounds, m.compare), slices.MaxFunc(bounds, m.compare)}
}

func (m spans) plus(a, b span) span {
	if m.Spend(100); a.isInfinite() || b.isInfinite() { // the order of 0 absorbs that of any factor
		return infinite()
	}
	sum := make(span, max(len(a), len(b)))
	for i := range sum {
		sum[i] = interval{m.sum(a.at(i).low, b.at(i).low), m.sum(a.at(i).high, b.at(i).high)}
	}
	return sum
}

func (m spans) minus(a, b span) span { return m.plus(a, m.times(whole(-1), b)) }

func (m spans) times(a, b span) span {
	const mostCoefficients = 24
	if len(a)+len(b) > mostCoefficients {
		a, b = span{a.extent()}, span{b.extent()}
	}
	product := make(span, max(len(a)+len(b)-1, 0))
	for i, x := range a {
		for j, y := range b {
			m.Spend(100)
			part := m.around(m.product(x.low, y.low), m.product(x.low, y.high), m.product(x.high, y.low), m.product(x.high, y.high))
			product[i+j] = interval{m.sum(product[i+j].low, part.low), m.sum(product[i+j].high, part.high)}
		}
	}
	return product
}

// hull returns a span that holds both, and all between them.
func (m spans) hull(a, b span) span {
	switch {
	case a.isInfinite():
		return b.orMore()
	case b.isInfinite():
		return a.orMore()
	}
	both := make(span, max(len(a), len(b)))
	for i := range both {
		both[i] = m.around(a.at(i).low, a.at(i).high, b.at(i).low, b.at(i).high)
	}
	return both
}

func (m spans) isLess(a, b span) bool   { return m.minus(b, a).isPositive() }
func (m spans) isAtMost(a, b span) bool { return m.minus(b, a).isNatural() }

func (m spans) inverse(s span) span {
	if !s.isPositive() && !s.isNegative() {
		return anything()
	}
	invert := func(b bound) bound {
		if b.infinity != 0 {
			return bound{}
		}
		return bound{value: m.Quo(exact.Int(1), b.value)}
	}
	return span{{invert(s.extent().high), invert(s.extent().low)}}
}

func (m spans) floor(s span) span {
	all := s.extent()
	if all.low.infinity != 0 || all.high.infinity != 0 {
		return m.plus(s, between(-1, 0))
	}
	return span{{bound{value: m.Floor(all.low.value)}, bound{value: m.Floor(all.high.value)}}}
}

func (m spans) power(base, exponent span) span {
	const mostFactors, mostBits = 8, 1 << 16
	b, isFixedBase := m.single(base)
	e, isFixedExponent := m.single(exponent)
	count, isWhole := e.Int64()
	switch {
	case isFixedBase && b.Is(1):
		return base
	case exponent.isNegative():
		return m.inverse(m.power(base, m.minus(nil, exponent)))
	case isFixedExponent && isWhole && count <= mostFactors:
		result := whole(1)
		for range count {
			result = m.times(result, base)
		}
		return result
	case m.isAtMost(whole(2), base) && exponent.isNatural():
		// For b >= 2 and e >= f >= 0, b^e >= b^f * 2^(e-f) >= b^f * (1 + (e-f)/2).
		b, f := base.extent().low.value, m.Floor(exponent.extent().low.value)
		if most := exact.Int(mostBits / int64(b.Num().BitLen())); m.Cmp(f, most) > 0 {
			f = most
		}
		growth := m.plus(whole(1), m.times(m.minus(exponent, point(f)), m.inverse(whole(2))))
		return m.times(point(m.Pow(b, f)), growth).orMore()
	case m.isAtMost(whole(1), base) && exponent.isNatural():
		return whole(1).orMore()
	case base.isNatural():
		return whole(0).orMore()
	}
	return anything()
}
