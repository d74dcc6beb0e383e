// Package identity makes checks that prove formulas equal for every n. docs/prove.md says which formulas it covers.
package identity

import (
	"cmp"
	"context"
	"fmt"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
)

// Equal returns a check that a formula and each of the others give the same terms, at every index from first on that
// both define. One of the others may be a recurrence without starting values, which the formula must then satisfy.
func Equal(first int, formula, other string, more ...string) claim.Proof {
	return claim.Proof{Prove: func(ctx context.Context) (argument []string, unproved error) {
		from := int64(first)
		for _, other := range append([]string{other}, more...) {
			proof, err := notation.Prove(ctx, formula, other, notation.ProveOptions{From: &from})
			switch {
			case err != nil:
				unproved = cmp.Or(unproved, fmt.Errorf("%w: %w", claim.ErrUnproved, err))
			case proof.Outcome == notation.Proved:
				argument = append(argument, proof.Argument()...)
			case proof.Outcome == notation.Disproved:
				reason := fmt.Sprintf("the two sides are %s and %s", proof.Left, proof.Right)
				return nil, &claim.Refutation{Case: fmt.Sprintf("n = %d", proof.FailsAt), Reason: reason}
			default:
				unproved = cmp.Or(unproved, fmt.Errorf("%w: %s", claim.ErrUnproved, proof.Reason))
			}
		}
		return argument, unproved
	}}
}
