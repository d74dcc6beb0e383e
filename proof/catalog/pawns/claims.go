package pawns

import (
	"context"
	"math/big"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "pawns/rectangles",
		Gist:      "C(m+n, n)^2 fullest placements",
		Statement: "A 2m x 2n board holds at most 2mn pawns in peace, and they can be placed in C(m+n, n)^2 ways.",
		Note:      "Both methods find the most pawns for themselves. Each n covers every m <= n, with the board turned both ways.",
		Checks: []claim.Check{claim.Range{
			Over: "half-lengths of boards, by search", From: 1, To: claim.PerDepth{Quick: 2, Standard: 3, Deep: 3},
			Holds: evenBoardsFitTheFormula(bySearch),
		}, claim.Range{
			Over: "half-lengths of boards, by profiles", From: 1, To: claim.PerDepth{Quick: 5, Standard: 7, Deep: 10},
			Holds: evenBoardsFitTheFormula(byProfile),
		}},
	}, {
		ID:   "pawns/odd-sides",
		Gist: "An odd side allows 1 or 2 placements",
		Statement: "If a side is odd, the most pawns are those of every other row or every other column, whichever are more. " +
			"There is one fullest placement, or two on a square larger than 1 x 1.",
		Note: "Each n covers every m <= n for which m x n has an odd side, with the board turned both ways.",
		Checks: []claim.Check{claim.Range{
			Over: "lengths of boards, by profiles", From: 1, To: claim.PerDepth{Quick: 9, Standard: 13, Deep: 17},
			Holds: oddBoardsAreStriped,
		}},
	}, {
		ID:   "pawns/staircases",
		Gist: "Peaceful placements are staircases",
		Statement: "Cut a 2m x 2n board into 2 x 2 blocks, and put a pawn on each diagonal of each block. " +
			"The placement is peaceful exactly when, on the cells of each colour, the pawns in upper rows form a staircase.",
		Note: "A staircase is a set of blocks that has, with each block, the next one up and the next one sideways, " +
			"toward the upper end of the diagonal. There are C(m+n, n) for each colour, which explains the formula. " +
			"Staircases are planted, and spoilt by moving one pawn.",
		Checks: []claim.Check{claim.Sampled[placement]{
			Over:    "placements",
			Cases:   claim.PerDepth{Quick: 300, Standard: 2000, Deep: 20000},
			MaxSize: claim.Always(16),
			Draw:    drawPlacement,
			Size:    func(p placement) int { return max(p.rows(), p.columns()) / 2 },
			Classes: []claim.Class[placement]{
				{Name: "peaceful", Least: 50, Has: placement.isPeaceful},
				{Name: "not peaceful", Least: 15, Has: func(p placement) bool { return !p.isPeaceful() }},
			},
			Holds: peaceMeansStaircases,
		}},
	}, {
		ID:        "pawns/recurrence",
		Gist:      "The formula meets its recurrence",
		Statement: "The formula's values a(n) for 2n x 2n satisfy (n+1)^2 a(n+1) = 4 (2n+1)^2 a(n).",
		Note:      "This tests the arithmetic of the formula far beyond the published terms.",
		Checks: []claim.Check{claim.Range{
			From: 0, To: claim.PerDepth{Quick: 200, Standard: 1000, Deep: 10_000},
			Holds: formulaFitsTheRecurrence,
		}, claim.Sampled[int]{
			Over:    "values of n",
			Cases:   claim.PerDepth{Quick: 100, Standard: 100, Deep: 200},
			MaxSize: claim.PerDepth{Quick: 2000, Standard: 30_000, Deep: 1_000_000},
			Draw:    drawIndex,
			Size:    func(n int) int { return n },
			Classes: []claim.Class[int]{{Name: "n >= 1000", Least: 15, Has: func(n int) bool { return n >= 1000 }}},
			Holds:   formulaFitsTheRecurrence,
		}},
	}}
}

// expect solves the m x n board and the n x m board, and refutes any other result.
func expect(ctx context.Context, solve solver, m, n, wantPawns int, wantWays *big.Int) error {
	boards := [][2]int{{m, n}, {n, m}}
	if m == n {
		boards = boards[:1]
	}
	for _, board := range boards {
		rows, columns := board[0], board[1]
		pawns, ways, err := solve(ctx, rows, columns)
		if err != nil {
			return err
		}
		if pawns != wantPawns || ways.Cmp(wantWays) != 0 {
			return claim.Refutef("%d x %d holds %d pawns in %v ways, not %d in %v", rows, columns, pawns, ways, wantPawns, wantWays)
		}
	}
	return nil
}

func evenBoardsFitTheFormula(solve solver) func(context.Context, int) error {
	return func(ctx context.Context, n int) error {
		for m := 1; m <= n; m++ {
			ways, err := byFormula(ctx, m, n)
			if err != nil {
				return err
			}
			if err := expect(ctx, solve, 2*m, 2*n, 2*m*n, ways); err != nil {
				return err
			}
		}
		return nil
	}
}

func oddBoardsAreStriped(ctx context.Context, n int) error {
	for m := 1; m <= n; m++ {
		if m%2 == 0 && n%2 == 0 {
			continue
		}
		inRows, inColumns := (m+1)/2*n, (n+1)/2*m
		ways := big.NewInt(1)
		if m == n && n > 1 {
			ways = big.NewInt(2)
		}
		if err := expect(ctx, byProfile, m, n, max(inRows, inColumns), ways); err != nil {
			return err
		}
	}
	return nil
}

// drawIndex draws from both ends of the range, since rapid favours small numbers.
func drawIndex(t *rapid.T, maxSize int) int {
	n := rapid.IntRange(0, maxSize/2).Draw(t, "n")
	if rapid.Bool().Draw(t, "from the top") {
		return maxSize - n
	}
	return n
}

func formulaFitsTheRecurrence(ctx context.Context, n int) error {
	term, err := byFormula(ctx, n, n)
	if err != nil {
		return err
	}
	next, err := byFormula(ctx, n+1, n+1)
	if err != nil {
		return err
	}
	k := int64(n)
	left := next.Mul(next, big.NewInt((k+1)*(k+1)))
	right := term.Mul(term, big.NewInt(4*(2*k+1)*(2*k+1)))
	if left.Cmp(right) != 0 {
		return claim.Refutef("the two sides differ")
	}
	return nil
}
