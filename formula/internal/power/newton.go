package power

import "math/big"

// newton extends a series towards x^goal. Given the series so far as a polynomial, and how far that is right, correction
// returns what it lacks, to twice as many powers less the loss. The series must start with more than that.
func (r *Ring) newton(s Series, goal, loss int64, correction func(s Series, known int64) Series) Series {
	defer func(precision int64) { r.Precision = precision }(r.Precision)
	for goal = min(goal, s.Low+r.Precision); s.Known < goal; {
		width := goal - s.Low // it is halved, so that the last step is no longer than it need be
		for width > 2*s.width()-loss {
			width = (width + loss + 1) / 2
		}
		known := s.Known
		r.Precision = width + loss + max(s.Low, 0)
		s.Known = s.Low + r.Precision
		if s = r.Add(s, correction(s, known)).Truncate(s.Low + width); s.Known <= known {
			break
		}
	}
	return s
}

// Pow returns s^e. For a negative e, the coefficient of x^s.Low must have an inverse.
func (r *Ring) Pow(s Series, e *big.Int) Series {
	const mostSquarings = 8 // a logarithm and an exponential take about as long
	switch {
	case e.Sign() == 0:
		return r.X(0)
	case len(s.c) == 1 && e.Sign() > 0 && (s.Low == 0 || e.IsInt64()):
		low := r.times(s.Low, e.Int64())
		return Series{Low: low, Known: low + min(s.width(), r.Precision), IsMonic: s.IsMonic, c: []uint64{r.pow(s.c[0], e)}}
	case e.BitLen() > mostSquarings && s.Low == 0 && len(s.c) > 1 && s.c[0] == 1 &&
		(e.BitLen() > 32 || s.degree() > r.Precision>>(e.BitLen()-mostSquarings/2)) && r.CanDivide():
		power := r.Exp(r.Mul(r.Log(s), r.Polynomial(0, r.bigResidue(e))))
		power.IsMonic = s.IsMonic
		return power
	case e.Sign() < 0:
		return r.Quo(r.X(0), r.Pow(s, new(big.Int).Neg(e)))
	}
	power := s
	for bit := e.BitLen() - 2; bit >= 0; bit-- {
		if power = r.Mul(power, power); e.Bit(bit) == 1 {
			power = r.Mul(power, s)
		}
	}
	return power
}

// pow returns a power of a residue, for e >= 0.
func (r *Ring) pow(a uint64, e *big.Int) uint64 {
	power := uint64(1)
	for bit := e.BitLen() - 1; bit >= 0 && a != 1; bit-- {
		if power = r.mul(power, power); e.Bit(bit) == 1 {
			power = r.mul(a, power)
		}
	}
	return power
}

// Root returns s^e, for a series that starts with 1 and a fraction e = p/q. It divides by q alone: the inverse
// y of the q-th root has Newton's step y + y*(1 - s*y^q)/q.
func (r *Ring) Root(s Series, e *big.Rat) Series {
	if s.Step() == 0 {
		return s
	}
	q := e.Denom()
	inverse := r.Fraction(big.NewInt(1), q)
	y := r.newton(r.X(0).Truncate(1), s.Known, 0, func(y Series, known int64) Series {
		excess := r.Mul(s, r.Pow(y, q)).From(known)
		return r.Mul(r.Mul(y, excess), r.Polynomial(0, r.m-inverse))
	})
	whole, rest := new(big.Int).DivMod(new(big.Int).Neg(e.Num()), q, new(big.Int)) // e = -whole - rest/q
	return r.Mul(r.Pow(s, whole.Neg(whole)), r.Pow(y, rest))
}
