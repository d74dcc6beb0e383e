package pebbling

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"example.com/openchess.git/proof/catalog/internal/grid"
)

func TestKeyHoldsEveryCellInReach(t *testing.T) {
	var all position
	for d := range mostPebbles {
		for x := range d + 1 {
			alone := position{grid.Cell{X: x, Y: d - x}}
			if got := positionOf(keyOf(alone)); !slices.Equal(got, alone) {
				t.Errorf("%v comes back as %v", alone, got)
			}
			all = append(all, alone...)
		}
	}
	if got := positionOf(keyOf(all)); !slices.Equal(got, all) {
		t.Errorf("the full board comes back as %v", got)
	}
}

// The plain table forgets nothing, and does not assume where a column begins.
func TestRingsMatchThePlainTable(t *testing.T) {
	const last = 200
	plain := map[[2]int]uint64{} // modulo 2^64
	h := func(k, m int) uint64 { return plain[[2]int{k, m}] }
	plain[[2]int{2, 0}] = 1
	rings := table{}.withRow(2)
	for k := 3; k <= last; k++ {
		for m := 2; m <= k; m++ {
			plain[[2]int{k, m}] = h(k-m-2, m-1) + 2*h(k-m-1, m) + h(k-m, m+1)
		}
		plain[[2]int{k, 1}] = h(k-3, 0) + 2*h(k-2, 1) + h(k-1, 2) + h(k-4, 1)
		plain[[2]int{k, 0}] = 2*h(k-1, 0) + h(k, 1)
		rings = rings.withRow(k)
		for m := range k {
			if got := new(big.Int).And(rings.at(k, m), new(big.Int).SetUint64(math.MaxUint64)); got.Uint64() != h(k, m) {
				t.Fatalf("H(%d, %d) = %v, want %d modulo 2^64", k, m, got, h(k, m))
			}
		}
	}
}

func TestWeightSeesAStackedPebble(t *testing.T) {
	if stacked := opening().move(0).move(0).move(1); weighsOne(t.Context(), stacked) == nil {
		t.Errorf("%v passes", stacked)
	}
}
