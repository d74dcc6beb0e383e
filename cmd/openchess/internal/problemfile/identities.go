package problemfile

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/cmd/openchess/internal/states"
	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/identity"
)

// statesProof tries to prove that the certain recurrence of finite states gives the terms of the formula.
func statesProof(machine *states.Machine, d *draft) claim.Proof {
	return claim.Proof{Of: "states = formula", Optional: true, Prove: func(ctx context.Context) ([]string, error) {
		finite, err := machine.Recurrence(ctx, d.First, 0)
		if errors.Is(err, claim.ErrLimit) {
			return nil, fmt.Errorf("%w: %w", claim.ErrUnproved, err)
		} else if err != nil {
			return nil, err
		}
		argument, err := identity.Equal(d.First, finite.Formula, d.formula.Used).Prove(ctx)
		if refutation, ok := errors.AsType[*claim.Refutation](err); ok {
			refutation.Reason = "for states and formula, " + refutation.Reason
		}
		return append([]string{finite.Argument()}, argument...), err
	}}
}

// addRestatements adds a claim if the formula says more than it takes to give the terms, as a(n) = X = Y does.
func (f *File) addRestatements(d *draft) error {
	if d.formula == nil || len(d.formula.Unused) == 0 && !d.formula.HasException {
		return nil
	}
	r := &restatements{draft: d, to: f.checkedTerms(d.First, usualFormulaTerms), tested: d.First - 1}
	checks := []claim.Check{claim.Range{From: d.First, To: r.to, Holds: r.holds}}
	if !d.formula.HasException { // a proof would not cover what the exception hides
		proof := identity.Equal(d.First, d.formula.Used, d.formula.Unused[0], d.formula.Unused[1:]...)
		proof.Optional = true
		checks = append(checks, proof)
	}
	return f.addClaim(d.entry, claim.Claim{
		ID:        d.Name + "-formulas",
		Statement: fmt.Sprintf("For %s, all that the formula says is true of the terms that it gives.", d.Name),
		Note:      "The formula: " + d.formula.Title,
		Checks:    checks,
	})
}

// restatements tests the whole text of a formula on its own terms. A test takes many terms at once, so it is made
// once for each depth that the indices reach.
type restatements struct {
	*draft
	to      claim.PerDepth
	tested  int // the last index of the finding's terms
	finding notation.Finding
}

func (r *restatements) holds(ctx context.Context, n int) error {
	for _, last := range []int{r.to.Quick, r.to.Standard, r.to.Deep} {
		if r.tested < n && n <= last {
			if err := r.test(ctx, last); err != nil {
				return err
			}
		}
	}
	switch failure := r.finding.Failure; {
	case r.finding.Verdict == notation.NotChecked:
		return errors.New("the formula cannot be checked in full: " + r.finding.Reason)
	case failure != nil && (failure.At <= int64(n) || n == r.tested):
		return claim.Refutef("%s fails at %s = %d, where its sides are %s and %s",
			failure.Formula, failure.Index, failure.At, failure.Left, failure.Right)
	default:
		return nil
	}
}

func (r *restatements) test(ctx context.Context, last int) (err error) {
	terms, n := map[int64]*big.Int{}, int64(r.First)
	for term, err := range r.Terms(ctx, "formula", big.NewInt(n), big.NewInt(int64(last)), 0) {
		if err != nil {
			return err
		}
		terms[n] = new(big.Int).Set(term)
		n++
	}
	if r.finding, err = notation.Check(ctx, r.text, terms, notation.CheckOptions{}); err == nil {
		r.tested = last
	}
	return err
}
