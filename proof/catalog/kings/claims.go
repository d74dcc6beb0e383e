package kings

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"pgregory.net/rapid"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/profile"
	"example.com/openchess.git/proof/catalog/internal/subsets"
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
		kings, ways, err1 := profile.Most(ctx, 2*m, 2*n, attacks)
		stacked, err2 := byStrips(ctx, m, n)
		if err := cmp.Or(err1, err2); err != nil {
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
		flat, err1 := byStrips(ctx, m, n)
		upright, err2 := byStrips(ctx, n, m)
		if err := cmp.Or(err1, err2); err != nil {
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
	if want := new(big.Int).Lsh(big.NewInt(int64(n+1)), uint(n)); err == nil && ways.Cmp(want) != 0 {
		return claim.Refutef("the strips give %v, not %v", ways, want)
	}
	return err
}

// A stack is one strip on top of another.
type stack struct {
	blocks       int // in each strip
	upper, lower strip
}

// cells returns the kings of a strip whose lower row is y.
func (s strip) cells(blocks, y int) []grid.Cell {
	cells := make([]grid.Cell, blocks)
	for i := range cells {
		cells[i] = grid.Cell{X: 2 * i, Y: y}
		if i >= s.left {
			cells[i].X++
		}
		if s.low&(1<<i) == 0 {
			cells[i].Y++
		}
	}
	return cells
}

func (s stack) cells() []grid.Cell {
	return append(s.lower.cells(s.blocks, 0), s.upper.cells(s.blocks, 2)...)
}

func (s stack) String() string { return fmt.Sprintf("kings at %v on 4 x %d", s.cells(), 2*s.blocks) }

func (s stack) isPeaceful() bool { return subsets.Peaceful(s.cells(), attacks) }

// clashesStraightDown reports whether a low king has a high one in the block beneath.
func (s stack) clashesStraightDown() bool { return s.upper.low&^s.lower.low != 0 }

func (s stack) clashesOnlyAcrossCorners() bool { return !s.isPeaceful() && !s.clashesStraightDown() }

// drawStack draws any lower strip, and an upper one that is free, or has its low kings
// just where the lower strip has, or has as many as the strip rule allows.
func drawStack(t *rapid.T, maxBlocks int) stack {
	n := rapid.IntRange(1, maxBlocks).Draw(t, "blocks")
	s := stack{blocks: n, upper: drawStrip(t, n), lower: drawStrip(t, n)}
	lows := []blockSet{s.lower.low, s.lower.roomAbove(s.upper.left), s.upper.low}
	s.upper.low = rapid.SampledFrom(lows).Draw(t, "low kings above")
	return s
}

func drawStrip(t *rapid.T, blocks int) strip {
	s := strip{left: rapid.IntRange(0, blocks).Draw(t, "left kings")}
	for i := range blocks {
		if rapid.Bool().Draw(t, "low") {
			s.low |= 1 << i
		}
	}
	return s
}

func stripRuleMeansPeace(_ context.Context, s stack) error {
	allowed := s.upper.low&^s.lower.roomAbove(s.upper.left) == 0
	if peaceful := s.isPeaceful(); allowed != peaceful {
		return claim.Refutef("allowed is %t, but peaceful is %t", allowed, peaceful).
			Showing(grid.Board{Rows: 4, Columns: 2 * s.blocks}.Figure('K', s.cells()))
	}
	return nil
}
