package domination

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/cover"
	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/claim"
)

func TestClaims(t *testing.T) { claim.Test(t, Problem().Claims...) }

func isRefutation(err error) bool {
	refutation, _ := errors.AsType[*claim.Refutation](err)
	return refutation != nil
}

func TestFaultyListsAreRefuted(t *testing.T) {
	good, err := square(4).minimumCovers(t.Context(), cover.Branching)
	if err != nil {
		t.Fatal(err)
	}
	for fault, list := range map[string][][]grid.Cell{
		"listed twice":   slices.Concat(good, good[:1]),
		"not listed":     good[1:],
		"no cover":       {good[0][:1]},
		"queen to spare": {square(4).cells()},
	} {
		if err := checkList(4, list); !isRefutation(err) || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: got %v", fault, err)
		}
	}
}

func TestOrdinaryBoardsRefuteNothing(t *testing.T) {
	for _, smaller := range []board{{4, 4}, {5, 5}} { // needs fewer than 5 x 6, and as many
		if err := needsNoFewer(t.Context(), smaller, board{5, 6}); err != nil {
			t.Errorf("%v: %v", smaller, err)
		}
	}
}

func TestEveryStoredCoverIsNeededAndChecked(t *testing.T) {
	lines := slices.Collect(strings.Lines(storedCovers))
	allButLast := strings.Join(lines[:len(lines)-1], "")
	queens, err := parseCells(lines[len(lines)-2])
	if err != nil {
		t.Fatal(err)
	}
	var transposed string
	for _, q := range queens {
		transposed += fmt.Sprintf("%d,%d ", q.X, q.Y)
	}
	for _, last := range []string{"", transposed} {
		if err := fitPrintedClasses(allButLast + last); err != nil {
			t.Errorf("ending in %q: %v", last, err)
		}
	}
	for _, last := range []string{"0,0 0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8", transposed + "15,15", "0;0"} {
		if err := fitPrintedClasses(allButLast + last); err == nil || isRefutation(err) {
			t.Errorf("ending in %q: got %v, want an obstacle", last, err)
		}
	}
}

func TestAQueenOffTheBoardMakesNoCover(t *testing.T) {
	if square(1).isCover([]grid.Cell{{X: 1, Y: 1}}) {
		t.Error("a queen outside the board was accepted")
	}
}

func termsOf(t *testing.T, bFile string) map[int]int {
	terms := map[int]int{}
	for line := range strings.Lines(bFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var n, term int
		if _, err := fmt.Sscan(line, &n, &term); err != nil {
			t.Fatal(err)
		}
		terms[n] = term
	}
	return terms
}

func TestTheErrorInPrintIsQuotedRightlyAndStandsAlone(t *testing.T) {
	queens, covers, classes := termsOf(t, publishedQueens), termsOf(t, publishedCovers), termsOf(t, publishedClasses)
	if queens[printedSide] != printedQueens || classes[printedSide] != printedClasses {
		t.Errorf("the entries give %d queens and %d classes", queens[printedSide], classes[printedSide])
	}
	for n := range classes {
		if possible := classes[n] <= covers[n] && covers[n] <= 8*classes[n]; possible == (n == printedSide) {
			t.Errorf("n = %d: %d covers in %d classes", n, covers[n], classes[n])
		}
	}
}
