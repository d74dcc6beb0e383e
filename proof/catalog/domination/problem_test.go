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

func isRefutation(err error) bool {
	refutation, _ := errors.AsType[*claim.Refutation](err)
	return refutation != nil
}

func TestFaultyListsAreRefuted(t *testing.T) {
	good, err := minimumCovers(t.Context(), grid.Square(4), cover.Branching)
	if err != nil {
		t.Fatal(err)
	}
	for fault, list := range map[string][][]grid.Cell{
		"listed twice":   slices.Concat(good, good[:1]),
		"not listed":     good[1:],
		"no cover":       {good[0][:1]},
		"queen to spare": {grid.Square(4).Cells()},
	} {
		if err := checkList(4, list); !isRefutation(err) || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: got %v", fault, err)
		}
	}
}

func TestOrdinaryBoardsRefuteNothing(t *testing.T) {
	for _, smaller := range []grid.Board{grid.Square(4), grid.Square(5)} { // needs fewer than 5 x 6, and as many
		if err := needsNoFewer(t.Context(), smaller, grid.Board{Rows: 5, Columns: 6}); err != nil {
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
	if isCover(grid.Square(1), []grid.Cell{{X: 1, Y: 1}}) {
		t.Error("a queen outside the board was accepted")
	}
}

func termsOf(t *testing.T, i int) map[int]int {
	published, err := Problem().Sequences[i].PublishedTerms()
	if err != nil {
		t.Fatal(err)
	}
	terms := map[int]int{}
	for n, term := range published.Terms {
		terms[n] = int(term.Int64())
	}
	return terms
}

func TestTheErrorInPrintIsQuotedRightlyAndStandsAlone(t *testing.T) {
	queens, covers, classes := termsOf(t, 0), termsOf(t, 1), termsOf(t, 2)
	if queens[printedSide] != printedQueens || classes[printedSide] != printedClasses {
		t.Errorf("the entries give %d queens and %d classes", queens[printedSide], classes[printedSide])
	}
	for n := range classes {
		if possible := classes[n] <= covers[n] && covers[n] <= 8*classes[n]; possible == (n == printedSide) {
			t.Errorf("n = %d: %d covers in %d classes", n, covers[n], classes[n])
		}
	}
}
