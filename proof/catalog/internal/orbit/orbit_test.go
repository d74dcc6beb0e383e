package orbit

import (
	"fmt"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

// The binary n x n matrices fall into 2, 6 and 102 orbits (OEIS A054247).
func TestAllThreeCountsOfBinaryMatrices(t *testing.T) {
	for i, want := range []uint64{2, 6, 102} {
		n := i + 1
		group := Square(n)
		var canonical, fixed uint64
		forms := map[string]bool{}
		for bits := range 1 << (n * n) {
			var set []grid.Cell
			for k := range n * n {
				if bits>>k&1 == 1 {
					set = append(set, grid.Cell{X: k / n, Y: k % n})
				}
			}
			if group.IsCanonical(set) {
				canonical++
			}
			forms[fmt.Sprint(group.Canonical(set))] = true
			fixed += group.Fixing(set)
		}
		burnside, err := Burnside(fixed, uint64(len(group)))
		if err != nil || burnside != want || canonical != want || uint64(len(forms)) != want {
			t.Errorf("n = %d: Burnside %d (%v), canonical %d, forms %d; want %d", n, burnside, err, canonical, len(forms), want)
		}
	}
}

func TestBurnsideRejectsAnImpossibleSum(t *testing.T) {
	if _, err := Burnside(9, 8); err == nil {
		t.Error("9 fixed sets in a group of order 8 were accepted")
	}
}
