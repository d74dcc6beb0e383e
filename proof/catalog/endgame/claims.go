package endgame

import (
	"context"
	"iter"
	"slices"

	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "rook-endgame/tables",
		Gist:      "Two solvers give the same depths",
		Statement: "On each m x n board with 2 <= m <= n, the two solvers give every position the same depth.",
		Checks: []claim.Check{claim.Range{
			Over: "longer sides", From: 3, To: claim.PerDepth{Quick: 5, Standard: 6, Deep: 10},
			Holds: forEachHeight(solversAgree),
		}},
	}, {
		ID:        "rook-endgame/always-won",
		Gist:      "White wins if both sides are 3 or more",
		Statement: "White, to move, wins every legal position if both sides of the board are at least 3, and none on 2 x n.",
		Checks: []claim.Check{claim.Range{
			Over: "longer sides", From: 3, To: claim.PerDepth{Quick: 5, Standard: 7, Deep: 11},
			Holds: forEachHeight(wonUnlessNarrow),
		}},
	}, {
		ID:        "rook-endgame/best-play",
		Gist:      "Best play lowers the depth by 1",
		Statement: "After White's best move and Black's best reply, a won position's depth is 1 less; a drawn one stays drawn.",
		Note:      "A random position is seldom a mate in one, so those are planted.",
		Checks:    []claim.Check{sampledPositions(followsBestPlay)},
	}, {
		ID:        "rook-endgame/symmetry",
		Gist:      "Symmetries keep the depth",
		Statement: "Mirroring a position, or swapping its rows and columns, keeps its depth.",
		Checks:    []claim.Check{sampledPositions(symmetriesKeepTheDepth)},
	}, {
		ID:        "rook-endgame/three-rows",
		Gist:      "On 3 x n, mate takes n + 2 moves",
		Statement: "On 3 x n with n >= 5, the longest mate takes n + 2 moves.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of columns", From: 5, To: claim.PerDepth{Quick: 10, Standard: 15, Deep: 40},
			Holds: takesTwoMoreThanColumns,
		}},
	}, {
		ID:        "rook-endgame/small-boards",
		Gist:      "Below 80 cells, mate in m + n moves",
		Statement: "On m x n with 4 <= m <= n and fewer than 80 cells, king and rook mate within m + n moves.",
		Checks: []claim.Check{claim.Exhaustive[board]{
			Over: "boards, by number of cells", From: 16, To: claim.PerDepth{Quick: 30, Standard: 42, Deep: 79},
			Cases: boardsOfArea, Sparse: true,
			Holds: func(b board) error { return matesWithinSumOfSides(context.Background(), b) }, // under 0.2 s each
		}},
	}, {
		ID:        "rook-endgame/m-plus-n",
		Gist:      "Mate always takes m + n moves or fewer",
		Statement: "On m x n with m, n >= 4, king and rook mate within m + n moves.",
		Note: "This is Thanatipanonda's conjecture, taken under the ordinary rules. " +
			"Only the paper's abstract and opening were available, so a later page may restrict it. " +
			"The published A225552(10) = 21 also contradicts it.",
		KnownFalse: true,
		Checks: []claim.Check{claim.Witness{
			Of:    "the 8 x 10 board",
			Holds: func(ctx context.Context) error { return matesWithinSumOfSides(ctx, newBoard(8, 10)) },
		}},
	}}
}

// forEachHeight tests the boards 2 x n, 3 x n, ..., n x n, given their tables.
func forEachHeight(holds func(context.Context, table) error) func(context.Context, int) error {
	return func(ctx context.Context, n int) error {
		for rows := 2; rows <= n; rows++ {
			t, err := solveBackwards(ctx, newBoard(rows, n))
			if err != nil {
				return err
			}
			if err := holds(ctx, t); err != nil {
				return err
			}
		}
		return nil
	}
}

func solversAgree(ctx context.Context, backward table) error {
	forward, err := solveForwards(ctx, backward.board)
	if err != nil {
		return err
	}
	for p := range backward.board.whiteToMove {
		if forward.depth(p) != backward.depth(p) {
			return claim.Refutef("%v has depth %d forwards and %d backwards", p, forward.depth(p), backward.depth(p)).
				Showing(p.figure())
		}
	}
	return nil
}

func wonUnlessNarrow(_ context.Context, t table) error {
	for p := range t.board.whiteToMove {
		if won := t.depth(p) > 0; won != (t.board.rows >= 3) {
			return claim.Refutef("%v has depth %d, where 0 is a draw", p, t.depth(p)).Showing(p.figure())
		}
	}
	return nil
}

func takesTwoMoreThanColumns(ctx context.Context, n int) error {
	t, err := solveBackwards(ctx, newBoard(3, n))
	if err == nil && t.longest() != n+2 {
		return refuteByLongest(t)
	}
	return err
}

// boardsOfArea returns the boards with 4 <= rows <= columns, as one part.
func boardsOfArea(area int) []iter.Seq[board] {
	var boards []board
	for rows := 4; rows*rows <= area; rows++ {
		if area%rows == 0 {
			boards = append(boards, newBoard(rows, area/rows))
		}
	}
	return []iter.Seq[board]{slices.Values(boards)}
}

func matesWithinSumOfSides(ctx context.Context, b board) error {
	t, err := solveBackwards(ctx, b)
	if err == nil && t.longest() > int(b.rows)+int(b.columns) {
		return refuteByLongest(t)
	}
	return err
}

func refuteByLongest(t table) error {
	p := t.deepest()
	return claim.Refutef("the longest mate takes %d moves, from %v", t.depth(p), p).Showing(p.figure())
}
