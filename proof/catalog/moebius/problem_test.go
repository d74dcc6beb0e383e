package moebius

import (
	"slices"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

func TestCornerOfSide4LeavesTwoCells(t *testing.T) {
	b, corner := strip(4), grid.Cell{}
	left := slices.DeleteFunc(b.cells(), func(c grid.Cell) bool { return c == corner || pair{4, corner, c}.attacks() })
	if want := []grid.Cell{{X: 1, Y: 2}, {X: 3, Y: 1}}; !slices.Equal(left, want) {
		t.Errorf("it leaves %v, want %v", left, want)
	}
}

// The terms tell the rule from two that are close to it.
func TestWrongRulesGiveOtherCounts(t *testing.T) {
	keepSlope := func(side int, r ray) (ray, bool) {
		next, onBoard := advanceOnStrip(side, r)
		next.dy = r.dy
		return next, onBoard
	}
	joinTopAndBottom := func(side int, r ray) (ray, bool) {
		r.at.Y = (r.at.Y+r.dy+side)%side - r.dy
		return advanceOnStrip(side, r)
	}
	for name, rule := range map[string]struct {
		advance func(int, ray) (ray, bool)
		counts  []uint64
	}{
		"the seam keeps the slope":  {keepSlope, []uint64{1, 4, 0, 4, 4, 40, 28}},
		"top and bottom are joined": {joinTopAndBottom, []uint64{1, 4, 0, 0, 0, 0, 112}},
	} {
		for i, want := range rule.counts {
			if got, err := (board{i + 1, rule.advance}).countPeaceful(t.Context()); err != nil || got != want {
				t.Errorf("if %s, side %d gives %d, %v; want %d", name, i+1, got, err, want)
			}
		}
	}
}
