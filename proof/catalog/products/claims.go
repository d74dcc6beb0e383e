package products

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "multiplication-table/windows",
		Gist:      "The sieve is right in any windows",
		Statement: "Whatever the width of its windows, the sieve counts what is left of the whole table once repeats are dropped.",
		Checks: []claim.Check{claim.Sampled[windowed]{
			Over:    "tables with a width of window",
			Cases:   claim.PerDepth{Quick: 300, Standard: 1000, Deep: 5000},
			MaxSize: claim.PerDepth{Quick: 30, Standard: 60, Deep: 150},
			Draw:    drawWindowed,
			Size:    func(w windowed) int { return w.side },
			Classes: []claim.Class[windowed]{
				{Name: "one window", Least: 10, Has: func(w windowed) bool { return w.width >= w.side*w.side }},
				{Name: "windows narrower than the side", Least: 20, Has: func(w windowed) bool { return w.width < w.side }},
				{Name: "a short last window", Least: 20, Has: func(w windowed) bool {
					return w.width < w.side*w.side && w.side*w.side%w.width != 0
				}},
			},
			Holds: sieveMatchesTheTable,
		}},
	}, {
		ID:        "multiplication-table/new-products",
		Gist:      "Only a prime row adds n products",
		Statement: "For n >= 2, row n adds from 1 to n new products, and adds n exactly when n is prime.",
		Note:      "Both tables are counted by the sieve. Primes are planted.",
		Checks:    []claim.Check{sampledSides(rowAddsItsShare)},
	}, {
		ID:        "multiplication-table/bounds",
		Gist:      "2n - 1 <= M(n) <= n(n + 1)/2",
		Statement: "M(n) is at least 2n - 1 and at most n(n + 1)/2.",
		Checks:    []claim.Check{sampledSides(liesWithinBounds)},
	}}
}

// windowed is a table with the width of the sieve's windows.
type windowed struct{ side, width int }

func (w windowed) String() string { return fmt.Sprintf("side %d, width %d", w.side, w.width) }

func drawWindowed(t *rapid.T, maxSize int) windowed {
	side := rapid.IntRange(1, maxSize).Draw(t, "side")
	return windowed{side, rapid.IntRange(1, 2*side*side).Draw(t, "width")}
}

func sieveMatchesTheTable(ctx context.Context, w windowed) error {
	var table []int
	for i := 1; i <= w.side; i++ {
		for j := 1; j <= w.side; j++ {
			table = append(table, i*j)
		}
	}
	slices.Sort(table)
	different := uint64(len(slices.Compact(table)))
	sieved, err := sieve(ctx, w.side, w.width)
	if err == nil && sieved != different {
		return claim.Refutef("the table has %d products, but the sieve finds %d", different, sieved)
	}
	return err
}

func sampledSides(holds func(context.Context, int) error) claim.Check {
	return claim.Sampled[int]{
		Over:    "sides",
		Cases:   claim.PerDepth{Quick: 200, Standard: 400, Deep: 1000},
		MaxSize: claim.PerDepth{Quick: 300, Standard: 1000, Deep: 4000},
		Draw:    drawSide,
		Size:    func(n int) int { return n },
		Classes: []claim.Class[int]{
			{Name: "prime", Least: 30, Has: isPrime},
			{Name: "composite", Least: 15, Has: func(n int) bool { return !isPrime(n) }},
		},
		Holds: holds,
	}
}

func isPrime(n int) bool { return big.NewInt(int64(n)).ProbablyPrime(0) } // exact below 2^64

func drawSide(t *rapid.T, maxSize int) int {
	n := rapid.IntRange(2, maxSize).Draw(t, "n")
	if rapid.Bool().Draw(t, "prime") {
		for !isPrime(n) {
			n--
		}
	}
	return n
}

func rowAddsItsShare(ctx context.Context, n int) error {
	before, err1 := countBySieve(ctx, n-1)
	after, err2 := countBySieve(ctx, n)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if most := before + uint64(n); after <= before || after > most || (after == most) != isPrime(n) {
		return claim.Refutef("the count goes from %d to %d", before, after)
	}
	return nil
}

func liesWithinBounds(ctx context.Context, n int) error {
	count, err := countBySieve(ctx, n)
	if err != nil {
		return err
	}
	if side := uint64(n); count < 2*side-1 || count > side*(side+1)/2 {
		return claim.Refutef("there are %d products", count)
	}
	return nil
}
