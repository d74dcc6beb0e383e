package kings

import (
	"context"
	"errors"
	"testing"
)

func TestMethodsAgreeOnSmallBoardsTurnedBothWays(t *testing.T) {
	for m := range 4 {
		for n := range 4 {
			want, err := bySearch(t.Context(), m, n)
			if err != nil {
				t.Fatal(err)
			}
			for name, count := range map[string]method{"profile": byProfile, "strips": byStrips} {
				if got, err := count(t.Context(), m, n); err != nil || got.Cmp(want) != 0 {
					t.Errorf("K(%d, %d) by %s = %v, %v; want %v", m, n, name, got, err, want)
				}
			}
		}
	}
}

func TestStripRuleOnEveryStackOfFourBlocks(t *testing.T) {
	const blocks = 4
	var strips []strip
	for left := range blocks + 1 {
		for low := range blockSet(1 << blocks) {
			strips = append(strips, strip{left: left, low: low})
		}
	}
	for _, upper := range strips {
		for _, lower := range strips {
			s := stack{blocks: blocks, upper: upper, lower: lower}
			if err := stripRuleMeansPeace(t.Context(), s); err != nil {
				t.Fatalf("%v: %v", s, err)
			}
		}
	}
}

func TestStripsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := byStrips(ctx, 8, 8); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
}
