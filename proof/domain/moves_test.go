package domain

import (
	"math/rand/v2"
	"testing"
)

func TestNoMoveAddsMoreThanItsRoom(t *testing.T) {
	checkGrowth(t, Permutations(), []int{2, 3, 1}, []int{1, 3, 2})
	checkGrowth(t, Words(3), []int{0, 1, 2}, []int{2, 2, 0})
	checkGrowth(t, Grids(3), [][]int{{0, 1, 2}, {1, 1, 0}, {2, 0, 0}}, [][]int{{0, 1}, {2, 0}})
}

func checkGrowth[V any](t *testing.T, kind Kind[V], parent, mate V) {
	t.Helper()
	const room = 7
	random := rand.New(rand.NewPCG(1, 2))
	c := chance(func(low, high int) int { return low + random.IntN(high-low+1) })
	for i, grow := range kind.shape.Moves() {
		for range 100 {
			if child := grow(c, parent, mate, room); kind.Size(child) > kind.Size(parent)+room {
				t.Fatalf("%s: move %d grows %v to %v", kind.Name(), i, parent, child)
			}
		}
	}
}
