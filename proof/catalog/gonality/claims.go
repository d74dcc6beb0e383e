package gonality

import (
	"cmp"
	"context"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/subsets"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/proof/domain"
)

func claims() []claim.Claim {
	words := domain.Words(12)
	return []claim.Claim{{
		ID:        "knight-gonality/placements",
		Gist:      "They find the same placements good",
		Statement: "For kings, knights, rooks and queens, plain search and burning find the same placements good.",
		Note:      "A word gives the vertex of each chip, modulo the number of vertices. It is tried on five small boards.",
		Checks: []claim.Check{claim.Sampled[[]int]{
			Over:    "placements",
			Cases:   claim.PerDepth{Quick: 100, Standard: 150, Deep: 5000},
			MaxSize: claim.PerDepth{Quick: 6, Standard: 6, Deep: 8},
			Draw:    words.Draw, Smaller: words.Smaller, Size: words.Size,
			Classes: []claim.Class[[]int]{
				{Name: "good for the knight", Least: 5, Has: func(chips []int) bool { return goodByBurning(board{knight, 3, 4}, chips) }},
				{Name: "not good for the king", Least: 5, Has: func(chips []int) bool { return !goodByBurning(board{king, 2, 4}, chips) }},
			},
			Holds: methodsAgree,
		}},
	}, {
		ID:        "knight-gonality/queens",
		Gist:      "Queens: mn less the most in peace",
		Statement: "For m, n >= 2, the queen's gonality is mn less the greatest number of nonattacking queens.",
		Note:      "This is a theorem of Morrison and Speeter (arXiv:2312.04686).",
		Checks:    []claim.Check{theorem(queen, cellsLessMostInPeace)},
	}, {
		ID:        "knight-gonality/rooks",
		Gist:      "Rooks: (m-1)n",
		Statement: "For 2 <= m <= n, the rook's gonality is (m-1)n.",
		Note:      "This is a theorem of arXiv:2203.16619.",
		Checks: []claim.Check{theorem(rook, func(_ context.Context, b board) (int, error) {
			return (b.rows - 1) * b.columns, nil
		})},
	}, {
		ID:        "knight-gonality/kings",
		Gist:      "Kings: at most 3m - 2, however long",
		Statement: "For 2 <= m <= n, the king's gonality is at most 3m - 2.",
		Note:      "Each cell of the first column gets a chip for each neighbour in the second, and burning tests that placement.",
		Checks: []claim.Check{claim.Sampled[board]{
			Over:    "boards of up to 8 rows",
			Cases:   claim.PerDepth{Quick: 100, Standard: 150, Deep: 1000},
			MaxSize: claim.PerDepth{Quick: 40, Standard: 80, Deep: 300},
			Draw: func(t *rapid.T, maxSize int) board {
				rows := rapid.IntRange(2, 8).Draw(t, "rows")
				return board{king, rows, max(rows, domain.Integers().Draw(t, maxSize))}
			},
			Size: func(b board) int { return b.columns },
			Classes: []claim.Class[board]{
				{Name: "four times as long as high", Least: 4, Has: func(b board) bool { return b.columns >= 4*b.rows }},
			},
			Holds: firstColumnIsEnough,
		}},
	}}
}

// theorem compares burning with a formula, on all boards of 2 <= m <= n.
func theorem(p piece, formula func(context.Context, board) (int, error)) claim.Check {
	return claim.Range{
		Over: "sums of the two sides", From: 4, To: claim.PerDepth{Quick: 6, Standard: 7, Deep: 8},
		Holds: func(ctx context.Context, sum int) error {
			for rows := 2; rows <= sum/2; rows++ {
				b := board{p, rows, sum - rows}
				want, err1 := formula(ctx, b)
				got, err2 := gonalityByBurning(ctx, b.graph())
				if err := cmp.Or(err1, err2); err != nil {
					return err
				}
				if int(got) != want {
					return claim.Refutef("%v has the gonality %d, not %d", b, got, want)
				}
			}
			return nil
		},
	}
}

func cellsLessMostInPeace(ctx context.Context, b board) (int, error) {
	most, _, err := subsets.Most(ctx, b.cells(), b.piece.moves)
	return len(b.cells()) - most, err
}

func firstColumnIsEnough(_ context.Context, b board) error {
	g := b.graph()
	p, total := make(placement, len(g)), 0
	for v := range b.rows {
		for _, w := range g[v] {
			if w >= b.rows { // not in the first column
				p[v]++
				total++
			}
		}
	}
	if total > 3*b.rows-2 {
		return claim.Refutef("the placement takes %d chips", total)
	}
	if !newFire(g).isGood(p) {
		return claim.Refutef("the chips %v on the first column do not reach every cell", p[:b.rows])
	}
	return nil
}

// place puts a chip on each of the vertices, taken modulo the number that the board has.
func place(b board, vertices []int) placement {
	p := make(placement, len(b.cells()))
	for _, v := range vertices {
		p[v%len(p)]++
	}
	return p
}

func goodByBurning(b board, chips []int) bool { return newFire(b.graph()).isGood(place(b, chips)) }

func methodsAgree(_ context.Context, chips []int) error {
	for _, b := range []board{{rook, 2, 3}, {queen, 2, 3}, {king, 2, 4}, {king, 3, 3}, {knight, 3, 4}} {
		if good := newGame(b.graph()).isGood(place(b, chips)); good != goodByBurning(b, chips) {
			return claim.Refutef("for %v, that it is good is %t by search, and %t by burning", b, good, !good)
		}
	}
	return nil
}
