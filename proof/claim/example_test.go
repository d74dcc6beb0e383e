package claim_test

import (
	"context"
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
)

var nicomachus = claim.Claim{
	ID:        "cubes/nicomachus",
	Statement: "1^3 + ... + n^3 is the square of 1 + ... + n.",
	Checks: []claim.Check{claim.Sampled[int64]{
		Over:    "values of n",
		Cases:   claim.PerDepth{Quick: 200, Standard: 1000, Deep: 100_000},
		MaxSize: claim.Always(50_000),
		Draw:    func(t *rapid.T, most int) int64 { return rapid.Int64Range(1, int64(most)).Draw(t, "n") },
		Classes: []claim.Class[int64]{{Name: "n > 1000", Least: 10, Has: func(n int64) bool { return n > 1000 }}},
		Holds: func(_ context.Context, n int64) error {
			var sum, cubes int64
			for k := int64(1); k <= n; k++ {
				sum, cubes = sum+k, cubes+k*k*k
			}
			if cubes != sum*sum {
				return claim.Refutef("the cubes add up to %d, not %d", cubes, sum*sum)
			}
			return nil
		},
	}},
}

var euler = claim.Claim{
	ID: "primes/euler", Statement: "n^2 + n + 41 is always prime.", KnownFalse: true,
	Checks: []claim.Check{claim.Range{To: claim.Always(100), Holds: func(_ context.Context, n int) error {
		if value := big.NewInt(int64(n*n + n + 41)); !value.ProbablyPrime(0) {
			return claim.Refutef("%v is composite", value)
		}
		return nil
	}}},
}

func TestMyTheorems(t *testing.T) { claim.Test(t, nicomachus, euler) }

// Under go test, pass the claims to [claim.Test]. Anywhere else, run them.
func Example() {
	options := claim.Options{Seed: 1, Depth: claim.Quick}
	fmt.Println(nicomachus.Run(context.Background(), options).Verdict)
	fmt.Println(euler.Run(context.Background(), options).Counterexample)
	// Output:
	// holds
	// n = 40: 1681 is composite
}
