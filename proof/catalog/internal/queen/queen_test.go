package queen

import (
	"cmp"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
	"example.com/openchess.git/proof/catalog/internal/jobs"
	"example.com/openchess.git/proof/catalog/internal/subsets"
)

func TestTheMasksFollowTheRules(t *testing.T) {
	for n, want := range []uint64{1, 1, 0, 0, 2, 10, 4, 40, 92} {
		listed, err := jobs.Count(t.Context(), "", Flat(n).Solutions(), func(rows []int) bool {
			if !subsets.Peaceful(grid.Cells(rows), Covers) {
				t.Errorf("%v is not peaceful", rows)
			}
			return true
		})
		counted, other := CountFlat(t.Context(), "", n)
		if err := cmp.Or(err, other); err != nil || listed != want || counted != want {
			t.Errorf("n = %d: listed %d and counted %d (%v), want %d", n, listed, counted, err, want)
		}
	}
}

func TestEachLineIsAnAttack(t *testing.T) {
	for _, other := range []grid.Cell{{X: 2, Y: 2}, {X: 2, Y: 0}, {X: 5, Y: 2}, {X: 0, Y: 0}, {X: 4, Y: 0}} {
		if !Covers(grid.Cell{X: 2, Y: 2}, other) {
			t.Errorf("%v is not attacked from (3, 3)", other)
		}
	}
}
