package queen

import (
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

func TestTheMasksFollowTheRules(t *testing.T) {
	for n, want := range []uint64{1, 1, 0, 0, 2, 10, 4, 40, 92} {
		var listed, counted uint64
		for _, prefix := range Prefixes(n) {
			counted += Count(n, prefix)
			for rows := range Extensions(n, prefix, n) {
				listed++
				if !Peaceful(grid.Cells(rows)) {
					t.Errorf("%v is not peaceful", rows)
				}
			}
		}
		if listed != want || counted != want {
			t.Errorf("n = %d: listed %d and counted %d, want %d", n, listed, counted, want)
		}
	}
}

func TestEachLineIsAnAttack(t *testing.T) {
	for _, other := range []grid.Cell{{X: 2, Y: 2}, {X: 2, Y: 0}, {X: 5, Y: 2}, {X: 0, Y: 0}, {X: 4, Y: 0}} {
		if Peaceful([]grid.Cell{{X: 2, Y: 2}, other}) {
			t.Errorf("%v is not attacked from (3, 3)", other)
		}
	}
}
