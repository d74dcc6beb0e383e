package crosscheck

import (
	"testing"

	"example.com/openchess.git/proof/claim"
)

func quick(t *testing.T, c claim.Claim, seed uint64) claim.Result {
	t.Helper()
	return c.Run(t.Context(), claim.Options{Seed: seed, Depth: claim.Quick})
}

// seeds are far apart, since rapid's cases for one seed are those of the seeds just above it.
func seeds(count uint64) (all []uint64) {
	for i := range count {
		all = append(all, 1+i<<32)
	}
	return all
}

func TestEachMistakeIsRefutedSmall(t *testing.T) { refuteEachMistake(t, seeds(3)) }

func refuteEachMistake(t *testing.T, seeds []uint64) {
	for _, mistake := range Mistakes() {
		largest := 8
		if mistake.ID == "open-chess/only-short-walls" {
			largest = 16 // a wall of 13, and three columns more if it is to stand alone
		}
		for _, seed := range seeds {
			result := quick(t, mistake, seed)
			if result.Verdict != claim.Refuted {
				t.Fatalf("%s, seed %d: %s", mistake.ID, seed, result.Verdict)
			}
			if boards := result.Counterexample.Boards; len(boards) == 0 || boards[0].Columns > largest {
				t.Errorf("%s, seed %d: not small, or not drawn: %v", mistake.ID, seed, result.Counterexample)
			}
		}
	}
}

func TestTheLongWallMistakeSurvivesUniformPositions(t *testing.T) {
	uniform := closedOnlyBy(isShort).OnUniform()
	uniform.MaxSize = claim.Always(60)
	for _, seed := range seeds(50) {
		if result := quick(t, claim.Claim{Checks: []claim.Check{uniform}}, seed); result.Verdict != claim.Holds {
			t.Errorf("seed %d: %s: %v", seed, result.Verdict, result.Counterexample)
		}
	}
}
