package selftest

import (
	"context"
	"fmt"

	"pgregory.net/rapid"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// identities are true for every n >= 0.
var identities = [...]string{
	"Sum_{k=0..n} binomial(n,k)^2 = binomial(2n,n)",
	"Sum_{k=0..floor(n/2)} binomial(n-k,k) = Fibonacci(n+1)",
	"Sum_{k=0..n} k*k! = (n+1)! - 1",
}

// faults are 0 below an index, and not 0 at it. Each hides where provers slip: in a leading coefficient,
// a common factor, the limits of a sum, or the sign of a binomial's top.
var faults = [...]string{
	"binomial(n,%d)", "[n = %d]", "max(0, n+1-%d)", "Sum_{k=%d..n} 1", "Product_{j=1..%d} [n >= j]",
	"Sum_{k=0..n} (-1)^k*binomial(n,k)*binomial(k,%d)", "binomial(%[1]d-1-n,2) - binomial(%[1]d-1-n,%[1]d-3-n)",
}

// A spoiled identity has a fault added, which shows first at an index.
type spoiled struct {
	identity, fault string
	at              int
}

func (s spoiled) String() string {
	return fmt.Sprintf("(%s) + %s", fmt.Sprintf(s.fault, s.at), s.identity)
}

// proving returns the claims that test the prover.
func proving() []claim.Claim {
	return []claim.Claim{{
		ID:        "self-test/proves-identities",
		Gist:      "Classical identities are proved",
		Statement: "Some classical identities of sums are proved for every n.",
		Checks:    []claim.Check{claim.Range{Over: "identities", From: 1, To: claim.Always(len(identities)), Holds: isProved}},
	}, {
		ID:        "self-test/late-fault",
		Gist:      "A late fault is never proved",
		Statement: "With a fault planted at a late index, each of those identities is refuted at that very index.",
		Checks: []claim.Check{claim.Sampled[spoiled]{
			Over:    "identities with a fault",
			Cases:   claim.PerDepth{Quick: 8, Standard: 20, Deep: 300},
			MaxSize: claim.PerDepth{Quick: 70, Standard: 80, Deep: 120},
			Draw: func(t *rapid.T, latest int) spoiled {
				return spoiled{
					identity: rapid.SampledFrom(identities[:]).Draw(t, "identity"),
					fault:    rapid.SampledFrom(faults[:]).Draw(t, "fault"),
					at:       rapid.IntRange(latest/2, latest).Draw(t, "at"),
				}
			},
			Holds: isRefutedAtTheFault,
		}},
	}}
}

func isProved(ctx context.Context, number int) error {
	proof, err := notation.ProveEquation(ctx, identities[number-1], notation.ProveOptions{})
	if err == nil && proof.Outcome != notation.Proved {
		return claim.Refutef("%s is not proved", identities[number-1])
	}
	return err
}

func isRefutedAtTheFault(ctx context.Context, s spoiled) error {
	proof, err := notation.ProveEquation(ctx, s.String(), notation.ProveOptions{})
	if err == nil && (proof.Outcome != notation.Disproved || proof.FailsAt != int64(s.at)) {
		return claim.Refutef("it is not refuted at n = %d", s.at)
	}
	return err
}
