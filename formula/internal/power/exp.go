package power

import (
	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/parallel"
)

// invertible returns count, or the least prime factor of M if that is less.
func (r *Ring) invertible(count int64) int64 {
	for count > 0 && r.coprime < uint64(count) && r.m%r.coprime != 0 {
		r.coprime++
	}
	return min(count, int64(min(r.coprime, maxPower)))
}

// CanDivide reports whether all numbers below the precision have inverses.
func (r *Ring) CanDivide() bool { return r.invertible(r.Precision) == r.Precision }

// inverses returns 0, 1/1, 1/2, ...: so many residues, or all that come before an [Ring.Obstacle].
func (r *Ring) inverses(count int) []uint64 {
	const run = 1 << 14
	if end := r.invertible(int64(count)); end < int64(count) {
		r.Obstacle, count = end, int(end)
	}
	if count > len(r.reciprocals) {
		f := make([]uint64, r.invertible(int64(max(count, len(r.reciprocals)*3/2))))
		r.meter.Spend(10 * int64(len(f)))
		parallel.Each((len(f)-2+run)/run, func(i int) { r.invertRun(f[1+i*run:min(1+(i+1)*run, len(f))], uint64(1+i*run)) })
		r.reciprocals = f
	}
	return r.reciprocals[:count]
}

// invertRun sets f[i] = 1/(first+i). It inverts their product, and peels the numbers off that.
func (r *Ring) invertRun(f []uint64, first uint64) {
	product := uint64(1)
	for i := range f {
		f[i], product = product, r.divisor.Mul(product, first+uint64(i))
	}
	inverse := modular.Inverse(product, r.m)
	for i := len(f) - 1; i >= 0; i-- {
		f[i], inverse = r.divisor.Mul(inverse, f[i]), r.divisor.Mul(inverse, first+uint64(i))
	}
}

// emptyOver returns an empty series for a function of u, which has no constant term, and how many places it has.
// It ends where the numbers of its places have no inverses.
func (r *Ring) emptyOver(u Series) (f Series, count int) {
	f = Series{Known: min(u.Known, r.Precision), step: gcd(u.Low, u.Step())}
	count = places(f.Known, f.step)
	if end := r.invertible(int64(count)); end < int64(count) {
		r.Obstacle, f.Known, count = end, end*f.step, int(end)
	}
	return f, count
}

// Exp returns e^u, for u.Low > 0.
func (r *Ring) Exp(u Series) Series {
	f, count := r.emptyOver(u)
	u = u.Truncate(f.Known)
	slope := make([]uint64, places(min(u.Low+u.degree()+1, f.Known), f.step))
	for i, c := range u.c {
		at := (u.Low + int64(i)*u.Step()) / f.step
		slope[at] = r.divisor.Mul(c, uint64(at))
	}
	f.c, f.IsMonic = r.exponential(slope, r.inverses(count)), true
	return f
}

// exponential returns the f that starts with 1 and has x*f' = slope*f, with as many coefficients as there are reciprocals.
// Let f be right below x^n, and h be f below x^W. What f lacks below x^(n+W) is a d with x*d' - slope*d = slope*f
// there. So Newton's step is d = h * Integral slope*f/(x*h).
func (r *Ring) exponential(slope, reciprocals []uint64) []uint64 {
	slope = slope[:min(len(slope), len(reciprocals))]
	f := make([]uint64, len(reciprocals))
	f[0] = 1
	if few, ok := sparse(slope, len(f)); ok {
		r.meter.Spend(60 + 4*int64(len(few)+1)*int64(len(f)))
		for i := 1; i < len(f); i++ {
			f[i] = r.divisor.Mul(reciprocals[i], r.dot(few, f, i))
		}
		return f
	}
	width := ntt.Width(len(f), len(slope))
	h := r.exponential(slope, reciprocals[:width])
	g := r.quotient([]uint64{1}, h, width)
	var timesG, timesH func(block []uint64)
	r.eachBlock(f, slope, 2, func(i, from int, block []uint64) {
		if i == 0 {
			timesG, timesH = r.stream.Factor(g), r.stream.Factor(h)
			copy(block, h)
			return
		}
		r.stream.Push(f[from-width : from])
		r.stream.Block(block, i)
		timesG(block)
		r.mulEach(block, reciprocals[from:])
		timesH(block)
	})
	return f
}

// Log returns the logarithm of a series that starts with 1.
func (r *Ring) Log(s Series) Series {
	f, count := r.emptyOver(s)
	reciprocals := r.inverses(count)
	f.c = r.quotient(r.slope(s.c), s.c, len(reciprocals))
	r.mulEach(f.c, reciprocals)
	return f.From(1)
}

// Derivative returns s'.
func (r *Ring) Derivative(s Series) Series {
	d := Series{Low: s.Low - 1, Known: s.Known - 1, step: s.step, c: make([]uint64, len(s.c))}
	r.meter.Spend(5 * int64(len(s.c)))
	for i, c := range s.c {
		d.c[i] = r.divisor.Mul(c, r.Residue(s.Low+int64(i)*s.Step()))
	}
	if s.Low == 0 {
		return d.From(0)
	}
	return d
}

// Integral returns the integral without a constant term, for s.Low >= 0.
func (r *Ring) Integral(s Series) Series {
	s.Low, s.Known, s.IsMonic = s.Low+1, s.Known+1, s.IsMonic && s.Low == 0
	s = s.Truncate(r.Precision)
	count := int(min(s.Low+s.degree()+1, s.Known))
	reciprocals := r.inverses(count)
	if len(reciprocals) < count {
		s = s.Truncate(int64(len(reciprocals)))
	}
	r.meter.Spend(5 * int64(len(s.c)))
	c := make([]uint64, len(s.c))
	for i := range c {
		c[i] = r.divisor.Mul(s.c[i], reciprocals[s.Low+int64(i)*s.Step()])
	}
	s.c = c
	return s
}

// SinCos returns the sine and the cosine of u, or the hyperbolic ones, for u.Low > 0.
func (r *Ring) SinCos(u Series, isHyperbolic bool) (sin, cos Series) {
	one := r.X(0)
	switch u = u.Truncate(r.Precision); {
	case len(u.c) <= 1:
		return r.sinCosOfMonomial(u, isHyperbolic)
	case isHyperbolic:
		e, two := r.Exp(u), r.Add(one, one)
		inverse := r.Quo(one, e)
		sin, cos = r.Quo(r.Sub(e, inverse), two).From(u.Low), r.Quo(r.Add(e, inverse), two)
	default: // from t = tan(u/2), which has arctan t = u/2
		half := r.Quo(u, r.Add(one, one))
		t := r.newton(half.Truncate(half.Low+1), half.Known, 0, func(t Series, known int64) Series {
			secant := r.Add(r.X(0), r.Mul(t, t))
			return r.Mul(secant, r.Sub(half, r.Integral(r.Quo(r.Derivative(t), secant))).From(known))
		})
		square := r.Mul(t, t)
		inverse := r.Quo(one, r.Add(one, square))
		sin, cos = r.Mul(r.Add(t, t), inverse), r.Mul(r.Sub(one, square), inverse)
	}
	sin.IsMonic, cos.IsMonic = u.IsMonic && len(sin.c) > 0, len(cos.c) > 0
	return sin, cos
}

// sinCosOfMonomial shares out the coefficients of e^u.
func (r *Ring) sinCosOfMonomial(u Series, isHyperbolic bool) (sin, cos Series) {
	e, count := r.emptyOver(u)
	cos = Series{Known: e.Known, IsMonic: true, step: 2 * u.Low, c: make([]uint64, (count+1)/2)}
	sin = Series{Low: u.Low, Known: e.Known, IsMonic: u.IsMonic, step: 2 * u.Low, c: make([]uint64, count/2)}
	r.meter.Spend(12 * int64(count))
	shares, factorial := [2][]uint64{cos.c, sin.c}, uint64(1)
	for i := 2; i < count; i++ {
		factorial = r.divisor.Mul(factorial, uint64(i))
	}
	for i, c := count-1, r.inverse(factorial); i >= 0; i, c = i-1, r.divisor.Mul(c, uint64(i)) { // c is 1/i!
		if shares[i%2][i/2] = c; i%4 >= 2 && !isHyperbolic {
			shares[i%2][i/2] = modular.Sub(0, c, r.m)
		}
	}
	for i, scale := 1, uint64(1); i < count && u.c[0] != 1; i++ {
		scale = r.divisor.Mul(scale, u.c[0])
		shares[i%2][i/2] = r.divisor.Mul(shares[i%2][i/2], scale)
	}
	return sin.Truncate(sin.Known), cos
}
