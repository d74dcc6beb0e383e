// Package series computes with power series in one variable. The coefficients are exact, and each
// series knows how far it is right, so powers of x may cancel without a wrong coefficient.
package series

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"example.com/openchess.git/formula/notation/internal/exact"
	"example.com/openchess.git/internal/limit"
)

const (
	// Whole is how far a polynomial is known.
	Whole = int64(1) << 60

	// far is an exponent beyond any that is asked for. Higher powers are only known to be that high.
	far = int64(1) << 40

	maxBits = 1 << 30 // of all the coefficients of one series
)

// ErrImprecise means that too few coefficients were known. A higher precision may help.
var ErrImprecise = errors.New("too few coefficients of a series are known")

// ErrFractional means that a power of the variable is not whole.
var ErrFractional = errors.New("it has a power of the variable that is not whole")

// A Monomial is Coefficient * x^Exponent.
type Monomial struct {
	Exponent    int64
	Coefficient exact.Number
}

// A Series is the sum of its Monomials, plus unknown multiples of x^Known and higher powers.
// The exponents rise and are below Known, and no coefficient is 0. It is never changed.
type Series struct {
	Monomials []Monomial
	Known     int64
}

// Constant returns c as a series.
func Constant(c exact.Number) Series {
	if c.IsZero() {
		return Series{Known: Whole}
	}
	return Series{[]Monomial{{0, c}}, Whole}
}

// X returns the variable.
func X() Series { return Series{[]Monomial{{1, exact.Int(1)}}, Whole} }

// Valuation returns the lowest exponent that may have a coefficient.
func (s Series) Valuation() int64 {
	if len(s.Monomials) == 0 {
		return s.Known
	}
	return s.Monomials[0].Exponent
}

// Degree returns the highest exponent that is known to have a coefficient, or 0 if none is.
func (s Series) Degree() int64 {
	if len(s.Monomials) == 0 {
		return 0
	}
	return s.Monomials[len(s.Monomials)-1].Exponent
}

// IsZero reports whether s is known to be 0.
func (s Series) IsZero() bool { return s.Valuation() == Whole }

// Coefficient returns that of x^n, for n < s.Known.
func (s Series) Coefficient(n int64) exact.Number {
	if i, found := s.search(n); found {
		return s.Monomials[i].Coefficient
	}
	return exact.Number{}
}

func (s Series) search(n int64) (int, bool) {
	return slices.BinarySearchFunc(s.Monomials, n, func(m Monomial, n int64) int { return cmp.Compare(m.Exponent, n) })
}

// Truncate forgets the coefficients from x^known on.
func (s Series) Truncate(known int64) Series {
	end, _ := s.search(known)
	return Series{s.Monomials[:end], min(s.Known, known)}
}

// plus adds a distance to how far a series is known.
func plus(known, distance int64) int64 {
	if known == Whole || distance == Whole {
		return Whole
	}
	return min(known+distance, far)
}

// A Ring does arithmetic on series. Each result keeps at most Precision powers, from its lowest on.
type Ring struct {
	*exact.Meter
	Precision int64
}

// trim drops the coefficients that are 0, and those beyond the precision.
func (r Ring) trim(monomials []Monomial, known int64) Series {
	r.Spend(200 + 20*int64(len(monomials)))
	s := Series{slices.DeleteFunc(monomials, func(m Monomial) bool { return m.Coefficient.IsZero() }), known}.Truncate(known)
	if s.Valuation() < -far {
		r.Fail(limit.Errorf("it divides by too high a power of the variable"))
	}
	if end := plus(s.Valuation(), r.Precision); s.Degree() >= end || known < Whole {
		return s.Truncate(end)
	}
	return s
}

// keep counts the memory of a coefficient towards that of its series.
func (r Ring) keep(total *int64, c exact.Number) {
	if *total += c.Bits(); *total > maxBits {
		r.Fail(limit.Errorf("the coefficients of a series take more than %d MB", maxBits>>23))
	}
}

// A Sum adds up many series. The zero value is 0.
type Sum struct {
	coefficients map[int64]exact.Number
	known        int64
}

// IsEmpty reports whether nothing has been included.
func (s *Sum) IsEmpty() bool { return s.coefficients == nil }

// Include adds s to the sum.
func (r Ring) Include(sum *Sum, s Series) {
	if sum.IsEmpty() {
		*sum = Sum{map[int64]exact.Number{}, Whole}
	}
	sum.known = min(sum.known, s.Known)
	for _, m := range s.Truncate(sum.known).Monomials {
		r.Spend(150)
		sum.coefficients[m.Exponent] = r.Meter.Add(sum.coefficients[m.Exponent], m.Coefficient)
	}
}

// Result returns the sum.
func (r Ring) Result(sum *Sum) Series {
	r.Include(sum, Series{Known: Whole})
	monomials := make([]Monomial, 0, len(sum.coefficients))
	for _, exponent := range slices.Sorted(maps.Keys(sum.coefficients)) {
		monomials = append(monomials, Monomial{exponent, sum.coefficients[exponent]})
	}
	r.Spend(500)
	return r.trim(monomials, sum.known)
}

// Add returns a + b.
func (r Ring) Add(a, b Series) Series {
	var sum Sum
	r.Include(&sum, a)
	r.Include(&sum, b)
	return r.Result(&sum)
}

// Sub returns a - b.
func (r Ring) Sub(a, b Series) Series { return r.Add(a, r.Scale(b, exact.Int(-1), 0)) }

// Scale returns s * c * x^shift.
func (r Ring) Scale(s Series, c exact.Number, shift int64) Series {
	if c.IsZero() {
		return Constant(c)
	}
	return r.rewrite(s, shift, func(m Monomial) exact.Number { return r.Meter.Mul(m.Coefficient, c) })
}

// rewrite gives each monomial a new coefficient, and multiplies it by x^shift.
func (r Ring) rewrite(s Series, shift int64, coefficient func(Monomial) exact.Number) Series {
	monomials, bits := make([]Monomial, len(s.Monomials)), int64(0)
	for i, m := range s.Monomials {
		monomials[i] = Monomial{m.Exponent + shift, coefficient(m)}
		r.keep(&bits, monomials[i].Coefficient)
	}
	return r.trim(monomials, plus(s.Known, shift))
}

// Contract returns the series f with f(x^root) = s.
func (r Ring) Contract(s Series, root int64) Series {
	contracted := Series{make([]Monomial, len(s.Monomials)), s.Known}
	if s.Known < far {
		contracted.Known = (s.Known+far*root+root-1)/root - far // rounded up, also if it is negative
	}
	for i, m := range s.Monomials {
		if m.Exponent%root != 0 {
			r.Fail(ErrFractional)
		}
		contracted.Monomials[i] = Monomial{m.Exponent / root, m.Coefficient}
	}
	return contracted
}

// Derivative returns s'.
func (r Ring) Derivative(s Series) Series {
	return r.rewrite(s, -1, func(m Monomial) exact.Number { return r.Meter.Mul(m.Coefficient, exact.Int(m.Exponent)) })
}

// Integral returns the integral of s that has no constant term.
func (r Ring) Integral(s Series) Series {
	return r.rewrite(s, 1, func(m Monomial) exact.Number { return r.Meter.Quo(m.Coefficient, exact.Int(m.Exponent+1)) })
}
