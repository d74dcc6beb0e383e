package proof

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/openchess.git/formula"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/identity"
	"example.com/openchess.git/proof/internal/arith"
	"example.com/openchess.git/proof/internal/crosscheck"
)

// countingSteps are steps 6 to 12 of the argument: those that count the walled positions.
func countingSteps() []claim.Claim {
	return []claim.Claim{{
		ID:        "open-chess/wall-count",
		Gist:      "(n-k)! positions have a given wall",
		Statement: "Step 6. |A_k| = |B_k| = (n-k)!.",
		Note:      "Here A_k and B_k are the sets of positions with that wall. The other n-k pawns may stand in any order.",
		Formal:    coq("wall_count"),
		Checks: []claim.Check{
			onCensus(eachPair(singleSetsHaveFactorialSize)),
			claim.Range{
				Over: "values of n, against gonum's counts", From: 1, To: claim.Always(formula.MaxArrangements),
				Holds: singleSetsMatchGonum,
			},
		},
	}, {
		ID:        "open-chess/disjoint",
		Gist:      "No position has two walls of a kind",
		Statement: "Step 7. No position is in two of the A_k, or in two of the B_k.",
		Note:      "The pawn in the first column fixes the k of an A_k, and the pawn in the last column that of a B_k.",
		Formal:    coq("disjoint"),
		Checks:    []claim.Check{onCensus(eachPair(setsOfOneKindAreDisjoint))},
	}, {
		ID:        "open-chess/overlap",
		Gist:      "A_k and B_l share (n-k-l)! positions",
		Statement: "Step 8. A_k and B_l share (n-k-l)! positions if k + l <= n, one if k = l = n, and otherwise none.",
		Note: "Walls that do not meet leave n-k-l pawns free. Walls that share a column are one wall, the main anti-" +
			"diagonal.",
		Formal: coq("overlap"),
		Checks: []claim.Check{onCensus(eachPair(overlapsHaveTheirSize))},
	}, {
		ID:   "open-chess/inclusion-exclusion",
		Gist: "2 * !n - 1 - S positions are closed",
		Statement: "Step 9. The closed positions number 2 * !n - 1 - S, " +
			"where S is the sum of (n-k-l)! over k, l >= 1 with k + l <= n.",
		Note: "The A_k hold !n positions in all, and so do the B_k. Those with both kinds were counted twice: S + 1 of " +
			"them.",
		Formal: coq("inclusion_exclusion"),
		Checks: []claim.Check{onCensus(unionIsTheClosedCount), onNumbers(termsAddUp)},
	}, {
		ID:        "open-chess/double-sum",
		Gist:      "The double sum S is a single sum",
		Statement: "Step 10. S is the sum of (n-1-t) * t! over 0 <= t <= n-2.",
		Note:      "Put t = n-k-l. There are n-1-t pairs k, l for each t. The proof for every n sums over j = n-k and t.",
		Formal:    coq("double_sum"),
		Checks: []claim.Check{
			onNumbers(doubleSumIsSingle),
			identity.Equal(1, "Sum_{j=1..n-1} Sum_{t=0..j-1} t!", singleSum),
		},
	}, {
		ID:        "open-chess/telescoping",
		Gist:      "S = (n-1) * !n - n! + 1",
		Statement: "Step 11. The sum of t * t! over 1 <= t <= n-2 is (n-1)! - 1, so S = (n-1) * !n - n! + 1.",
		Note:      "Each t * t! is (t+1)! - t!, so all but the ends cancel.",
		Formal:    coq("telescoping"),
		Checks: []claim.Check{
			onNumbers(sumTelescopes),
			factorialsTelescope(),
			identity.Equal(1, singleSum, "(n-1)*leftfactorial(n) - n! + 1"),
		},
	}, {
		ID:        "open-chess/theorem",
		Gist:      "f(n) = (n-3) * !n + 2",
		Statement: "Step 12, the theorem. The closed positions number n! - (n-3) * !n - 2, so f(n) = (n-3) * !n + 2.",
		Note:      "Put step 11 into step 9, and take the result from n!.",
		Formal:    coq("theorem"),
		Checks: []claim.Check{
			onNumbers(closedCountHasItsForm),
			claim.Agreement{
				Sequence: openPositions(), Methods: []string{"search", "inclusion-exclusion", "loop", "fast"},
				Shared: "search shares nothing with the others, which all rest on the lemmas. Loop and fast share " +
					"the formula; open-chess/engines compares them at sizes where they differ in method",
			},
		},
	}}
}

// singleSum is S as step 10 writes it.
const singleSum = "Sum_{t=0..n-2} (n-1-t)*t!"

func factorialsTelescope() claim.Check {
	proof := identity.Equal(1, "Sum_{t=1..n-2} t*t!", "(n-1)! - 1")
	proof.Of = "the sum of t * t!"
	return proof
}

// A count is the census of the walled positions of size n, beside the terms of inclusion-exclusion that predict it.
type count struct {
	n int
	formula.Census
	formula.Terms
}

func onCensus(holds func(context.Context, count) error) claim.Check {
	return claim.Range{
		Over: "values of n, by every permutation", From: 1, To: claim.PerDepth{Quick: 7, Standard: 9, Deep: 10},
		Holds: func(ctx context.Context, n int) error {
			census, censusErr := formula.TakeCensus(ctx, n)
			terms, termsErr := formula.InclusionExclusion(n)
			if err := errors.Join(censusErr, termsErr); err != nil {
				return err
			}
			return holds(ctx, count{n, census, terms})
		},
	}
}

func eachPair(holds func(c count, k, l int) error) func(context.Context, count) error {
	return func(_ context.Context, c count) error {
		for k := 1; k <= c.n; k++ {
			for l := 1; l <= c.n; l++ {
				if err := holds(c, k, l); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

func onNumbers(holds func(n int) error) claim.Check {
	return claim.Range{
		From: 1, To: claim.PerDepth{Quick: 40, Standard: 150, Deep: 500},
		Holds: func(_ context.Context, n int) error { return holds(n) },
	}
}

func singleSetsHaveFactorialSize(c count, k, _ int) error {
	return arith.Equal(arith.Named("(n-k)!", arith.Factorial(c.n-k)), arith.Named("the term", c.Single(k)),
		arith.Named(fmt.Sprintf("|A_%d|", k), arith.Int(c.AA[k][k])), arith.Named(fmt.Sprintf("|B_%d|", k), arith.Int(c.BB[k][k])))
}

func singleSetsMatchGonum(_ context.Context, n int) error {
	terms, err := formula.InclusionExclusion(n)
	for k := 1; k <= n && err == nil; k++ {
		var orders *big.Int
		if orders, err = formula.Arrangements(n - k); err == nil {
			err = arith.Equal(arith.Named(fmt.Sprintf("|A_%d|", k), terms.Single(k)), arith.Named("gonum's count", orders))
		}
	}
	return err
}

func setsOfOneKindAreDisjoint(c count, k, l int) error {
	if k != l && c.AA[k][l]+c.BB[k][l] > 0 {
		return claim.Refutef("for k = %d and %d, the A_k share %d positions and the B_k %d", k, l, c.AA[k][l], c.BB[k][l])
	}
	return nil
}

func overlapsHaveTheirSize(c count, k, l int) error {
	return arith.Equal(arith.Named(fmt.Sprintf("the overlap of A_%d and B_%d", k, l), arith.Int(c.AB[k][l])),
		arith.Named("the term", c.Overlap(k, l)))
}

func closedByInclusionExclusion(n int) arith.Side {
	closed := arith.Total(arith.Times(2, arith.SumOfFactorials(n)), arith.Int(-1), arith.Minus(arith.DoubleSum(n)))
	return arith.Named("2 * !n - 1 - S", closed)
}

func unionIsTheClosedCount(ctx context.Context, c count) error {
	closed, err := crosscheck.ClosedBySearch(ctx, c.n)
	if err != nil {
		return err
	}
	return arith.Equal(closed, arith.Named("the union of the A_k and B_l", arith.Int(c.Union)), closedByInclusionExclusion(c.n))
}

func equalsTheTerms(n int, closed arith.Side) error {
	terms, err := formula.InclusionExclusion(n)
	if err != nil {
		return err
	}
	return arith.Equal(arith.Named("the sum of the terms", terms.Closed()), closed)
}

func termsAddUp(n int) error { return equalsTheTerms(n, closedByInclusionExclusion(n)) }

func doubleSumIsSingle(n int) error {
	single := arith.SumOver(0, n-2, func(t int) *big.Int { return arith.Times(n-1-t, arith.Factorial(t)) })
	return arith.Equal(arith.Named("S", arith.DoubleSum(n)), arith.Named("the single sum", single))
}

func sumTelescopes(n int) error {
	sum := arith.SumOver(1, n-2, func(t int) *big.Int { return arith.Times(t, arith.Factorial(t)) })
	ends := arith.Total(arith.Factorial(n-1), arith.Int(-1))
	if err := arith.Equal(arith.Named("the sum", sum), arith.Named("(n-1)! - 1", ends)); err != nil {
		return err
	}
	closedForm := arith.Total(arith.Times(n-1, arith.SumOfFactorials(n)), arith.Minus(arith.Factorial(n)), arith.Int(1))
	return arith.Equal(arith.Named("S", arith.DoubleSum(n)), arith.Named("(n-1) * !n - n! + 1", closedForm))
}

func closedCountHasItsForm(n int) error {
	closed := arith.Total(arith.Factorial(n), arith.Times(3-n, arith.SumOfFactorials(n)), arith.Int(-2))
	return equalsTheTerms(n, arith.Named("n! - (n-3) * !n - 2", closed))
}
