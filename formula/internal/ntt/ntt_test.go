package ntt

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/openchess.git/formula/internal/modular"
)

// implementations are the same where there is no assembly.
var implementations = map[string]func(p uint64) kernels{"scalar": newScalar, "quickest": quickestKernels}

func TestPrimesAreAsStated(t *testing.T) {
	for _, p := range primes {
		value := new(big.Int).SetUint64(p.value)
		nearPowerOfTwo := 1<<primeBits-1<<30 < p.value && p.value < 1<<primeBits
		isNonResidue := big.Jacobi(new(big.Int).SetUint64(p.nonResidue), value) == -1
		if !value.ProbablyPrime(0) || !nearPowerOfTwo || p.value%MaxLength != 1 || !isNonResidue {
			t.Errorf("%+v is not as stated", p)
		}
	}
}

// coefficient is the plain version of the cyclic product.
func coefficient(ring modular.Ring, short, long []uint64, t int) uint64 {
	var sum uint64
	for j, a := range short {
		sum = ring.Add(sum, ring.Mul(a, long[(t-j+len(long))%len(long)]))
	}
	return sum
}

// checkProducts compares the first, the last and some other coefficients.
func checkProducts(t *testing.T, newKernels func(uint64) kernels, m uint64, d int, draw func() uint64) {
	t.Helper()
	polynomial := func(length int) []uint64 {
		coefficients := make([]uint64, length)
		for i := range coefficients {
			coefficients[i] = draw()
		}
		return coefficients
	}
	ring, short := modular.NewRing(m), Pair{polynomial(d), polynomial(d)}
	stride := 1
	if d > 256 {
		stride = d/8 - 1
	}
	c, err := newConvolver(ring, d, newKernels)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Free()
	if err := c.Fix(t.Context(), short); err != nil {
		t.Fatal(err)
	}
	for _, length := range []int{4 * d, 2 * d} {
		long := polynomial(length)
		if err := c.Multiply(t.Context(), long); err != nil {
			t.Fatal(err)
		}
		for which, product := range c.Take(1, length) {
			for i := 0; i < length; i += max(1, min(length-1-i, stride)) {
				if want := coefficient(ring, short[which], long, i+1); product[i] != want {
					t.Fatalf("m = %d, d = %d, length %d: coefficient %d is %d, want %d", m, d, length, i+1, product[i], want)
				}
			}
		}
	}
}

// largestModulus returns the largest odd m that takes at most so many primes.
func largestModulus(d, count int) uint64 {
	var m uint64 = 1
	for bit := uint64(1) << 63; bit > 1; bit /= 2 {
		if newJoiner(modular.NewRing(m+bit), d).primes <= count {
			m += bit
		}
	}
	return m
}

// With every coefficient m-1, each sum is the largest that the joiner allows.
func TestProductsAtTheBoundsOfEachNumberOfPrimes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, newKernels := range implementations {
		t.Run(name, func(t *testing.T) {
			for _, d := range []int{16, 32, 256, 512, 1 << 13, 1 << 14} {
				for _, m := range []uint64{3, largestModulus(d, 1), largestModulus(d, 1) + 2, largestModulus(d, 2), math.MaxUint64} {
					checkProducts(t, newKernels, m, d, func() uint64 { return m - 1 })
					checkProducts(t, newKernels, m, d, func() uint64 { return random.Uint64N(m) })
				}
			}
		})
	}
}

// Only blocks this long need the fourth prime.
func TestProductsWithFourPrimes(t *testing.T) {
	if testing.Short() {
		t.Skip("needs half a GiB")
	}
	const d = 1 << 19
	for _, m := range []uint64{largestModulus(d, 3), math.MaxUint64} {
		checkProducts(t, quickestKernels, m, d, func() uint64 { return m - 1 })
	}
	if got := newJoiner(modular.NewRing(math.MaxUint64), d).primes; got != len(primes) {
		t.Errorf("the largest modulus took %d primes", got)
	}
}

// The words that the bounds of scalar allow must give what their residues give.
func TestScalarKernelsAtTheirBounds(t *testing.T) {
	for _, p := range primes {
		s := scalar{modular.NewRing(p.value)}
		outer, inner := []uint64{p.value - 1}, []uint64{p.value - 2, p.value - 3}
		for _, pass := range []struct {
			run     func(x, outer, inner []uint64)
			in, out uint64
		}{{s.forwardLast, 46, 50}, {s.backwardLast, 4, 4}} {
			for pattern := range uint64(16) {
				var large, small []uint64
				for i := range 4 {
					word := (pattern >> i & 1) * (pass.in*p.value - 1)
					large, small = append(large, word), append(small, word%p.value)
				}
				pass.run(large, outer, inner)
				pass.run(small, outer, inner)
				congruent := slices.EqualFunc(large, small, func(a, b uint64) bool { return a%p.value == b%p.value })
				if !congruent || slices.Max(large) >= pass.out*p.value {
					t.Errorf("p = %d, pattern %04b: got %v and %v", p.value, pattern, large, small)
				}
			}
		}
	}
}

func BenchmarkMultiply(b *testing.B) {
	for _, name := range []string{"scalar", "quickest"} {
		for _, d := range []int{1 << 12, 1 << 18} {
			b.Run(fmt.Sprintf("kernels=%s/d=%d", name, d), func(b *testing.B) {
				c, err := newConvolver(modular.NewRing(1<<61-1), d, implementations[name])
				if err != nil {
					b.Fatal(err)
				}
				defer c.Free()
				for b.Loop() {
					if err := c.Multiply(b.Context(), c.Scratch); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
