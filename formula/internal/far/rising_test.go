package far

import (
	"math/big"
	"testing"
)

func tenTo(exponent int64) *big.Int { return raise(big.NewInt(10), big.NewInt(exponent)) }

// checkResidue compares the residue that is found without the exact value with that of want.
func checkResidue(t *testing.T, subject any, x Number, m uint64, want *big.Int) {
	t.Helper()
	if got, err := newEvaluator(t.Context(), m).residue(x); err != nil || got != toWord(want, m) {
		t.Errorf("%v modulo %d: got %d, %v; want %d", subject, m, got, err, toWord(want, m))
	}
}

// periodicProduct multiplies first + slope*k over k < count, modulo m, where the factors repeat after m of them.
func periodicProduct(first, slope uint64, count *big.Int, m uint64) uint64 {
	periods, rest := new(big.Int).QuoRem(count, fromWord(m), new(big.Int))
	products := []uint64{1}
	for k := range m {
		products = append(products, products[k]*(first+slope*k)%m)
	}
	return powWord(products[m], periods, m) * products[rest.Int64()] % m
}

func TestARisingProductMayStartAtOrBelowZero(t *testing.T) {
	for _, first := range []int64{-20, -12, -11, -1, 0, 1} {
		x := Rising(big.NewInt(first), one(), big.NewInt(12))
		checkResidue(t, first, x, 1009, new(big.Int).MulRange(first, first+11))
	}
}

func TestARisingProductOfManyPeriodsHasItsResidue(t *testing.T) {
	for exponent := int64(4); exponent <= 40; exponent += 3 {
		count := tenTo(exponent)
		checkResidue(t, count, Rising(big.NewInt(3), big.NewInt(7), count), 343, fromWord(periodicProduct(3, 7, count, 343)))
	}
}
