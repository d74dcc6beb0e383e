package poly

import "math/big"

// A Ratio is Above/Below in lowest terms. The last coefficient of Below is positive.
type Ratio struct{ Above, Below Poly }

// NewRatio returns above/below, where below is not zero.
func NewRatio(above, below Poly) Ratio {
	common := GCD(above, below)
	if below[below.Degree()].Sign() < 0 {
		common = common.Neg()
	}
	return Ratio{above.Over(common), below.Over(common)}
}

// Constant returns the number as a ratio.
func Constant(x *big.Rat) Ratio { return Ratio{New(x.Num()), New(x.Denom())} }

// Ratio returns p/1.
func (p Poly) Ratio() Ratio { return Ratio{p, Of(1)} }

// IsZero reports whether r is 0.
func (r Ratio) IsZero() bool { return len(r.Above) == 0 }

// IsPoly reports whether r is a polynomial with integer coefficients.
func (r Ratio) IsPoly() bool { return r.Below.isOne() }

// Degree returns the greater of the two degrees. It is 0 for a constant.
func (r Ratio) Degree() int { return max(r.Above.Degree(), r.Below.Degree()) }

// Equal reports whether r and s are the same ratio.
func (r Ratio) Equal(s Ratio) bool { return r.Above.Equal(s.Above) && r.Below.Equal(s.Below) }

// At returns r(x), where Below(x) is not 0.
func (r Ratio) At(x *big.Int) *big.Rat { return new(big.Rat).SetFrac(r.Above.At(x), r.Below.At(x)) }

// First returns r(0).
func (r Ratio) First() *big.Rat { return r.At(new(big.Int)) }

// Add returns r + s. Only a factor that the denominators share can cancel.
func (r Ratio) Add(s Ratio) Ratio {
	shared := GCD(r.Below, s.Below)
	left, right := r.Below.Over(shared), s.Below.Over(shared)
	sum := NewRatio(r.Above.Mul(right).Add(s.Above.Mul(left)), shared)
	if sum.IsZero() {
		return sum
	}
	return Ratio{sum.Above, sum.Below.Mul(left).Mul(right)}
}

// Sub returns r - s.
func (r Ratio) Sub(s Ratio) Ratio { return r.Add(s.Neg()) }

// Neg returns -r.
func (r Ratio) Neg() Ratio { return Ratio{r.Above.Neg(), r.Below} }

// Mul returns r * s.
func (r Ratio) Mul(s Ratio) Ratio {
	p, q := NewRatio(r.Above, s.Below), NewRatio(s.Above, r.Below)
	if p.IsZero() || q.IsZero() {
		return Of().Ratio()
	}
	return Ratio{p.Above.Mul(q.Above), p.Below.Mul(q.Below)}
}

// Quo returns r/s, where s is not 0.
func (r Ratio) Quo(s Ratio) Ratio { return r.Mul(Ratio{s.Below, s.Above}) }

// Inverse returns 1/r, where r is not 0.
func (r Ratio) Inverse() Ratio { return NewRatio(r.Below, r.Above) }

// Shift returns r(x + by).
func (r Ratio) Shift(by *big.Int) Ratio { return Ratio{r.Above.Shift(by), r.Below.Shift(by)} }

// Derivative returns the derivative of r.
func (r Ratio) Derivative() Ratio {
	return NewRatio(r.Above.Derivative().Mul(r.Below).Sub(r.Above.Mul(r.Below.Derivative())), r.Below.Mul(r.Below))
}
