package moebius

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/queen"
	"example.com/openchess.git/proof/claim"
	"example.com/openchess.git/reports"
)

func claims() []claim.Claim {
	return []claim.Claim{{
		ID:   "moebius-queens/attack-rule",
		Gist: "Five equations give the attacks",
		Statement: "Cells in rows r and R, and d columns apart, attack each other exactly when " +
			"d = 0, r = R, r + R = n + 1, |r - R| = d, or |r + R - n - 1| = n - d.",
		Note: "Rows count from 1.",
		Checks: []claim.Check{claim.Exhaustive[pair]{
			Over: "ordered pairs of cells", From: 2, To: claim.PerDepth{Quick: 7, Standard: 11, Deep: 20},
			Cases: everyPair, Holds: raysFollowTheRule,
			Count: func(n int) uint64 { return uint64(n * n * (n*n - 1)) },
		}},
	}, {
		ID:        "moebius-queens/mutual",
		Gist:      "Attacks are mutual",
		Statement: "If one queen attacks another, the second attacks the first.",
		Note:      "On a large board few pairs attack, so the second cell is often planted on a ray of the first.",
		Checks:    []claim.Check{sampledPairs(attackIsMutual)},
	}, {
		ID:        "moebius-queens/symmetry",
		Gist:      "Mirrors and slides keep attacks",
		Statement: "Both mirrors, and a slide of one column along the strip, keep attacks and make no new ones.",
		Checks:    []claim.Check{sampledPairs(symmetriesKeepAttacks)},
	}}
}

// A pair is two different cells of a strip.
type pair struct {
	side     int
	from, to grid.Cell
}

func (p pair) String() string { return fmt.Sprintf("%v and %v on side %d", p.from, p.to, p.side) }

func (p pair) attacks() bool { return slices.Contains(strip(p.side).attacked(p.from), p.to) }

func (p pair) figure() reports.Board {
	return grid.Square(p.side).Figure('Q', []grid.Cell{p.from, p.to})
}

func everyPair(side int) []iter.Seq[pair] {
	var parts []iter.Seq[pair]
	cells := strip(side).cells()
	for _, from := range cells {
		parts = append(parts, func(yield func(pair) bool) {
			for _, to := range cells {
				if to != from && !yield(pair{side, from, to}) {
					return
				}
			}
		})
	}
	return parts
}

func distance(a, b int) int { return max(a-b, b-a) }

func raysFollowTheRule(p pair) error {
	apart, mirrored := distance(p.from.X, p.to.X), p.side-1-p.to.Y
	straight := apart == 0 || p.from.Y == p.to.Y || p.from.Y == mirrored
	diagonal := distance(p.from.Y, p.to.Y) == apart || distance(p.from.Y, mirrored) == p.side-apart
	if rule := straight || diagonal; rule != p.attacks() {
		return claim.Refutef("attack by the rule: %t, but by rays: %t", rule, !rule).Showing(p.figure())
	}
	return nil
}

func sampledPairs(holds func(context.Context, pair) error) claim.Check {
	acrossSeam := func(p pair) bool { return p.attacks() && !queen.Covers(p.from, p.to) }
	return claim.Sampled[pair]{
		Over:    "pairs of cells",
		Cases:   claim.PerDepth{Quick: 400, Standard: 2000, Deep: 20000},
		MaxSize: claim.PerDepth{Quick: 16, Standard: 32, Deep: 64},
		Draw:    drawPair,
		Size:    func(p pair) int { return p.side },
		Classes: []claim.Class[pair]{
			{Name: "attack as on a flat board", Least: 60, Has: func(p pair) bool { return queen.Covers(p.from, p.to) }},
			{Name: "diagonal attack only across the seam", Least: 5, Has: func(p pair) bool {
				return acrossSeam(p) && p.from.Y+p.to.Y != p.side-1
			}},
			{Name: "no attack", Least: 20, Has: func(p pair) bool { return !p.attacks() }},
		},
		Holds: holds,
	}
}

func drawPair(t *rapid.T, maxSize int) pair {
	b := strip(rapid.IntRange(3, maxSize).Draw(t, "side"))
	coordinate := rapid.IntRange(0, b.side-1)
	from := grid.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
	targets := slices.DeleteFunc(b.cells(), func(c grid.Cell) bool { return c == from })
	if rapid.Bool().Draw(t, "planted") {
		// Cells in the queen's own band would crowd out the rest.
		targets = slices.DeleteFunc(b.attacked(from), func(c grid.Cell) bool {
			return c.Y == from.Y || c.Y+from.Y == b.side-1
		})
	}
	return pair{b.side, from, rapid.SampledFrom(targets).Draw(t, "to")}
}

func attackIsMutual(_ context.Context, p pair) error {
	if p.attacks() != (pair{p.side, p.to, p.from}).attacks() {
		return claim.Refutef("only one attacks the other").Showing(p.figure())
	}
	return nil
}

func symmetriesKeepAttacks(_ context.Context, p pair) error {
	last := p.side - 1
	slide := func(c grid.Cell) grid.Cell {
		if c.X == last {
			return grid.Cell{X: 0, Y: last - c.Y}
		}
		return grid.Cell{X: c.X + 1, Y: c.Y}
	}
	for _, move := range append(orbit.Mirrors(p.side)[1:], slide) {
		if image := (pair{p.side, move(p.from), move(p.to)}); image.attacks() != p.attacks() {
			return claim.Refutef("only one of this pair and its image, %v, attacks", image).Showing(p.figure(), image.figure())
		}
	}
	return nil
}
