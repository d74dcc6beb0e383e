package kings

import (
	"context"
	"math/big"

	"example.com/openchess.git/proof/catalog/internal/profile"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "kings/most",
		Gist:      "2m x 2n holds mn kings, and no more",
		Statement: "A 2m x 2n board holds mn kings in peace and no more, and the strips count every such placement.",
		Note:      "The profile method finds the most kings for itself, and knows nothing of blocks. Each n covers every m <= n.",
		Checks: []claim.Check{claim.Range{
			Over: "half-lengths of boards", From: 1, To: claim.PerDepth{Quick: 6, Standard: 8, Deep: 12},
			Holds: stripsCountTheFullestPlacements,
		}},
	}, {
		ID:        "kings/transpose",
		Gist:      "K(m, n) = K(n, m)",
		Statement: "K(m, n) = K(n, m).",
		Note:      "This tests the strip method, which treats rows and columns quite differently. Each n covers every m < n.",
		Checks: []claim.Check{claim.Range{
			Over: "half-lengths of boards", From: 2, To: claim.PerDepth{Quick: 8, Standard: 11, Deep: 15},
			Holds: turningKeepsTheCount,
		}},
	}, {
		ID:        "kings/two-columns",
		Gist:      "K(n, 1) = (n+1) 2^n",
		Statement: "K(n, 1) = (n+1) 2^n.",
		Note:      "The strip method stacks n strips of one block, and its counts grow far past 64 bits.",
		Checks:    []claim.Check{claim.Range{From: 1, To: claim.Always(150), Holds: twoColumnsFitTheFormula}},
	}, {
		ID:        "kings/strip-rule",
		Gist:      "Strips fit just when no kings touch",
		Statement: "The strip method lets one strip lie on another exactly when no two of their kings touch.",
		Note:      "Random strips seldom fit, so fitting ones are planted, and so are ones that can clash only across a corner.",
		Checks: []claim.Check{claim.Sampled[stack]{
			Over:    "pairs of strips",
			Cases:   claim.PerDepth{Quick: 1000, Standard: 4000, Deep: 50000},
			MaxSize: claim.Always(stripsReach),
			Draw:    drawStack,
			Size:    func(s stack) int { return s.blocks },
			Classes: []claim.Class[stack]{
				{Name: "peaceful", Least: 200, Has: stack.isPeaceful},
				{Name: "clash straight down", Least: 50, Has: stack.clashesStraightDown},
				{Name: "clash only across corners", Least: 20, Has: stack.clashesOnlyAcrossCorners},
			},
			Holds: stripRuleMeansPeace,
		}},
	}}
}

func stripsCountTheFullestPlacements(ctx context.Context, n int) error {
	for m := 1; m <= n; m++ {
		kings, ways, err := profile.Most(ctx, 2*m, 2*n, attacks)
		if err != nil {
			return err
		}
		stacked, err := byStrips(ctx, m, n)
		if err != nil {
			return err
		}
		if kings != m*n || ways.Cmp(stacked) != 0 {
			return claim.Refutef("%d x %d holds %d kings in %v ways, not %d in %v", 2*m, 2*n, kings, ways, m*n, stacked)
		}
	}
	return nil
}

func turningKeepsTheCount(ctx context.Context, n int) error {
	for m := 1; m < n; m++ {
		flat, err := byStrips(ctx, m, n)
		if err != nil {
			return err
		}
		upright, err := byStrips(ctx, n, m)
		if err != nil {
			return err
		}
		if flat.Cmp(upright) != 0 {
			return claim.Refutef("K(%d, %d) = %v, but K(%d, %d) = %v", m, n, flat, n, m, upright)
		}
	}
	return nil
}

func twoColumnsFitTheFormula(ctx context.Context, n int) error {
	ways, err := byStrips(ctx, n, 1)
	if err != nil {
		return err
	}
	if want := new(big.Int).Lsh(big.NewInt(int64(n+1)), uint(n)); ways.Cmp(want) != 0 {
		return claim.Refutef("the strips give %v, not %v", ways, want)
	}
	return nil
}
