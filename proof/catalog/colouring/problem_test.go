package colouring

import (
	"context"
	"strings"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/queen"
)

// The wanted values in this file are computed, not published.

func TestNumbersOfCandidates(t *testing.T) {
	for n, want := range map[int]int{8: 48, 9: 232, 10: 544} {
		if got, err := candidates(t.Context(), n); err != nil || len(got) != want {
			t.Errorf("n = %d: got %d, %v; want %d", n, len(got), err, want)
		}
	}
}

func TestTheDiagonalFilterLosesNoColouring(t *testing.T) {
	checkCovers(t, map[int]uint64{1: 1, 4: 0, 5: 2, 6: 0, 7: 4, 8: 0, 9: 0, 10: 0})
}

// checkCovers counts the colourings of each side, with the filter and without.
func checkCovers(t *testing.T, colourings map[int]uint64) {
	for n, want := range colourings {
		filtered, err := candidates(t.Context(), n)
		if err != nil {
			t.Fatal(err)
		}
		var all []bundle
		for _, part := range queen.Flat(n).Solutions() {
			for rows := range part {
				all = append(all, bundle{grid.Cells(rows)})
			}
		}
		for _, bundles := range [][]bundle{filtered, all} {
			if got, err := coverProblem(n, bundles).Count(t.Context(), ""); err != nil || got != want {
				t.Errorf("n = %d, %d solutions: got %d, %v; want %d", n, len(bundles), got, err, want)
			}
		}
	}
}

func TestTheCheckAcceptsAColouringWithoutMirrors(t *testing.T) {
	const digits = "0123456789ab"
	c := newColouring(12)
	for y, row := range strings.Fields(`
		014873596a2b 380a2674b195 25b49a108376 7691b03a5248 9a7235b64801 b465172809a3
		a329086715b4 5b8649a23710 8250a14b9637 69a35b017482 471b6283a059 103784952b6a`) {
		for x, digit := range row {
			c[x][y] = strings.IndexRune(digits, digit)
		}
	}
	if err := c.flaw(); err != nil {
		t.Error(err)
	}
}

func TestNoColouringIsTakenOnTrust(t *testing.T) {
	for name, c := range map[string]colouring{
		"blank cell":       {{blank}},
		"too many colours": {{0, 1}, {2, 3}},
		"diagonal":         {{0, 1}, {1, 0}},
	} {
		find := finder(func(context.Context, int) (colouring, error) { return c, nil })
		if answer, err := find.decide(t.Context(), len(c)); err == nil {
			t.Errorf("%s: the answer is %d", name, answer)
		}
	}
}

func TestAnInterruptedSearchIsNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for i, find := range []finder{findBySearch, findByCover, findByShortcuts} {
		if answer, err := find.decide(ctx, 8); err == nil {
			t.Errorf("finder %d answered %d", i, answer)
		}
	}
}
