package power

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/internal/modular"
	"example.com/openchess.git/internal/seeded"
)

// unlimited is a meter under which a failure is a panic.
type unlimited struct{}

func (unlimited) Spend(int64)    {}
func (unlimited) Fail(err error) { panic(err) }

func newRing(t interface{ Cleanup(func()) }, m uint64, precision int64) *Ring {
	r := NewRing(m, unlimited{})
	r.Precision = precision
	t.Cleanup(r.Free)
	return r
}

// These need from one to three primes in their transforms.
var (
	primes = []uint64{1009, 1_000_000_007, math.MaxUint64 - 58}
	moduli = append([]uint64{2, 1_000_000_000, 1 << 63, math.MaxUint64}, primes...)
)

func coefficients(s Series, count int64) []uint64 {
	c := make([]uint64, min(count, s.Known))
	for n := range c {
		c[n] = s.Coefficient(int64(n))
	}
	return c
}

// drawSeries draws a series that starts with 1. Its other coefficients are random, or all as large as can be.
func drawSeries(t *rapid.T, r *Ring) Series {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
	length := rapid.SampledFrom([]int64{1, 2, 5, 20, 64, 65, 130, r.Precision, r.Precision}).Draw(t, "length")
	c := slices.Repeat([]uint64{r.m - 1}, int(length))
	if rapid.Bool().Draw(t, "is random") {
		for i := range c {
			c[i] = random.Uint64N(r.m)
		}
	}
	c[0] = 1
	s, _ := r.Compose(r.Polynomial(0, c...), r.X(rapid.SampledFrom([]int64{1, 1, 1, 2, 3, 50}).Draw(t, "step")))
	return s
}

func drawRing(t *rapid.T, moduli []uint64) *Ring {
	precision := rapid.SampledFrom([]int64{1, 2, 64, 65, 128, 129, 300, 767, 768, 1000}).Draw(t, "precision")
	return newRing(t, rapid.SampledFrom(moduli).Draw(t, "m"), precision)
}

func wantEqual(t interface{ Fatalf(string, ...any) }, law string, got, want Series, count int64) {
	if !slices.Equal(coefficients(got, count), coefficients(want, count)) || got.Known < count {
		t.Fatalf("%s fails below x^%d; the sides are known below x^%d and x^%d", law, count, got.Known, want.Known)
	}
}

func TestProductsAndQuotientsAgainstTheSchoolMethod(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		r := drawRing(t, moduli)
		a, b, c := drawSeries(t, r), drawSeries(t, r), make([]uint64, r.Precision)
		right := coefficients(b, r.Precision)
		for i, x := range coefficients(a, r.Precision) {
			for j := 0; x != 0 && i+j < len(c); j++ {
				c[i+j] = modular.Add(c[i+j], modular.Mul(x, right[j], r.m), r.m)
			}
		}
		product := r.Polynomial(0, c...)
		wantEqual(t, "a*b", r.Mul(a, b), product, r.Precision)
		wantEqual(t, "a*b/b = a", r.Quo(product, b), a, r.Precision)
	})
}

func TestLawsOfTheFunctions(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		r := drawRing(t, primes)
		s, n := drawSeries(t, r), r.Precision
		u, exponent := s.From(1), rapid.Int64Range(-600, 600).Draw(t, "exponent")
		wantEqual(t, "exp(u)' = u'*exp(u)", r.Derivative(r.Exp(u)), r.Mul(r.Derivative(u), r.Exp(u)), n-1)
		wantEqual(t, "exp(log(s)) = s", r.Exp(r.Log(s)), s, n)
		wantEqual(t, "(s^(e/3))^3 = s^e", r.Pow(r.Root(s, big.NewRat(exponent, 3)), big.NewInt(3)), r.Pow(s, big.NewInt(exponent)), n)
		sin, cos := r.SinCos(u, rapid.Bool().Draw(t, "is hyperbolic"))
		wantEqual(t, "sin(u)' = u'*cos(u)", r.Derivative(sin), r.Mul(r.Derivative(u), cos), n-1)
	})
}

// At this length the transforms run on all cores. The pentagonal theorem and exp(Sum sigma(n)*x^n/n) share only those.
func TestLongSeries(t *testing.T) {
	const length = 200_000
	r := newRing(t, 1_000_000_007, length)
	sigma := make([]uint64, length)
	for d := 1; d < length; d++ {
		for n := d; n < length; n += d {
			sigma[n] += uint64(d)
		}
	}
	wantEqual(t, "Euler's product", r.Exp(r.Integral(r.Polynomial(0, sigma[1:]...))), r.Partitions(), length)
}

// Modulo a multiple of a large prime, the Bell numbers come from a sum. Modulo that prime, from an exponential.
func TestBothWaysToTheBellNumbersAgree(t *testing.T) {
	const length, prime = 500, 1_000_003
	c := coefficients(newRing(t, 10*prime, length).Bell(), length)
	for n := range c {
		c[n] %= prime
	}
	if !slices.Equal(c, coefficients(newRing(t, prime, length).Bell(), length)) || len(c) != length {
		t.Errorf("they differ, in %d terms", len(c))
	}
}

func TestAnExponentialEndsAtAFactorOfTheModulus(t *testing.T) {
	r := newRing(t, 7*11, 100)
	if e := r.Exp(r.X(2)); e.Known != 14 || r.Obstacle != 7 {
		t.Errorf("exp(x^2) is known below x^%d, and ends at the factor %d", e.Known, r.Obstacle)
	}
}
