package modular

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestArithmeticAgainstMathBig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, m := range []uint64{1, 2, 3, 15, 1 << 32, 1<<32 + 1, 1<<63 - 1, 1 << 63, 1<<63 + 1, math.MaxUint64 - 58, math.MaxUint64} {
		operands := []uint64{0, 1 % m, m / 2, m - 1, random.Uint64N(m), random.Uint64N(m)}
		for _, a := range operands {
			for _, b := range operands {
				checkOperands(t, a, b, m)
			}
		}
	}
}

func checkOperands(t *testing.T, a, b, m uint64) {
	t.Helper()
	x, y, modulus := new(big.Int).SetUint64(a), new(big.Int).SetUint64(b), new(big.Int).SetUint64(m)
	check := func(name string, got uint64, want *big.Int) {
		if got != want.Mod(want, modulus).Uint64() {
			t.Errorf("%s of %d and %d modulo %d: got %d, want %v", name, a, b, m, got, want)
		}
	}
	check("Add", Add(a, b, m), new(big.Int).Add(x, y))
	check("Sub", Sub(a, b, m), new(big.Int).Sub(x, y))
	check("Mul", Mul(a, b, m), new(big.Int).Mul(x, y))
	check("Divisor.Mul", NewDivisor(m).Mul(a, ^b), new(big.Int).Mul(x, new(big.Int).SetUint64(^b)))
	check("Divisor.Rem", NewDivisor(m).Rem(a, b), new(big.Int).Add(new(big.Int).Lsh(x, 64), y))
	if inverse := new(big.Int).ModInverse(x, modulus); inverse != nil {
		check("Inverse", Inverse(a, m), inverse)
	}
	if m%2 == 1 && m > 1 {
		r := NewRing(m)
		check("Ring.Mul", r.Number(r.Mul(r.Element(a), r.Element(b))), new(big.Int).Mul(x, y))
		check("Ring.Pow", r.Number(r.Pow(r.Element(a), b)), new(big.Int).Exp(x, y, modulus))
	}
}
