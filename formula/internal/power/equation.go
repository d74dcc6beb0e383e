package power

// margin allows for the powers of x that an equation divides by.
const margin = 8

// FixedPoint solves A = next(A), given how A starts. A change of A at x^n must change next(A) at higher powers alone.
// It returns as much as Newton's method finds. That is all if next is a function of A(x) and of powers such as A(x^2),
// or the integral of one.
//
// Let a be right below x^n, and lack d. Below x^2n, next(a + d) - next(a) is v*d or the integral of v*d, where
// next(a + x^n) tells v. For another next, such as one with A(-x), both are wrong. So each is tried on a few powers
// first, and the result ends where it first differs from its image.
func (r *Ring) FixedPoint(start Series, next func(Series) Series) Series {
	algebraic := func(residual, change Series, n int64) Series {
		return r.Quo(residual, r.Sub(r.X(0), r.Mul(change, r.X(-n))))
	}
	differential := func(residual, change Series, n int64) Series {
		e := r.Exp(r.Integral(r.Mul(r.Derivative(change), r.X(-n))))
		return r.Mul(e, r.Integral(r.Quo(r.Derivative(residual), e)))
	}
	for _, solve := range []func(residual, change Series, n int64) Series{algebraic, differential} {
		extend := func(a Series, goal int64) Series {
			return r.verified(r.newton(a, goal, margin, func(a Series, n int64) Series {
				image := next(a)
				residual, change := r.Sub(image, a).From(n), r.Sub(next(r.Add(a, r.X(n))), image).From(n+1)
				if change.Known <= n+1 {
					return residual
				}
				return solve(residual, change, n)
			}), next)
		}
		if trial := 4 * start.Known; start.width() > margin && start.Low >= 0 {
			if a := extend(start, trial); a.Known >= min(trial, r.Precision) {
				return extend(a, r.Precision)
			}
		}
	}
	return start
}

// verified returns a as far as it equals its image.
func (r *Ring) verified(a Series, next func(Series) Series) Series {
	defer func(precision int64) { r.Precision = precision }(r.Precision)
	r.Precision = a.Known + 2*margin
	difference := r.Sub(next(a), a)
	for i, c := range difference.c {
		if c != 0 {
			return a.Truncate(difference.Low + int64(i)*difference.Step())
		}
	}
	return a.Truncate(difference.Known)
}
