package problemfile

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula/notation"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/identity"
)

// proveStates tries to prove that the certain recurrence of finite states gives the terms of the formula.
func (s *sequence) proveStates(ctx context.Context) ([]string, error) {
	finite, err := s.machine.Recurrence(ctx, s.First, 0)
	if errors.Is(err, claim.ErrLimit) {
		return nil, fmt.Errorf("%w: %w", claim.ErrUnproved, err)
	} else if err != nil {
		return nil, err
	}
	argument, err := identity.Equal(s.First, finite.Formula, s.formula.Used).Prove(ctx)
	if refutation, ok := errors.AsType[*claim.Refutation](err); ok {
		refutation.Reason = "for states and formula, " + refutation.Reason
	}
	return append([]string{finite.Argument()}, argument...), err
}

// restatements returns the claim of a formula that says more than it takes to give the terms, as a(n) = X = Y does.
// A test takes many terms at once, so it is made once for each depth that the indices reach.
func (s *sequence) restatements(to claim.PerDepth) claim.Claim {
	var finding notation.Finding
	tested := s.First - 1 // the last index of the finding's terms
	holds := func(ctx context.Context, n int) (err error) {
		for _, last := range []int{to.Quick, to.Standard, to.Deep} {
			if tested < n && n <= last {
				if finding, err = s.testFormula(ctx, last); err != nil {
					return err
				}
				tested = last
			}
		}
		switch failure := finding.Failure; {
		case finding.Verdict == notation.NotChecked:
			return errors.New("the formula cannot be checked in full: " + finding.Reason)
		case failure != nil && (failure.At <= int64(n) || n == tested):
			return claim.Refutef("%s fails at %s = %d, where its sides are %s and %s",
				failure.Formula, failure.Index, failure.At, failure.Left, failure.Right)
		default:
			return nil
		}
	}
	checks := []claim.Check{claim.Range{From: s.First, To: to, Holds: holds}}
	if !s.formula.HasException { // a proof would not cover what the exception hides
		proof := identity.Equal(s.First, s.formula.Used, s.formula.Unused[0], s.formula.Unused[1:]...)
		proof.Optional = true
		checks = append(checks, proof)
	}
	return claim.Claim{
		ID: s.Name + "-formulas", Checks: checks, Note: "The formula: " + s.formula.Title,
		Statement: fmt.Sprintf("For %s, all that the formula says is true of the terms that it gives.", s.Name),
	}
}

// testFormula tests the whole text of the formula on its own terms.
func (s *sequence) testFormula(ctx context.Context, last int) (notation.Finding, error) {
	terms := map[int64]*big.Int{}
	for term, err := range s.Terms(ctx, "formula", big.NewInt(int64(s.First)), big.NewInt(int64(last)), 0) {
		if err != nil {
			return notation.Finding{}, err
		}
		terms[int64(s.First+len(terms))] = new(big.Int).Set(term)
	}
	return notation.Check(ctx, s.text, terms, notation.CheckOptions{})
}
