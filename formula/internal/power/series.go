// Package power computes with power series in one variable modulo any M, to millions of terms.
//
// Each series stands for one with rational coefficients, and knows how far it is right. Only numbers coprime
// to M are divided by. So an exponential or a logarithm is known only below the least prime factor of M.
package power

import (
	"math/big"
	"slices"
)

// maxPower bounds the lowest power of a series, so that no sum of powers overflows.
const maxPower = 1 << 50

// A Series is x^Low * (c[0] + c[1]*x^step + c[2]*x^(2*step) + ...) + O(x^Known). It is never changed.
// Thanks to the step, 1/(1 - x^k) takes a k-th of the time and the memory that 1/(1 - x) does.
//
// Low and the step hold for the rational series too. A coefficient that is 0 modulo M need not be 0 itself,
// so only [Series.From], on the caller's word, takes note that powers have cancelled.
type Series struct {
	Low, Known int64
	IsMonic    bool // whether the rational coefficient of x^Low is known to be 1

	step int64    // of no meaning with fewer than two coefficients
	c    []uint64 // all below x^Known, and empty only if Low is Known; those that follow are 0
}

// Coefficient returns that of x^n, for n < Known.
func (s Series) Coefficient(n int64) uint64 {
	if step := max(s.step, 1); n >= s.Low && (n-s.Low)%step == 0 && (n-s.Low)/step < int64(len(s.c)) {
		return s.c[(n-s.Low)/step]
	}
	return 0
}

// Step returns the distance between the powers that may have a coefficient, or 0 if there are not two.
func (s Series) Step() int64 {
	if len(s.c) < 2 {
		return 0
	}
	return s.step
}

// Truncate forgets the coefficients from x^known on.
func (s Series) Truncate(known int64) Series {
	if known <= s.Low {
		return Series{Low: known, Known: known}
	}
	if s.Known = min(s.Known, known); s.degree() >= s.width() {
		s.c = s.c[:places(s.width(), s.step)]
	}
	return s
}

func (s Series) width() int64  { return s.Known - s.Low }
func (s Series) degree() int64 { return int64(len(s.c)-1) * s.Step() }

// places returns how many multiples of the step are below the width. A step of 0 has just one.
func places(width, step int64) int {
	if step == 0 || width <= step {
		return int(min(width, 1))
	}
	return int((width-1)/step + 1)
}

// spread returns the coefficients at a step that divides their own.
func (s Series) spread(step int64) []uint64 {
	if s.Step() == 0 || s.step == step {
		return s.c
	}
	c := make([]uint64, s.degree()/step+1)
	for i, stride := 0, int(s.step/step); i < len(s.c); i++ {
		c[i*stride] = s.c[i]
	}
	return c
}

func gcd[N int64 | uint64](a, b N) N {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// From returns s without its powers below x^low, whose rational coefficients must be 0.
func (s Series) From(low int64) Series {
	if low <= s.Low {
		return s
	}
	if s.Step() == 0 {
		return Series{Low: s.Known, Known: s.Known}
	}
	skipped := places(low-s.Low, s.step)
	s.Low, s.c, s.IsMonic = s.Low+int64(skipped)*s.step, s.c[min(skipped, len(s.c)):], false
	if len(s.c) < 2 { // keep the step
		s.c = slices.Concat(s.c, []uint64{0, 0})
	}
	return s.Truncate(s.Known)
}

// Contract returns the f with f(x^root) = s, if only multiples of the root are among its powers.
func (s Series) Contract(root int64) (f Series, ok bool) {
	ok = s.Low%root == 0 && s.Step()%root == 0 || len(s.c) == 0
	s.Low, s.Known, s.step = s.Low/root, s.Known/root, s.step/root
	return s.Truncate(s.Known), ok
}

// Compose returns s(u), if u is a multiple of a positive power of x, and s.Low >= 0.
func (r *Ring) Compose(s, u Series) (composed Series, ok bool) {
	if len(u.c) != 1 || u.Low < 1 || s.Low < 0 {
		return s, false
	}
	composed = Series{Low: r.times(s.Low, u.Low), IsMonic: s.IsMonic && u.IsMonic, step: r.times(s.Step(), u.Low), c: s.c}
	composed.Known = composed.Low + min(r.times(s.width(), u.Low), u.width(), r.Precision)
	if composed = composed.Truncate(composed.Known); u.c[0] == 1 {
		return composed, true
	}
	r.meter.Spend(6 * int64(len(composed.c)))
	composed.c = slices.Clone(composed.c)
	power, ratio := r.pow(u.c[0], big.NewInt(s.Low)), r.pow(u.c[0], big.NewInt(s.Step()))
	for i, c := range composed.c {
		composed.c[i], power = r.divisor.Mul(c, power), r.divisor.Mul(power, ratio)
	}
	return composed, true
}
