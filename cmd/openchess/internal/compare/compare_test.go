package compare

import (
	"cmp"
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/cmd/openchess/internal/terms"
	"example.com/openchess.git/cmd/openchess/internal/typed"
)

func BenchmarkResiduesOfARecurrence(b *testing.B) {
	const rows, modulus = 30_000, 1_000_000_007
	sequence, err := typed.Sequence(b.Context(), "a(n) = n*a(n-1) + (-1)^n, a(0) = 1")
	if err != nil {
		b.Fatal(err)
	}
	var rising []terms.Term
	for value, err := range sequence.Terms(b.Context(), "", new(big.Int), big.NewInt(rows-1), modulus) {
		if err != nil {
			b.Fatal(err)
		}
		rising = append(rising, terms.Term{N: big.NewInt(int64(len(rising))), Value: new(big.Int).Set(value)})
	}
	falling := slices.Clone(rising)
	slices.Reverse(falling)
	for order, given := range map[string][]terms.Term{"rising": rising, "falling": falling} {
		b.Run(order, func(b *testing.B) {
			for b.Loop() {
				c := New(sequence, modulus)
				for _, term := range given {
					err = cmp.Or(err, c.Add(b.Context(), term))
				}
				if err = cmp.Or(err, c.Flush(b.Context())); err != nil || c.Right != rows {
					b.Fatalf("%d terms are right, and the error is %v", c.Right, err)
				}
				c.Close()
			}
		})
	}
}
