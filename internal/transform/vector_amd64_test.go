//go:build !purego

package transform

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/openchess.git/internal/modular"
)

// twins holds the same numbers for the vector kernels and for the scalar ones.
type twins struct{ vector, scalar []uint64 }

// extremes returns numbers of either sign whose sizes are just within the bound.
func extremes(random *rand.Rand, count int, bound float64, p uint64, encode func(uint64) uint64) (n twins) {
	for range count {
		x := (int64(bound) - random.Int64N(1<<30)) * (2*random.Int64N(2) - 1)
		n.vector = append(n.vector, math.Float64bits(float64(x)))
		n.scalar = append(n.scalar, encode(residue(x, p)))
	}
	return n
}

func residue(x int64, p uint64) uint64 { return uint64(x%int64(p)+int64(p)) % p }

func asElement(x uint64) uint64 { return x }

// eachVector visits each kind of kernel in assembly that this processor runs, for each prime.
func eachVector(t *testing.T, visit func(v kernels, p uint64)) {
	t.Helper()
	if len(usableKernels()) == 1 {
		t.Skip("this processor has no AVX2 and FMA")
	}
	for _, newKernels := range usableKernels()[1:] {
		for _, p := range primes {
			visit(newKernels(p.value), p.value)
		}
	}
}

// The kernels are exact only for twiddles of at most half the prime in size.
func TestVectorTwiddlesAreWithinTheirBound(t *testing.T) {
	eachVector(t, func(v kernels, p uint64) {
		for _, x := range []uint64{0, 1, p / 2, p/2 + 1, p - 1} {
			if w := math.Float64frombits(v.twiddle(x)); math.Abs(w) > float64(p)/2 || residue(int64(w), p) != x {
				t.Errorf("modulo %d, the twiddle for %d is %v", p, x, w)
			}
		}
	})
}

// Elements and twiddles within a hair of their bounds, with every mix of signs, must give what
// the scalar kernels give, and stay within the bound. The words round the slices must not change.
func TestVectorKernelsAtTheirBounds(t *testing.T) {
	const length, guard = 32, 8
	passes := map[string]func(k kernels, x, w []uint64){
		"forward2":  func(k kernels, x, w []uint64) { k.forward2(x[:16], x[16:], w[0]) },
		"backward2": func(k kernels, x, w []uint64) { k.backward2(x[:16], x[16:], w[0]) },
		"forward4":  func(k kernels, x, w []uint64) { k.forward4(x, 8, 8, w[:1], w[1:3]) },
		"backward4": func(k kernels, x, w []uint64) { k.backward4(x, 8, 8, w[:1], w[1:3]) },
	}
	random := rand.New(rand.NewPCG(1, 1))
	eachVector(t, func(v kernels, p uint64) {
		for name, pass := range passes {
			for range 2000 {
				x := extremes(random, guard+length+guard, 1.8*float64(p), p, asElement)
				w := extremes(random, 3, float64(p)/2+1, p, newScalar(p).twiddle)
				pass(v, x.vector[guard:guard+length], w.vector)
				pass(newScalar(p), x.scalar[guard:guard+length], w.scalar)
				for i, word := range x.vector {
					if got := math.Float64frombits(word); math.Abs(got) > 1.8*float64(p) || residue(int64(got), p) != x.scalar[i]%p {
						t.Fatalf("%T, %s modulo %d: place %d holds %f, want %d", v, name, p, i-guard, got, x.scalar[i]%p)
					}
				}
			}
		}
	})
}

// The last levels shuffle their results, each kind of kernel in its own way. So they are compared
// after the way back, which ends in unload.
func TestVectorProductsAtTheirBounds(t *testing.T) {
	const length = 32
	square := func(k kernels, x, w []uint64, by uint64) []uint64 {
		k.forwardLast(x, w[:2], w[2:6], w[6:14], w[14:])
		k.multiplyBack(x, x, x, w[:2], w[2:6], w[6:14], w[14:])
		return unloadBoth(k, x, by)
	}
	random := rand.New(rand.NewPCG(2, 2))
	eachVector(t, func(v kernels, p uint64) {
		for range 2000 {
			x, w := extremes(random, length, 1.8*float64(p), p, asElement), extremes(random, 30, float64(p)/2+1, p, newScalar(p).twiddle)
			wantCongruent(t, square(v, x.vector, w.vector, p/2), square(newScalar(p), x.scalar, w.scalar, p/2), p)
		}
	})
}

// With the same word in every place and twiddles of 1, no shuffle matters, and the product is that of
// the extreme elements themselves.
func TestVectorProductsOfExtremeElements(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	eachVector(t, func(v kernels, p uint64) {
		w := slices.Repeat([]uint64{v.twiddle(1)}, 16)
		for range 2000 {
			factors := extremes(random, 2, 1.8*float64(p), p, asElement)
			a, b := slices.Repeat(factors.vector[:1], 32), slices.Repeat(factors.vector[1:], 32)
			v.multiplyBack(a, a, b, w[:2], w, w, w)
			want := modular.Mul(modular.Mul(factors.scalar[0], factors.scalar[1], p), 16, p)
			if got := math.Float64frombits(a[0]); residue(int64(got), p) != want {
				t.Fatalf("%T modulo %d: got %f, want %d", v, p, got, want)
			}

			x := extremes(random, 16, 1.8*float64(p), p, newScalar(p).(scalar).Number)
			wantCongruent(t, unloadBoth(v, x.vector, p/2), unloadBoth(newScalar(p), x.scalar, p/2), p)
		}
	})
}

func TestVectorSumsOfProductsAtTheirBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	eachVector(t, func(v kernels, p uint64) {
		for range 2000 {
			x := extremes(random, 24, 1.8*float64(p), p, asElement)
			v.addProducts(x.vector[:8], x.vector[8:16], x.vector[16:])
			for i, word := range x.vector[:8] {
				want := modular.Add(x.scalar[i], modular.Mul(x.scalar[8+i], x.scalar[16+i], p), p)
				if got := math.Float64frombits(word); math.Abs(got) > 1.8*float64(p) || residue(int64(got), p) != want {
					t.Fatalf("%T modulo %d: got %f, want %d", v, p, got, want)
				}
			}
		}
	})
}

func unloadBoth(k kernels, x []uint64, by uint64) []uint64 {
	half, shares := len(x)/2, make([]uint64, len(x))
	k.unload(shares[:half], x[:half], x[half:], 1, by)
	k.unload(shares[half:], x[:half], x[half:], -1, by)
	return shares
}

func wantCongruent(t *testing.T, got, want []uint64, p uint64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b uint64) bool { return a%p == b%p && max(a, b) < 2*p }) {
		t.Fatalf("modulo %d: got %d, want %d", p, got, want)
	}
}
