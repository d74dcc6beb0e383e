package power

import "slices"

// pentagonal returns the product of all 1 - x^(k*step), by Euler's theorem.
func (r *Ring) pentagonal(step int64) Series {
	c := make([]uint64, places(r.Precision, step))
	for k, power := 0, 0; power < len(c); k, power = k+1, power+3*k+1 {
		c[power] = r.Residue(int64(1 - k%2*2))
		if power+k < len(c) {
			c[power+k] = c[power]
		}
	}
	return Series{Known: r.Precision, IsMonic: true, step: step, c: c}
}

// Partitions returns the generating function of the partition numbers.
func (r *Ring) Partitions() Series { return r.Quo(r.X(0), r.pentagonal(1)) }

// Bell returns the ordinary generating function of the Bell numbers. It takes them from e^(e^x - 1) where M
// allows that. Else it adds up x^k/((1 - x)(1 - 2x)...(1 - kx)), which divides by no number.
func (r *Ring) Bell() Series {
	if r.CanDivide() {
		return r.Laplace(r.Exp(r.Exp(r.X(1)).From(1)))
	}
	// The parts from..to-1 are this quotient times the part before them.
	var parts func(from, to int64) (above, below Series)
	parts = func(from, to int64) (above, below Series) {
		if to == from+1 {
			return r.X(1), r.Polynomial(0, 1, r.Residue(-from))
		}
		middle := (from + to) / 2
		a, b := parts(from, middle)
		c, d := parts(middle, to)
		return r.Add(r.Mul(a, d), r.Mul(r.X(middle-from), c)), r.Mul(b, d)
	}
	return r.Add(r.X(0), r.Quo(parts(1, r.Precision+1)))
}

// Laplace returns the series with n! times the coefficient of each x^n, for s.Low >= 0.
func (r *Ring) Laplace(s Series) Series {
	r.meter.Spend(5 * (s.Low + s.degree()))
	s.c, s.IsMonic = slices.Clone(s.c), false
	n, factorial := int64(0), uint64(1)
	for i := range s.c {
		for ; n < s.Low+int64(i)*s.Step(); n++ {
			factorial = r.divisor.Mul(factorial, uint64(n+1))
		}
		s.c[i] = r.divisor.Mul(s.c[i], factorial)
	}
	return s
}
