package diagrams

import (
	"cmp"
	"context"
	"math/big"

	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "chess-diagrams/classes",
		Gist:      "Lists and automata agree on classes",
		Statement: "Lists and automata give each quadruplet the same number of classes and the same weight, on small boards too.",
		Note: "A small board of n files has n pieces a side, and is tried with 2, 3 and 4 pawn ranks, down to the bare kings. " +
			"The methods share the walk through the quadruplets, the binomial coefficients, and the sum that makes U of the weights.",
		Checks: []claim.Check{onTheChessboard(censusByAutomaton), onSmallBoards(censusByAutomaton)},
	}, {
		ID:   "chess-diagrams/total",
		Gist: "Sum < 4 * 10^37; n = 8 has all terms",
		Statement: "E(2) + ... + E(23) + U(32 - n) + ... + U(32) is below 4 * 10^37, for n <= 8. " +
			"At n = 8 this is the sum of all terms, and the paper's claim.",
		Note: "Only the deep depth goes as far as n = 8. The others add up a part of the sum, and so do not settle the paper's claim.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of captures", From: 0, To: claim.PerDepth{Quick: 3, Standard: 4, Deep: 8},
			Holds: func(ctx context.Context, n int) error { return totalIsBelow(ctx, 4, n) },
		}},
	}}
}

// exactCounts compares a formula for E with trying every man on every cell.
func exactCounts(formula func(context.Context, board, int) (*big.Int, error), b board, mostMen claim.PerDepth) claim.Check {
	holds := func(ctx context.Context, men int) error {
		tried, err := exactByTrying(ctx, b, men)
		if err != nil {
			return err
		}
		counted, err := formula(ctx, b, men)
		if err == nil && tried.Cmp(counted) != 0 {
			return claim.Refutef("on %v, trying finds %v diagrams, and the formula %v", b, tried, counted)
		}
		return err
	}
	return claim.Range{Over: "numbers of men on " + b.String(), From: 2, To: mostMen, Holds: holds}
}

func onTheChessboard(automata census) claim.Check {
	b := chessboard()
	return claim.Range{
		Over: "numbers of captures", From: 0, To: claim.PerDepth{Quick: 3, Standard: 4, Deep: b.men() - fewestListed},
		Holds: func(ctx context.Context, n int) error { return censusesAgree(ctx, automata, b, b.men()-n) },
	}
}

func onSmallBoards(automata census) claim.Check {
	holds := func(ctx context.Context, files int) error {
		for ranks := 4; ranks <= 6; ranks++ {
			if err := censusesAgree(ctx, automata, board{files: files, ranks: ranks, pieces: files}, 2); err != nil {
				return err
			}
		}
		return nil
	}
	files := claim.PerDepth{Quick: 3, Standard: 4, Deep: 5}
	return claim.Range{Over: "numbers of files on small boards", From: 1, To: files, Holds: holds}
}

func censusesAgree(ctx context.Context, automata census, b board, fewestMen int) error {
	listed, err1 := censusByLists(ctx, b, fewestMen)
	held, err2 := automata(ctx, b, fewestMen)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	for men := b.men(); men >= fewestMen; men-- {
		for _, q := range b.quadruplets(men) {
			if listed[q] != held[q] {
				return claim.Refutef("on %v, the quadruplet %v has %v by lists, and %v by automata", b, q, listed[q], held[q])
			}
		}
	}
	return nil
}

// totalIsBelow compares units * 10^37 with the sum of every E, and of U for up to so many captures.
func totalIsBelow(ctx context.Context, units int64, captures int) error {
	total := new(big.Int)
	for men := 2; men <= chessboard().men(); men++ {
		if men <= mostExact || men >= chessboard().men()-captures {
			term, err := termByFormula(ctx, men)
			if err != nil {
				return err
			}
			total.Add(total, term)
		}
	}
	if ceiling := product(big.NewInt(10*units), big.NewInt(1e18), big.NewInt(1e18)); total.Cmp(ceiling) >= 0 {
		return claim.Refutef("the sum is %v", total)
	}
	return nil
}
