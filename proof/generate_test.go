package proof

import (
	"fmt"
	"slices"
	"testing"

	"example.com/openchess.git/brute"
	"example.com/openchess.git/proof/claim"
)

func quick(t *testing.T, c claim.Claim, seed uint64) claim.Result {
	t.Helper()
	return c.Run(t.Context(), claim.Options{Seed: seed, Depth: claim.Quick})
}

// seeds are far apart, since rapid's cases for one seed are those of the seeds just above it.
func seeds() (all []uint64) {
	count := uint64(50)
	if testing.Short() {
		count = 3
	}
	for i := range count {
		all = append(all, 1+i<<32)
	}
	return all
}

func TestEachMistakeIsRefutedSmallUnderEverySeed(t *testing.T) {
	for _, mistake := range mistakes() {
		largest := 8
		if mistake.ID == "open-chess/only-short-walls" {
			largest = 16 // a wall of 13, and three columns more if it is to stand alone
		}
		for _, seed := range seeds() {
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
	uniform := closedOnlyBy(isShort).onUniform()
	uniform.MaxSize = claim.Always(60)
	for _, seed := range seeds() {
		if result := quick(t, claim.Claim{Checks: []claim.Check{uniform}}, seed); result.Verdict != claim.Holds {
			t.Errorf("seed %d: %s: %v", seed, result.Verdict, result.Counterexample)
		}
	}
}

func TestUniformPositionsCannotMeetTheLemmasClasses(t *testing.T) {
	uniform := property(lemma2).onUniform()
	uniform.Classes = everyShape()
	if result := quick(t, claim.Claim{Checks: []claim.Check{uniform}}, 1); result.Verdict != claim.Inconclusive {
		t.Errorf("got %s", result.Verdict)
	}
}

func TestShapes(t *testing.T) {
	shapes := []func(brute.Position) bool{hasWall, isOneSwapAway, isOnePawnShort, isOffTheEdge, isChain}
	for want, rows := range map[string][]int{
		"[true false false false false]":  {5, 4, 3, 2, 1},
		"[false true false false false]":  {5, 2, 3, 4, 1},
		"[false false true false false]":  {5, 4, 7, 2, 1, 8, 6, 3},
		"[false false false true false]":  {8, 6, 5, 4, 3, 2, 9, 1, 7},
		"[false false false false true]":  {6, 5, 4, 9, 8, 7, 3, 2, 1},
		"[false false false false false]": {2, 4, 1, 3},
	} {
		var got []bool
		for _, has := range shapes {
			got = append(got, has(position(rows)))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%v: got %v, want %s", rows, got, want)
		}
	}
}

func TestTrialsHoldEveryLengthAtEachCorner(t *testing.T) {
	const largest = 200
	seen := map[string]bool{}
	for n := 1; n <= largest; n++ {
		trials, err := Trials(n)
		if err != nil || slices.ContainsFunc(trials, func(p brute.Position) bool { return p.Size() != n }) {
			t.Fatalf("n = %d: wrong sizes, or %v", n, err)
		}
		for _, p := range trials {
			noteShapes(p, seen)
		}
	}
	for length := 1; length <= largest-3; length++ {
		for _, lower := range []bool{true, false} {
			for count := 1; count <= 2; count++ {
				for _, shape := range []string{"wall ", "miss ", "end "} {
					if key := fmt.Sprint(shape, length, lower, count); !seen[key] && (length > 2 || shape == "wall ") {
						t.Errorf("no %s", key)
					}
				}
			}
		}
	}
	if _, err := Trials(0); err == nil {
		t.Error("n = 0: no error")
	}
}

// noteShapes records walls by how many there are, near misses by the pawns that they lack, and
// which end of a diagonal lacks its pawn.
func noteShapes(p brute.Position, seen map[string]bool) {
	walls := Walls(p)
	for _, wall := range walls {
		seen[fmt.Sprint("wall ", len(wall), wall.isLower(), len(walls))] = true
	}
	for missing := 1; missing <= 2 && len(walls) == 0; missing++ {
		for _, d := range diagonalsShortOf(p, missing) {
			lower := d.sum <= p.Size()
			seen[fmt.Sprint("miss ", d.length(), lower, missing)] = true
			for end, column := range []int{d.firstColumn(), d.lastColumn()} {
				if missing == 1 && column+p.Row(column) != d.sum {
					seen[fmt.Sprint("end ", d.length(), lower, end+1)] = true
				}
			}
		}
	}
}
