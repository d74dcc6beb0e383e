package riders

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func periodClaims() []claim.Claim {
	const (
		shape    = "is a quasipolynomial in the side s, of degree 2q, with the leading term s^(2q)/q!"
		evidence = "For period p, the sides below (2q+4)p are tried: three more than fix each polynomial. " +
			"That is evidence, not proof. "
	)
	return []claim.Claim{{
		ID:        "riders/rook-periods",
		Gist:      "Counts of rooks have period 1",
		Statement: "The count of q rooks on a square " + shape + ". Its period is 1.",
		Note:      evidence + "Below, n is q.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of rooks, by search", From: 1, To: claim.PerDepth{Quick: 3, Standard: 4, Deep: 5},
			Holds: rooksHavePeriodOne,
		}},
	}, {
		ID:        "riders/bishop-periods",
		Gist:      "The least periods for bishops",
		Statement: "The count of q bishops on a square " + shape + ". Its least period is 1 for q <= 2, and then 2.",
		Note:      evidence + "Below, n is q.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of bishops, by diagonals", From: 1, To: claim.PerDepth{Quick: 6, Standard: 10, Deep: 40},
			Holds: bishopsHaveTheirPeriod,
		}},
	}, {
		ID:        "riders/queen-periods",
		Gist:      "The least periods for queens",
		Statement: "The count of q queens on a square " + shape + ". For q = 1, 2, 3, 4 its least period is 1, 1, 2, 6.",
		Note: evidence + "Below, n is q. Search cannot reach side 71 with 4 queens, " +
			"so that case tests only the formula, which riders/four-queens compares with search.",
		Checks: []claim.Check{
			claim.Range{Over: "numbers of queens, by search", From: 1, To: claim.Always(3), Holds: fewQueensHaveTheirPeriod},
			claim.Witness{Of: "the formula for 4 queens", Holds: fourQueensHavePeriodSix},
		},
	}, {
		ID:   "riders/one-move-periods",
		Gist: "The periods for riders with one move",
		Statement: "For q = 2, 3, 4, the count of q riders with the one move (c, d) on a square " + shape +
			". Its least period is the move's length, max(|c|, |d|).",
		Note: evidence + "Each n covers every move of length n.",
		Checks: []claim.Check{claim.Range{
			Over: "lengths of moves, by the one-move formula", From: 1, To: claim.PerDepth{Quick: 2, Standard: 4, Deep: 12},
			Holds: periodIsTheLengthOfTheMove,
		}},
	}}
}

// spareSides is how many more sides are tried, for each remainder, than the 2q + 1
// through which some polynomial of degree 2q always passes.
const spareSides = 3

// hasLeastPeriod checks that count(n), for q riders on n x n, is a quasipolynomial with
// the leading term n^(2q)/q!, of the given period and of none smaller.
func hasLeastPeriod(riders string, q, period int, count func(n int) (*big.Int, error)) error {
	counts := make([]*big.Int, (2*q+1+spareSides)*period)
	for n := range counts {
		var err error
		if counts[n], err = count(n); err != nil {
			return err
		}
	}
	if !fitsPeriod(counts, q, period) {
		return claim.Refutef("the counts of %d %s do not have period %d and the leading term n^%d/%d!", q, riders, period, 2*q, q)
	}
	for smaller := 1; smaller < period; smaller++ {
		if fitsPeriod(counts, q, smaller) {
			return claim.Refutef("the counts of %d %s have period %d, which is less than %d", q, riders, smaller, period)
		}
	}
	return nil
}

// fitsPeriod takes differences p apart, 2q times over. That leaves the constant
// p^(2q) (2q)!/q! exactly when, for each remainder mod p, the counts lie on a polynomial
// with the leading term n^(2q)/q!.
func fitsPeriod(counts []*big.Int, q, p int) bool {
	constant := new(big.Int).MulRange(int64(q+1), int64(2*q))
	for range 2 * q {
		counts = differences(counts, p)
		constant.Mul(constant, big.NewInt(int64(p)))
	}
	return !slices.ContainsFunc(counts, func(d *big.Int) bool { return d.Cmp(constant) != 0 })
}

func differences(values []*big.Int, step int) []*big.Int {
	result := make([]*big.Int, len(values)-step)
	for n := range result {
		result[n] = new(big.Int).Sub(values[n+step], values[n])
	}
	return result
}

func searched(ctx context.Context, r rider, q int) func(n int) (*big.Int, error) {
	return func(n int) (*big.Int, error) { return bySearch(ctx, r, q, grid.Square(n)) }
}

func rooksHavePeriodOne(ctx context.Context, q int) error {
	return hasLeastPeriod("rooks", q, 1, searched(ctx, rook(), q))
}

// fewQueensHaveTheirPeriod is for q <= 3.
func fewQueensHaveTheirPeriod(ctx context.Context, q int) error {
	return hasLeastPeriod("queens", q, periodTwoFromThreePieces(q), searched(ctx, queen(), q))
}

func fourQueensHavePeriodSix(context.Context) error {
	return hasLeastPeriod("queens", 4, 6, func(n int) (*big.Int, error) { return queenFormulas[4].at(big.NewInt(int64(n))) })
}

func bishopsHaveTheirPeriod(ctx context.Context, q int) error {
	count := func(n int) (*big.Int, error) { return bishopsByDiagonals(ctx, q, n) }
	return hasLeastPeriod("bishops", q, periodTwoFromThreePieces(q), count)
}

func periodIsTheLengthOfTheMove(ctx context.Context, length int) error {
	for _, m := range moves(length, length) {
		for q := 2; q <= 4; q++ {
			count := func(n int) (*big.Int, error) { return oneMoveByLines(m, q, grid.Square(n)), ctx.Err() }
			if err := hasLeastPeriod(fmt.Sprintf("riders with the move %v", m), q, length, count); err != nil {
				return err
			}
		}
	}
	return nil
}

func periodTwoFromThreePieces(q int) int {
	if q < 3 {
		return 1
	}
	return 2
}
