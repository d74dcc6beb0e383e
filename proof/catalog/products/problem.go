// Package products checks the number of different entries in a multiplication table.
package products

import (
	"context"

	"example.com/openchess.git/proof/catalog/internal/sequence"
	"example.com/openchess.git/proof/claim"
)

// Both methods reach the tables whose factors have this many binary digits.
const (
	mostBits    = 18
	largestSide = 1<<mostBits - 1
)

// Problem returns the multiplication table problem.
func Problem() claim.Problem {
	return sequence.Attach(sequences(), claim.Problem{
		ID:      "multiplication-table",
		Title:   "The multiplication table",
		Summary: "M(n) is the number of different products in the n x n multiplication table, from 1 x 1 to n x n.",
		Claims:  claims(),
		Notes: []string{
			"Brent, Pomerance, Purdum and Webster study this problem (arXiv:1908.04251). Only the paper's abstract " +
				"and opening were available, so the methods here need not be theirs.",
		},
	})
}

const (
	howToSieve     = "marks every product, one window of values at a time, and counts the marks"
	howToIncrement = "adds up the products that are new in each row, found from the divisors of the row's number"
)

func sequences() []sequence.Declaration {
	const shared = "the set of marks, and the fact that ij = ji"
	sides := claim.PerDepth{Quick: 200, Standard: 700, Deep: 2500}
	bits := claim.PerDepth{Quick: 11, Standard: 14, Deep: 17}
	return []sequence.Declaration{{
		Name: "multiplication-table", OEIS: "A027424", First: 1,
		Title: "the different products ij with 1 <= i, j <= n",
		Methods: []claim.Method{{
			Name: "sieve", How: howToSieve, Checked: sides,
			Counter: claim.Search(largestSide, countBySieve),
		}, {
			Name: "incremental", How: howToIncrement, Checked: sides,
			Counter: claim.Incremental(1, largestSide, runningCounts),
		}},
		Shared: shared,
		Claim:  claim.Claim{ID: "multiplication-table/products"},
	}, {
		Name: "binary-products", OEIS: "A027417", First: 0,
		Title: "the different products ij with 0 <= i, j < 2^n, which number M(2^n - 1) + 1",
		Methods: []claim.Method{{
			Name: "sieve", How: howToSieve, Checked: bits,
			Counter: byBits(countBySieve),
		}, {
			Name: "incremental", How: howToIncrement, Checked: bits,
			Counter: byBits(countByRows),
		}},
		Shared: shared,
		Claim: claim.Claim{
			ID:   "multiplication-table/binary",
			Note: "This reaches far larger tables: n = 15 is the table of side 32767.",
		},
	}}
}

// byBits turns a method for M(n) into one for M(2^n - 1) + 1. The 1 is the product 0.
func byBits(count func(context.Context, int) (uint64, error)) claim.Counter {
	return claim.Search(mostBits, func(ctx context.Context, n int) (uint64, error) {
		products, err := count(ctx, 1<<n-1)
		return products + 1, err
	})
}
