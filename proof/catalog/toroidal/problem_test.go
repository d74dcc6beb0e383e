package toroidal

import (
	"slices"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/orbit"
	"example.com/openchess.git/proof/catalog/internal/torus"
)

func TestSlopesOfOneClassHaveEqualCounts(t *testing.T) {
	classes := slopeClasses(13)
	if len(classes) != 2 || len(classes[0]) != 8 || len(classes[1]) != 2 {
		t.Fatalf("the classes are %v, want sizes 8 and 2", classes)
	}
	for i, want := range []uint64{29, 58} { // computed, not published
		for _, m := range classes[i] {
			if got, err := countWithSlope(t.Context(), 13, m); err != nil || got != want {
				t.Errorf("slope %d: got %d, %v; want %d", m, got, err, want)
			}
		}
	}
}

func TestGroupOrders(t *testing.T) {
	for b, want := range map[torus.Board][2]uint64{1: {1, 1}, 5: {8 * 25, 4 * 4 * 25}, 9: {8 * 81, 4 * 6 * 81}} {
		if got := [2]uint64{congruences(b).order(), similarities(b).order()}; got != want {
			t.Errorf("side %d: got %v, want %v", b, got, want)
		}
	}
}

func everyMap(g group) orbit.Group {
	var maps orbit.Group
	for _, m := range g.matrices {
		for _, shift := range g.board.Cells() {
			maps = append(maps, g.board.Affine(m, shift))
		}
	}
	return maps
}

func TestAnchoredImagesFindTheLeastOfAllImages(t *testing.T) {
	for _, g := range []group{congruences(13), similarities(13)} {
		maps := everyMap(g)
		for _, solution := range plantedSolutions() {
			if len(solution) != 13 {
				continue
			}
			if got, want := g.isCanonical(solution), maps.IsCanonical(grid.Cells(solution)); got != want {
				t.Errorf("%v under %d maps: got %t, want %t", solution, g.order(), got, want)
			}
		}
	}
}

// A062166 has 1, 1, 2, 7, 26 here. The wanted values are computed, not published.
func TestAddingTheDiagonalMapGivesAnotherSequence(t *testing.T) {
	for b, want := range map[torus.Board]uint64{5: 1, 7: 1, 11: 1, 13: 5, 17: 23} {
		g, d := similarities(b), diagonalMap()
		for _, m := range slices.Clone(g.matrices) {
			product := torus.Matrix{A: m.A*d.A + m.B*d.C, B: m.A*d.B + m.B*d.D, C: m.C*d.A + m.D*d.C, D: m.C*d.B + m.D*d.D}
			g.matrices = append(g.matrices, b.Scale(1, product))
		}
		if got, err := g.countByBurnside(t.Context()); err != nil || got != want {
			t.Errorf("side %d: got %d, %v; want %d", b, got, err, want)
		}
	}
}
