package colouring

import (
	"cmp"
	"context"
	"errors"

	"example.com/openchess.git/proof/catalog/internal/torus"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "queen-colouring/linear",
		Gist:      "y - 2x works if n is coprime to 6",
		Statement: "Giving (x, y) the colour y - 2x modulo n is proper exactly when neither 2 nor 3 divides n.",
		Checks: []claim.Check{claim.Range{
			Over: "sides", From: 1, To: claim.PerDepth{Quick: 26, Standard: 60, Deep: 150}, Holds: linearFitsItsSides,
		}},
	}, symmetry(), {
		ID:         "queen-colouring/only-coprime-to-six",
		Gist:       "Only sides coprime to 6 work",
		Statement:  "The n x n board has a proper colouring only when neither 2 nor 3 divides n.",
		Note:       "A tempting guess, since it is right for n <= 11.",
		KnownFalse: true,
		Checks:     []claim.Check{claim.Range{Over: "sides", From: 1, To: claim.Always(12), Holds: noColouringUnlessCoprime}},
	}}
}

func linearFitsItsSides(_ context.Context, n int) error {
	if flaw := linear(n, 2).flaw(); (flaw == nil) != torus.Board(n).IsCoprimeToSix() {
		return claim.Refutef("%v", cmp.Or(flaw, errors.New("it is proper")))
	}
	return nil
}

func noColouringUnlessCoprime(ctx context.Context, n int) error {
	c, err := finder(findByShortcuts).checked(ctx, n)
	if c != nil && !torus.Board(n).IsCoprimeToSix() {
		return claim.Refutef("this colouring is proper").Showing(c.figure())
	}
	return err
}
