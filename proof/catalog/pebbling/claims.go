package pebbling

import (
	"context"
	"math"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/claim"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:        "pebbling/growth",
		Gist:      "The count grows as 2.3216...^n",
		Statement: "From n = 100, the recurrence gives 0.122687073421486 * 2.32164219949423^n, to one part in 10^9.",
		Note: "The two constants are taken as given, not derived here. " +
			"This tests the leading digits of terms that no search can reach.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of pebbles", From: 100, To: claim.PerDepth{Quick: 120, Standard: 300, Deep: 1000},
			Holds: followsTheGrowthLaw,
		}},
	}, {
		ID:        "pebbling/weights",
		Gist:      "The pebbles always weigh 1",
		Statement: "If a pebble on level d weighs 2^-d, the pebbles of a reachable position weigh exactly 1.",
		Checks:    []claim.Check{randomPlay(weighsOne)},
	}, {
		ID:        "pebbling/corner",
		Gist:      "A pebble stays on level 2 or below",
		Statement: "Some pebble always stays on level 2 or below.",
		Note:      "Random play seldom tries to escape, so games that always move a lowest pebble that can move are planted.",
		Checks:    []claim.Check{randomPlay(staysWithin(2))},
	}, {
		ID:        "pebbling/mirror",
		Gist:      "Mirror images are reachable",
		Statement: "The mirror image of a reachable position, in the diagonal through the corner, is reachable.",
		Checks: []claim.Check{claim.Range{
			Over: "numbers of pebbles", From: 1, To: claim.PerDepth{Quick: 10, Standard: 14, Deep: 17},
			Holds: mirrorImagesAreReachable,
		}},
	}, {
		ID:         "pebbling/smaller-corner",
		Gist:       "A pebble stays on level 1 or below",
		Statement:  "Some pebble always stays on level 1 or below.",
		KnownFalse: true,
		Checks:     []claim.Check{randomPlay(staysWithin(1))},
	}}
}

func followsTheGrowthLaw(ctx context.Context, n int) error {
	const scale, ratio, tolerance = 0.122687073421486, 2.32164219949423, 1e-9
	count, err := Problem().Sequences[0].Term(ctx, "recurrence", big.NewInt(int64(n)), 0)
	if err != nil {
		return err
	}
	// Each division rounds by 2^-53 at most, so a thousand stay far inside the tolerance.
	quotient := new(big.Float).SetPrec(53).SetInt(count)
	for range n {
		quotient.Quo(quotient, big.NewFloat(ratio))
	}
	if got, _ := quotient.Float64(); math.Abs(got/scale-1) > tolerance {
		return claim.Refutef("the count is %.12g times the power", got)
	}
	return nil
}

func randomPlay(holds func(context.Context, position) error) claim.Check {
	return claim.Sampled[position]{
		Over:    "positions after random play",
		Cases:   claim.PerDepth{Quick: 300, Standard: 1000, Deep: 5000},
		MaxSize: claim.PerDepth{Quick: 30, Standard: 60, Deep: 150},
		Draw:    drawPosition,
		Size:    func(p position) int { return len(p) },
		Classes: []claim.Class[position]{
			{Name: "levels 0 and 1 empty", Least: 20, Has: func(p position) bool {
				lowest, _ := p.levels()
				return lowest > 1
			}},
			{Name: "a pebble on level 6 or above", Least: 10, Has: func(p position) bool {
				_, highest := p.levels()
				return highest >= 6
			}},
		},
		Holds: holds,
	}
}

// drawPosition plays a drawn game. A pebble on the highest level can always move.
func drawPosition(t *rapid.T, maxSize int) position {
	p, escaping := opening(), rapid.Bool().Draw(t, "escaping")
	for range rapid.IntRange(0, maxSize-1).Draw(t, "moves") {
		var movable []int
		for i := range p {
			if p.canMove(i) {
				movable = append(movable, i)
			}
		}
		if escaping {
			p = p.move(slices.MinFunc(movable, func(i, j int) int { return level(p[i]) - level(p[j]) }))
		} else {
			p = p.move(rapid.SampledFrom(movable).Draw(t, "pebble"))
		}
	}
	return p
}

// weighsOne weighs the occupied cells, so that two pebbles on one cell would lose weight.
func weighsOne(_ context.Context, p position) error {
	one, weight := big.NewInt(1), new(big.Rat)
	for _, c := range slices.Compact(slices.SortedFunc(slices.Values(p), grid.Compare)) {
		weight.Add(weight, new(big.Rat).SetFrac(one, new(big.Int).Lsh(one, uint(level(c)))))
	}
	if weight.Cmp(big.NewRat(1, 1)) != 0 {
		return claim.Refutef("the pebbles weigh %v", weight).Showing(p.figure())
	}
	return nil
}

func staysWithin(bound int) func(context.Context, position) error {
	return func(_ context.Context, p position) error {
		if lowest, _ := p.levels(); lowest > bound {
			return claim.Refutef("the lowest pebble is on level %d", lowest).Showing(p.figure())
		}
		return nil
	}
}

func mirrorImagesAreReachable(ctx context.Context, pebbles int) error {
	reached, err := reachable(ctx, pebbles)
	if err != nil {
		return err
	}
	var lone []position
	for _, s := range reached.shards {
		for key := range s.keys {
			if p := positionOf(key); !reached.has(orbit.Map(orbit.Transpose).Image(p)) {
				lone = append(lone, p)
			}
		}
	}
	if lone != nil {
		p := slices.MinFunc(lone, func(a, b position) int { return grid.CompareSets(a, b) }) // whatever the hash
		return claim.Refutef("the search finds %v, but not its image", p).Showing(p.figure())
	}
	return nil
}
