package formula

import (
	"fmt"
	"math/big"
	"testing"

	"example.com/openchess.git/internal/decimal"
)

func benchmark(b *testing.B, m Method, exponent int, modulus uint64) {
	b.Run(fmt.Sprintf("method=%s/n=1e%d", m, exponent), func(b *testing.B) {
		b.ReportAllocs()
		n := new(big.Int).SetUint64(powerOfTen(exponent))
		for b.Loop() {
			row, err := m.Row(b.Context(), n, modulus)
			if err != nil {
				b.Fatal(err)
			}
			if _, err := decimal.Format(b.Context(), row.LeftFactorial()); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkPuzzle(b *testing.B) {
	benchmark(b, Loop, 8, 1_008_691_207)
	benchmark(b, Fast, 8, 1_008_691_207)
}

func BenchmarkResidue(b *testing.B) {
	for exponent := 8; exponent <= 14; exponent++ {
		benchmark(b, Fast, exponent, 1<<61-1)
	}
}

func BenchmarkExactInDecimal(b *testing.B) {
	benchmark(b, Loop, 5, Exact)
	benchmark(b, Fast, 5, Exact)
	benchmark(b, Fast, 6, Exact)
}
