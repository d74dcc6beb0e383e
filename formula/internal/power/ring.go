package power

import (
	"math/big"

	"example.com/openchess.git/formula/internal/ntt"
	"example.com/openchess.git/internal/limit"
	"example.com/openchess.git/internal/modular"
)

// ErrDivision means that a divisor has no inverse.
var ErrDivision = limit.Errorf("it divides by a number that shares a factor with the modulus")

// A Meter counts work, in nanoseconds or so. Neither method returns from a failure.
type Meter interface {
	Spend(work int64)
	Fail(err error)
}

// A Ring does arithmetic modulo M > 1. Its operations fail through the meter.
type Ring struct {
	// Precision is how many powers a result keeps, from its lowest on.
	Precision int64

	// Obstacle, if not 0, is a prime factor of M at which a series had to end, as it divides by that.
	Obstacle int64

	// HasDivided says that a quotient or a root was taken that may have made fractions of integers.
	HasDivided bool

	meter       Meter
	m           uint64
	divisor     *modular.Divisor
	stream      *ntt.Stream
	reciprocals []uint64 // of 1, 2, ..., after a 0
	coprime     uint64   // all numbers below this one have inverses
}

// NewRing returns the ring modulo m > 1. It holds memory until [Ring.Free].
func NewRing(m uint64, meter Meter) *Ring {
	r := &Ring{meter: meter, m: m, divisor: modular.NewDivisor(m), stream: ntt.NewStream(m), coprime: 2}
	if new(big.Int).SetUint64(m).ProbablyPrime(0) { // which is certain below 2^64
		r.coprime = m
	}
	return r
}

// Free gives back the memory of the transforms. The series stay valid.
func (r *Ring) Free() { r.stream.Free() }

// Residue returns an integer modulo M.
func (r *Ring) Residue(n int64) uint64 {
	if n < 0 {
		return modular.Sub(0, r.Residue(-(n+1))+1, r.m)
	} else if uint64(n) < r.m {
		return uint64(n)
	}
	return uint64(n) % r.m
}

func (r *Ring) bigResidue(n *big.Int) uint64 {
	if n.IsInt64() {
		return r.Residue(n.Int64())
	}
	return new(big.Int).Mod(n, new(big.Int).SetUint64(r.m)).Uint64()
}

// Fraction returns u/v modulo M.
func (r *Ring) Fraction(u, v *big.Int) uint64 {
	r.HasDivided = r.HasDivided || v.BitLen() > 1
	return r.mul(r.inverse(r.bigResidue(v)), r.bigResidue(u))
}

// IsUnit reports whether a residue has an inverse.
func (r *Ring) IsUnit(a uint64) bool { return a == 1 || gcd(a, r.m) == 1 }

func (r *Ring) inverse(a uint64) uint64 {
	if a == 1 {
		return 1
	}
	if r.meter.Spend(200); !r.IsUnit(a) {
		r.meter.Fail(ErrDivision)
	}
	return modular.Inverse(a, r.m)
}

// Integer returns a constant.
func (r *Ring) Integer(n int64) Series {
	return Series{Known: r.Precision, IsMonic: n == 1, c: []uint64{r.Residue(n)}}
}

// Polynomial returns the series with the given residues as its coefficients, from that of x^low on. It keeps them.
func (r *Ring) Polynomial(low int64, c ...uint64) Series {
	return Series{Low: low, Known: low + r.Precision, step: 1, c: c}.Truncate(low + r.Precision)
}

// Binomial returns a*x^low + b*x^high, for low < high.
func (r *Ring) Binomial(a, low, b, high int64) Series {
	s := Series{Low: low, Known: low + r.Precision, IsMonic: a == 1, step: high - low, c: []uint64{r.Residue(a), r.Residue(b)}}
	if s.step >= r.Precision {
		s.c = s.c[:1]
	}
	return s
}

// X returns x^n.
func (r *Ring) X(n int64) Series {
	s := r.Polynomial(r.times(n, 1), 1)
	s.IsMonic = true
	return s
}

// times multiplies a power of x.
func (r *Ring) times(power, factor int64) int64 {
	if product := float64(power) * float64(factor); product > maxPower || product < -maxPower {
		r.meter.Fail(limit.Errorf("it has too high a power of the variable"))
	}
	return power * factor
}
