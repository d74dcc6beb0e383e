package tail

import (
	"example.com/openchess.git/formula/notation/internal/builtin"
	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/formula/notation/internal/series"
)

// A germ is what is known of a number or a series f at every t >= 0 at which f has a value.
// The order of a series is its least power of x, and that of 0 is infinite.
type germ struct {
	constant span // f = constant + rest
	rest     span // the order of the rest
	order    span // that of f
	isWhole  bool // whether f is an integer
}

func unknown() germ { return germ{rest: anything(), order: anything()} }

func number(value span, isWhole bool) germ {
	g := germ{constant: value, rest: infinite(), order: whole(0).orMore(), isWhole: isWhole}
	if value.isZero() {
		g.order = infinite()
	} else if value.isPositive() || value.isNegative() {
		g.order = whole(0)
	}
	return g
}

func integer(n int64) germ { return number(whole(n), true) }

func (g germ) isNumber() bool { return g.rest.isInfinite() }
func (g germ) isZero() bool   { return g.order.isInfinite() }

// isUnit reports whether f starts with its constant, which is not 0.
func (g germ) isUnit() bool { return g.order.isZero() && g.rest.isPositive() }

func (m spans) ofValue(v builtin.Value) germ {
	if v.Series == nil {
		g := number(m.enclose(v.Number), v.IsInt())
		if v.IsExact() && !v.IsZero() {
			g.order = whole(0)
		}
		return g
	}
	s := *v.Series
	rest := series.Ring{Meter: m.Meter, Precision: 1}.Sub(s, series.Constant(s.Coefficient(0)))
	return germ{constant: m.enclose(s.Coefficient(0)), rest: orderOf(rest), order: orderOf(s)}
}

func orderOf(s series.Series) span {
	switch {
	case s.IsZero():
		return infinite()
	case len(s.Monomials) == 0:
		return whole(s.Known).orMore()
	}
	return whole(s.Valuation())
}

// enclose returns a narrow span around a real number.
func (m spans) enclose(x exact.Number) span {
	if x.IsRational() {
		return point(x)
	}
	around, scale := anything(), exact.Int(1<<20)
	_ = m.Run(func() { // a number that has no floor, such as i, may be anything
		around = m.times(m.plus(point(m.Floor(m.Mul(x, scale))), between(0, 1)), m.inverse(point(scale)))
	})
	return around
}

// orderOfSum returns that of f + g from theirs. Where the orders may be equal, the leading terms may cancel.
func (m spans) orderOfSum(f, g span) span {
	switch {
	case m.isLess(f, g):
		return f
	case m.isLess(g, f):
		return g
	}
	return m.hull(f, g).orMore()
}

func (m spans) add(f, g germ) germ {
	switch {
	case f.isZero():
		return g
	case g.isZero():
		return f
	}
	sum := number(m.plus(f.constant, g.constant), f.isWhole && g.isWhole)
	sum.rest = m.orderOfSum(f.rest, g.rest)
	if m.isLess(f.order, g.order) || m.isLess(g.order, f.order) {
		sum.order = m.orderOfSum(f.order, g.order)
	} else {
		sum.order = m.orderOfSum(sum.order, sum.rest)
	}
	return sum
}

func (m spans) multiply(f, g germ) germ {
	if f.isZero() || g.isZero() {
		return integer(0)
	}
	return germ{
		constant: m.times(f.constant, g.constant),
		rest:     m.orderOfSum(m.plus(number(f.constant, false).order, g.rest), m.plus(f.rest, g.order)),
		order:    m.plus(f.order, g.order),
		isWhole:  f.isWhole && g.isWhole,
	}
}

// raise returns f^e for a number e. It also serves for a product of e factors that f encloses.
func (m spans) raise(f, e germ) germ {
	switch {
	case f.isZero() && e.constant.isPositive():
		return f
	case f.isNumber():
		power := number(m.power(f.constant, e.constant), f.isWhole && e.isWhole && e.constant.isNatural())
		if c, ok := m.single(f.constant); ok && c.Is(-1) && e.isWhole {
			power.constant = between(-1, 1)
		}
		if f.isUnit() || e.constant.isNegative() { // where it has a value, it is not 0
			power.order = whole(0)
		}
		return power
	case f.isUnit():
		return germ{constant: m.power(f.constant, e.constant), rest: f.rest.orMore(), order: f.order}
	}
	order := m.times(f.order, e.constant)
	return germ{rest: order, order: order}
}

// repeat returns the sum of so many parts that f encloses.
func (m spans) repeat(f germ, count span) germ {
	sum := number(m.times(f.constant, count), f.isWhole)
	sum.rest, sum.order = f.rest.orMore(), f.order.orMore()
	return sum
}

// either returns a germ that encloses both.
func (m spans) either(f, g germ) germ {
	return germ{m.hull(f.constant, g.constant), m.hull(f.rest, g.rest), m.hull(f.order, g.order), f.isWhole && g.isWhole}
}

// compose returns f(u), for a series u of the given positive order, where f does not depend on t.
func (m spans) compose(f germ, order span) germ {
	if order.isInfinite() {
		return number(f.constant, false)
	}
	scale := func(s span) span {
		if s.isInfinite() {
			return s
		}
		return m.times(s, order)
	}
	return germ{constant: f.constant, rest: scale(f.rest), order: scale(f.order)}
}
