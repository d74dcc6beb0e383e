package exact

import (
	"math/big"
)

// A Number is a fraction, a sum of fractions times square roots and powers of Pi, or a real
// number that is known only by bounds. It is never changed. The zero value is 0.
type Number struct {
	numerator   *big.Int // nil for 0
	denominator *big.Int // nil for 1; else above 1 and coprime to the numerator
	irrational  *irrational
}

// An irrational is a number that is no fraction. It has either parts or bounds.
type irrational struct {
	parts  []part
	bounds func(bits uint) *interval
	logOf  *Number // set if the number is the logarithm of this fraction
}

// Int returns a small integer.
func Int(value int64) Number { return FromInt(big.NewInt(value)) }

// Uint returns a natural number that fits in a word.
func Uint(value uint64) Number { return FromInt(new(big.Int).SetUint64(value)) }

// FromInt returns an integer, which the caller must not change afterwards.
func FromInt(value *big.Int) Number {
	if value.Sign() == 0 {
		return Number{}
	}
	return Number{numerator: value}
}

// FromRat returns a fraction, which the caller must not change afterwards.
func FromRat(value *big.Rat) Number { return lowest(value.Num(), value.Denom()) }

// lowest returns a fraction that is already in lowest terms.
func lowest(numerator, denominator *big.Int) Number {
	x := FromInt(numerator)
	if !x.IsZero() && denominator.BitLen() > 1 {
		x.denominator = denominator
	}
	return x
}

// IsZero reports whether x is known to be 0.
func (x Number) IsZero() bool { return x.numerator == nil && x.irrational == nil }

// IsRational reports whether x is known to be a fraction or an integer.
func (x Number) IsRational() bool { return x.irrational == nil }

// IsInt reports whether x is known to be an integer.
func (x Number) IsInt() bool { return x.irrational == nil && x.denominator == nil }

// IsExact reports whether x is known by more than bounds.
func (x Number) IsExact() bool { return x.irrational == nil || x.irrational.bounds == nil }

// Int64 returns x, if it is an integer that fits.
func (x Number) Int64() (value int64, ok bool) {
	if x.numerator == nil || !x.IsInt() {
		return 0, x.IsZero()
	}
	return x.numerator.Int64(), x.numerator.IsInt64()
}

// Is reports whether x is the given integer.
func (x Number) Is(value int64) bool {
	own, ok := x.Int64()
	return ok && own == value
}

// Num returns the numerator of a fraction. The caller must not change it.
func (x Number) Num() *big.Int {
	if x.numerator == nil {
		return new(big.Int)
	}
	return x.numerator
}

// Denom returns the denominator of a fraction. The caller must not change it.
func (x Number) Denom() *big.Int {
	if x.denominator == nil {
		return big.NewInt(1)
	}
	return x.denominator
}

// Rat returns a fraction as a value of its own.
func (x Number) Rat() *big.Rat { return new(big.Rat).SetFrac(x.Num(), x.Denom()) }

// Residue returns that of a fraction modulo m > 0, if its denominator has an inverse.
func (x Number) Residue(m *big.Int) (residue *big.Int, ok bool) {
	residue = new(big.Int).Mod(x.Num(), m)
	if x.IsInt() {
		return residue, true
	}
	inverse := new(big.Int).ModInverse(x.Denom(), m)
	if inverse == nil || !x.IsRational() {
		return nil, false
	}
	return residue.Mod(residue.Mul(residue, inverse), m), true
}

// Bits is about how much memory x takes.
func (x Number) Bits() int64 {
	bits := int64(512)
	for _, n := range [...]*big.Int{x.numerator, x.denominator} {
		if n != nil {
			bits += int64(n.BitLen())
		}
	}
	if x.irrational != nil {
		for _, p := range x.irrational.parts {
			bits += p.factor.Bits()
		}
	}
	return bits
}

func (x Number) String() string {
	switch {
	case !x.IsExact():
		return "a real number that is known only by bounds"
	case !x.IsRational():
		return partsString(x.irrational.parts)
	case x.IsInt():
		return x.Num().String()
	}
	return x.numerator.String() + "/" + x.denominator.String()
}

// Brief returns x for a message, without writing out one that is very long.
func (x Number) Brief() string {
	const mostBits, longest = 20_000, 60
	if x.Bits() > mostBits {
		return "a number of thousands of digits"
	}
	text := x.String()
	if len(text) > longest && x.IsRational() && !x.IsInt() { // it must still look like a fraction
		return FromInt(x.Num()).Brief() + "/" + FromInt(x.Denom()).Brief()
	} else if len(text) > longest {
		return text[:longest] + "..."
	}
	return text
}

// fraction returns a/b for b > 0.
func (m *Meter) fraction(a, b *big.Int) Number {
	quotient, remainder := m.divInt(a, b)
	if remainder.Sign() == 0 {
		return FromInt(quotient)
	}
	common := m.gcdInt(b, remainder)
	return lowest(m.divideOut(a, common), m.divideOut(b, common))
}

func (m *Meter) divideOut(a, divisor *big.Int) *big.Int {
	if divisor.BitLen() == 1 {
		return a
	}
	quotient, _ := m.divInt(a, divisor)
	return quotient
}

// Add returns x + y.
func (m *Meter) Add(x, y Number) Number {
	switch {
	case x.IsZero():
		return y
	case y.IsZero():
		return x
	case x.IsInt() && y.IsInt():
		return FromInt(m.addInt(x.numerator, y.numerator))
	case !x.IsExact() || !y.IsExact():
		return m.combine(x, y, m.addBounds)
	case !x.IsRational() || !y.IsRational():
		return m.fromParts(append(x.parts(), y.parts()...))
	}
	// Only what the denominators share can cancel (Knuth, TAOCP 4.5.1).
	shared := m.gcdInt(x.Denom(), y.Denom())
	xRest, yRest := m.divideOut(x.Denom(), shared), m.divideOut(y.Denom(), shared)
	sum := m.addInt(m.mulInt(x.numerator, yRest), m.mulInt(y.numerator, xRest))
	common := m.gcdInt(sum, shared)
	return lowest(m.divideOut(sum, common), m.mulInt(xRest, m.divideOut(y.Denom(), common)))
}

// Neg returns -x.
func (m *Meter) Neg(x Number) Number {
	if !x.IsRational() || x.IsZero() {
		return m.Mul(Int(-1), x)
	}
	m.Spend(overhead + words(x.numerator))
	return Number{numerator: new(big.Int).Neg(x.numerator), denominator: x.denominator}
}

// Sub returns x - y.
func (m *Meter) Sub(x, y Number) Number { return m.Add(x, m.Neg(y)) }

// Mul returns x * y.
func (m *Meter) Mul(x, y Number) Number {
	switch {
	case x.IsZero() || y.Is(1):
		return x
	case y.IsZero() || x.Is(1):
		return y
	case x.IsInt() && y.IsInt():
		return FromInt(m.mulInt(x.numerator, y.numerator))
	case !x.IsExact() || !y.IsExact():
		return m.combine(x, y, m.mulBounds)
	case !x.IsRational() || !y.IsRational():
		return m.mulParts(x, y)
	}
	left, right := m.fraction(x.numerator, y.Denom()), m.fraction(y.numerator, x.Denom())
	if left.IsInt() && right.IsInt() {
		return m.Mul(left, right)
	}
	return lowest(m.mulInt(left.numerator, right.numerator), m.mulInt(left.Denom(), right.Denom()))
}

// Quo returns x / y.
func (m *Meter) Quo(x, y Number) Number {
	switch {
	case y.IsZero():
		m.Failf(ErrUndefined, "it divides by 0")
	case y.Is(1) || x.IsZero() && (y.IsExact() || m.Sign(y) != 0):
		return x
	case x.IsInt() && y.IsInt() && y.numerator.Sign() > 0:
		return m.fraction(x.Num(), y.numerator)
	case !y.IsRational():
		return m.quoIrrational(x, y)
	case y.numerator.Sign() < 0:
		return m.Quo(m.Neg(x), m.Neg(y))
	}
	return m.Mul(x, lowest(y.Denom(), y.numerator))
}

// Sign returns -1, 0 or 1 for a real number.
func (m *Meter) Sign(x Number) int {
	if x.IsRational() {
		return x.Num().Sign()
	}
	return m.refine(x, func(b *interval, _ uint) bool { return b.low.Sign()*b.high.Sign() > 0 }).low.Sign()
}

// Cmp returns the sign of x - y.
func (m *Meter) Cmp(x, y Number) int {
	if x.IsInt() && y.IsInt() {
		return x.Num().Cmp(y.Num())
	}
	return m.Sign(m.Sub(x, y))
}

// Equal reports whether x = y. It decides nothing by bounds.
func (m *Meter) Equal(x, y Number) bool {
	if !x.IsExact() || !y.IsExact() {
		m.Failf(ErrUndecided, "it holds a real number that cannot be computed exactly")
	}
	return m.Sub(x, y).IsZero()
}

// Floor returns the greatest integer that is at most the real number x.
func (m *Meter) Floor(x Number) Number {
	if x.IsInt() {
		return x
	}
	if x.IsRational() {
		quotient, _ := m.divInt(x.numerator, x.denominator)
		return FromInt(quotient)
	}
	floor := new(big.Int)
	m.refine(x, func(b *interval, bits uint) bool {
		return floor.Rsh(b.low, bits).Cmp(new(big.Int).Rsh(b.high, bits)) == 0
	})
	return FromInt(floor)
}

// Ceiling returns the least integer that is at least the real number x.
func (m *Meter) Ceiling(x Number) Number { return m.Neg(m.Floor(m.Neg(x))) }

// Mod returns x - |y|*floor(x/|y|), which is never negative.
func (m *Meter) Mod(x, y Number) Number {
	if m.Sign(y) < 0 {
		y = m.Neg(y)
	}
	if x.IsInt() && y.IsInt() && !y.IsZero() {
		_, remainder := m.divInt(x.Num(), y.numerator)
		return FromInt(remainder)
	}
	return m.Sub(x, m.Mul(y, m.Floor(m.Quo(x, y))))
}

// GCD returns the greatest common divisor of two integers, which is never negative.
func (m *Meter) GCD(x, y *big.Int) Number { return FromInt(m.gcdInt(x, y)) }
