//go:build !purego

package ntt

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/openchess.git/formula/internal/modular"
)

// twins holds the same numbers for the vector kernels and for the scalar ones.
type twins struct{ vector, scalar []uint64 }

func (n *twins) add(x int64, p uint64, encode func(uint64) uint64) {
	n.vector = append(n.vector, math.Float64bits(float64(x)))
	n.scalar = append(n.scalar, encode(residue(x, p)))
}

func residue(x int64, p uint64) uint64 { return uint64(x%int64(p)+int64(p)) % p }

func asElement(x uint64) uint64 { return x }

// extreme returns a number of either sign whose size is just within the bound.
func extreme(random *rand.Rand, bound float64) int64 {
	return (int64(bound) - random.Int64N(1<<30)) * (2*random.Int64N(2) - 1)
}

func vectorKernels(t *testing.T, p uint64) vector {
	t.Helper()
	v, ok := quickestKernels(p).(vector)
	if !ok {
		t.Skip("this processor has no AVX2 and FMA")
	}
	return v
}

// Elements and twiddles within a hair of their bounds, with every mix of signs, must give what
// the scalar kernels give, and stay within the bound. The words round the slices must not change.
func TestVectorKernelsAtTheirBounds(t *testing.T) {
	const length, guard = 16, 4
	passes := map[string]func(k kernels, x, w []uint64){
		"forward2":  func(k kernels, x, w []uint64) { k.forward2(x[:8], x[8:], w[0]) },
		"backward2": func(k kernels, x, w []uint64) { k.backward2(x[:8], x[8:], w[0]) },
		"forward4":  func(k kernels, x, w []uint64) { k.forward4(x, 4, 4, w[:1], w[1:3]) },
		"backward4": func(k kernels, x, w []uint64) { k.backward4(x, 4, 4, w[:1], w[1:3]) },
		"last levels": func(k kernels, x, w []uint64) {
			k.forwardLast(x, w[:4], w[4:])
			k.backwardLast(x, w[:4], w[4:])
		},
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, prime := range primes {
		p, v := prime.value, vectorKernels(t, prime.value)
		for name, pass := range passes {
			for range 2000 {
				var x, w twins
				for range guard + length + guard {
					x.add(extreme(random, 1.8*v.p), p, asElement)
				}
				for range 12 {
					w.add(extreme(random, v.p/2+1), p, newScalar(p).twiddle)
				}
				pass(v, x.vector[guard:guard+length], w.vector)
				pass(newScalar(p), x.scalar[guard:guard+length], w.scalar)
				for i, word := range x.vector {
					if got := math.Float64frombits(word); math.Abs(got) > 1.8*v.p || residue(int64(got), p) != x.scalar[i]%p {
						t.Fatalf("%s modulo %d: place %d holds %f, want %d", name, p, i-guard, got, x.scalar[i]%p)
					}
				}
			}
		}
	}
}

func TestVectorProductsAtTheirBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, prime := range primes {
		p, v := prime.value, vectorKernels(t, prime.value)
		for range 2000 {
			var a, b twins
			for range 4 {
				a.add(extreme(random, 1.8*v.p), p, asElement)
				b.add(extreme(random, 1.8*v.p), p, asElement)
			}
			v.multiply(a.vector, a.vector, b.vector)
			v.unload(a.vector, p/2)
			for i, got := range a.vector {
				if want := modular.Mul(modular.Mul(a.scalar[i], b.scalar[i], p), p/2, p); got != want {
					t.Fatalf("multiply and unload modulo %d: got %d, want %d", p, got, want)
				}
			}
		}
	}
}
